"""How each unit starts and ends, and the marks inside it."""

from typing import NamedTuple

import numpy as np

from ...text.words import to_codes
from ..task import Task

_QUOTE, _BRACKET, _SYMBOL, _OTHER = range(4)
_CLASS_OF = np.full(0x2300, _OTHER, dtype=np.uint8)
for _class, _marks in ((_QUOTE, '"“”„«»'), (_BRACKET, "()"), (_SYMBOL, "=|{}<>∈∑")):
    _CLASS_OF[[ord(mark) for mark in _marks]] = _class


class Punctuation(NamedTuple):
    """Arrays have a row a unit."""

    first: np.ndarray  # characters
    last: np.ndarray
    quotes: np.ndarray  # counts
    brackets: np.ndarray
    symbols: np.ndarray


def find_punctuation(task: Task) -> Punctuation:
    codes = to_codes("".join([unit.text for unit in task.units]))
    characters = codes.view("<U1")
    classes = _CLASS_OF.take(codes, mode="clip")
    marked = np.flatnonzero(classes < _OTHER)
    ends = task.chars.cumsum()
    cells = np.searchsorted(ends, marked, side="right") * _OTHER + classes[marked]
    counts = np.bincount(cells, minlength=len(ends) * _OTHER).reshape(-1, _OTHER).T
    return Punctuation(characters[ends - task.chars], characters[ends - 1], *counts)
