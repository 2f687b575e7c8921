"""How long a summary may be, and how much of that is left."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, fields

import numpy as np

from ..errors import InputError, check_count, check_share

DEFAULT_WORDS = 100
CUT_MARK = "…"


@dataclass(frozen=True)
class Budget:
    """Every limit that is set holds. With none set, 100 words."""

    max_words: int | None = None
    max_sentences: int | None = None
    max_chars: int | None = None
    ratio: float | None = None

    def __post_init__(self) -> None:
        for name in ("max_words", "max_sentences", "max_chars"):
            if getattr(self, name) is not None:
                check_count(name, getattr(self, name))
        if self.ratio is not None:
            check_share("ratio", self.ratio)
        if self.ratio == 0:
            raise InputError("ratio must be above 0.")

    @property
    def is_set(self) -> bool:
        return any(getattr(self, field.name) is not None for field in fields(self))

    def room(self, source_words: int) -> "Room":
        words = (self.max_words or math.inf) if self.is_set else DEFAULT_WORDS
        if self.ratio is not None:
            words = min(words, max(1, math.floor(self.ratio * source_words + 1e-9)))
        # Each sentence is charged for a separator, which the last one doesn't need.
        return Room(words, self.max_sentences or math.inf, (self.max_chars or math.inf) + 1)


@dataclass(slots=True)
class Room:
    """What is left of a budget."""

    words: float
    sentences: float
    chars: float

    def fits(self, words: int, chars: int) -> bool:
        return words <= self.words and chars < self.chars and self.sentences >= 1

    def fitting(self, words: np.ndarray, chars: np.ndarray) -> np.ndarray:
        return (words <= self.words) & (chars < self.chars) & (self.sentences >= 1)

    def after(self, words: int, chars: int) -> "Room":
        return Room(self.words - words, self.sentences - 1, self.chars - chars - 1)


def cut_to_fit(text: str, words: Iterable[str], room: Room) -> str:
    """The most whole `words` of `text` that fit, with the cut mark."""
    longest = room.chars - 1 - len(CUT_MARK)
    end = count = 0
    for word in words:
        reach = max(text.find(word, end), end) + len(word)
        if count >= room.words or reach > longest:
            break
        end, count = reach, count + 1
    if count == 0:
        # Not even one word fits, so a part of it stands in.
        return text[: int(longest)] + CUT_MARK if longest else text[0]
    return (text[:end].rstrip(" ,;:") or text[:end]) + CUT_MARK
