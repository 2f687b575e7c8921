"""Passages as arrays of term ids, over the reduced vocabulary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from .language import language_data
from .words import SEPARATOR, split_words

_PAUSE = SEPARATOR * 2


@dataclass(frozen=True)
class Terms:
    """A term is a lower-case word, or the canonical word of its group."""

    words: list[str]  # by term id
    is_stop: np.ndarray  # by term id
    ids: np.ndarray  # by position: the term there
    passage: np.ndarray  # by position: the passage that it lies in
    capitalized: np.ndarray  # by position
    after_pause: np.ndarray  # by position: first in its passage, or after a comma or bracket
    offsets: np.ndarray  # passage i holds positions offsets[i]:offsets[i + 1]


def find_terms(
    passages: Sequence[str], lang: str, groups: Mapping[str, Sequence[str]] | None = None
) -> Terms:
    """Number the terms of clean `passages` (`Unit.words`), in order of first appearance."""
    text = f" {SEPARATOR} ".join(["", _PAUSE, *passages])
    for mark in (", ", " (", ") "):
        text = text.replace(mark, f" {_PAUSE} ")
    found = split_words(text)
    spellings = {spelling: number for number, spelling in enumerate(dict.fromkeys(found))}
    spelled = np.fromiter(map(spellings.__getitem__, found), np.intp, len(found))
    is_word = spelled > 1
    passage = (spelled == 0).cumsum()[is_word] - 2
    after_pause = ~is_word[:-1][is_word[1:]]
    spelled = spelled[is_word] - 2

    written = list(spellings)[2:]
    lowered = " ".join(written).lower().split()
    canonical = {word: head for head, words in (groups or {}).items() for word in words}
    reduced = list(map(canonical.get, lowered, lowered))
    numbers = {word: number for number, word in enumerate(dict.fromkeys(reduced))}
    stop_words = language_data(lang or "xx").stop_words
    return Terms(
        words=list(numbers),
        is_stop=np.fromiter(map(stop_words.__contains__, numbers), bool, len(numbers)),
        ids=np.fromiter(map(numbers.__getitem__, reduced), np.intp, len(reduced))[spelled],
        passage=passage,
        after_pause=after_pause,
        capitalized=np.fromiter(map(str.__ne__, written, lowered), bool, len(written))[spelled],
        offsets=np.searchsorted(passage, np.arange(len(passages) + 1)),
    )
