"""Passages as arrays of term ids, over the reduced vocabulary."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, count

import numpy as np

from .language import language_data
from .words import SPACE, blank_between_words, from_codes, to_codes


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
    codes = to_codes(", ".join(["", *passages]))
    kept = blank_between_words(codes)
    in_word = kept != SPACE
    starts = np.flatnonzero(in_word[1:] > in_word[:-1]) + 1
    words = from_codes(kept).lower().split()
    stop_words = language_data(lang or "xx").stop_words
    if groups:
        # Stop words stay as they are, or "calls" would vanish wherever "call" is more frequent.
        content = (
            [word for word in (head, *members) if word not in stop_words]
            for head, members in groups.items()
        )
        canonical = {word: group[0] for group in content for word in group}
        words = list(map(canonical.get, words, words))
    numbers: dict[str, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(numbers.__getitem__, words), np.intp, len(words))

    offsets = starts.searchsorted(list(accumulate((len(p) + 2 for p in passages), initial=0)))
    two_before = codes.take(starts - 2)
    return Terms(
        words=list(numbers),
        is_stop=np.fromiter(map(stop_words.__contains__, numbers), bool, len(numbers)),
        ids=ids,
        passage=np.arange(len(passages)).repeat(offsets[1:] - offsets[:-1]),
        capitalized=np.char.isupper(codes.take(starts).view("<U1")),
        after_pause=(two_before == ord(","))
        | (two_before == ord(")"))
        | (codes.take(starts - 1) == ord("(")),
        offsets=offsets,
    )
