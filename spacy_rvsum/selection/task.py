"""What a selection method is given, and what it gives back."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ..text.terms import Terms
from ..text.units import Kind, Unit
from .budget import Budget, Room

_LONGEST_SCRAP = 6
_TWO_WORDS = re.compile(r"[^\W\d_]\S{0,40} .{0,40}?[^\W\d_]")


@dataclass
class Task:
    """The units of all the documents in order. Arrays have a row a unit."""

    units: Sequence[Unit]
    document: np.ndarray
    terms: Terms
    lang: str
    budget: Budget
    query: np.ndarray | None = None  # ids of the query's content terms that the text has
    term_vectors: np.ndarray | None = None  # a row a term, for representation="embeddings"
    model: Model | None = None  # the component's trained network

    words: np.ndarray = field(init=False)
    chars: np.ndarray = field(init=False)
    kind: np.ndarray = field(init=False)
    is_statement: np.ndarray = field(init=False)
    paragraph: np.ndarray = field(init=False)
    eligible: np.ndarray = field(init=False)  # statements, less the repeats of an earlier one
    room: Room = field(init=False)

    def __post_init__(self) -> None:
        self.words = np.array([unit.word_count for unit in self.units])
        self.chars = np.array([len(unit.text) for unit in self.units])
        self.kind = np.array([unit.kind for unit in self.units], dtype=np.intp)
        self.is_statement = self.kind < Kind.HEADING
        self.paragraph = np.array([unit.paragraph for unit in self.units])
        first_seen: dict[str, int] = {}
        for index, unit in enumerate(self.units):
            if unit.is_statement:
                first_seen.setdefault(unit.text.lower(), index)
        self.room = self.budget.room(int(self.words.sum()))
        self.eligible = np.zeros(len(self.units), dtype=bool)
        self.eligible[self._without_scraps(list(first_seen.values()))] = True
        if self.query is not None:
            matching = self.eligible & (self.query_match > 0)
            if matching.any() and not self.room.fitting(self.words, self.chars)[matching].any():
                self.eligible = matching  # better to cut a match than to answer beside the point

    def _without_scraps(self, indices: list[int]) -> list[int]:
        """Leave out the likes of "2." and "Yeah.", unless the budget has a need of them."""
        units, is_long = self.units, (self.words > _LONGEST_SCRAP).tolist()
        fuller = [i for i in indices if is_long[i] or _TWO_WORDS.search(units[i].words)]
        all_fit = self.room.fits(self.words[indices].sum(), (self.chars[indices] + 1).sum() - 1)
        if len(fuller) < (self.budget.max_sentences or 1):
            return indices
        return indices if all_fit and not self.budget.max_sentences else fuller

    def fill(self, ranking: Iterable[int], chosen: Sequence[int] = ()) -> list[int]:
        """Add to `chosen` each unit of `ranking` that still fits."""
        words, chars, free = self.words.tolist(), self.chars.tolist(), self.eligible.tolist()
        room, chosen = self.room, list(chosen)
        for index in chosen:
            room, free[index] = room.after(words[index], chars[index]), False
        for index in ranking:
            if free[index] and room.fits(words[index], chars[index]):
                room, free[index] = room.after(words[index], chars[index]), False
                chosen.append(index)
        return chosen

    @cached_property
    def query_match(self) -> np.ndarray:
        """How much of the query each unit holds, in 0..1. Rare terms count for more."""
        match = np.zeros(len(self.units))
        for term in () if self.query is None else self.query:
            holders = np.unique(self.terms.passage[self.terms.ids == term])
            match[holders] += np.log1p(len(self.units) / len(holders))
        # A heading lends half of its match to its section.
        opens = (self.kind == Kind.HEADING) | (np.diff(self.document, prepend=-1) > 0)
        opener = np.maximum.accumulate(np.arange(len(match)) * opens)
        match += (match * (self.kind == Kind.HEADING))[opener] / 2
        match[~self.is_statement] = 0
        return match / (match.max() or 1)

    def focus(self, scores: np.ndarray) -> np.ndarray:
        """Scores that put the units that match the query first."""
        if self.query is None:
            return scores
        match = self.query_match
        return scores / (np.abs(scores).max() or 1) + (match > 0) + match


class Selection(NamedTuple):
    chosen: list[int]  # indices of units; none where no unit fits
    scores: np.ndarray  # for every unit; higher is better
    reasons: dict[int, list[str]] | None = None  # chosen unit -> the terms that earned its place


def best_first(scores: np.ndarray) -> list[int]:
    """Ties go to the earlier unit, and rounding keeps float noise from breaking them."""
    return np.argsort(-scores.round(9), kind="stable").tolist()


def take_best(task: Task, scores: np.ndarray) -> Selection:
    """The selection of a method that only ranks."""
    scores = task.focus(scores)
    return Selection(task.fill(best_first(scores)), scores)
