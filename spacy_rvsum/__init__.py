"""Extractive summaries for spaCy."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .evaluation.rouge import Score, rouge
    from .pipeline.alignment import Alignment, align
    from .pipeline.frames import Argument, Frame
    from .pipeline.one_call import summarize
    from .pipeline.summary import Summary
    from .pipeline.triples import align_triples

__all__ = [
    "Alignment",
    "Argument",
    "Frame",
    "Score",
    "Summary",
    "align",
    "align_triples",
    "rouge",
    "summarize",
]

# Every spacy.blank() imports this package, so the public names load on first use.
_HOMES = {
    "Alignment": ".pipeline.alignment",
    "Argument": ".pipeline.frames",
    "Frame": ".pipeline.frames",
    "Score": ".evaluation.rouge",
    "Summary": ".pipeline.summary",
    "align": ".pipeline.alignment",
    "align_triples": ".pipeline.triples",
    "rouge": ".evaluation.rouge",
    "summarize": ".pipeline.one_call",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name], __name__), name)
    return globals()[name]
