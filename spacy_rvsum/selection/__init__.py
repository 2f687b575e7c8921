"""Which sentences go into a summary: one module a method, and the budgets."""

from .base import base
from .coverage.method import coverage
from .lead import lead
from .mmr import mmr
from .registry import methods
from .sasi import sasi
from .task import Selection, Task, take_best
from .textrank import textrank

__all__ = [
    "Selection",
    "Task",
    "base",
    "coverage",
    "lead",
    "methods",
    "mmr",
    "sasi",
    "take_best",
    "textrank",
]
