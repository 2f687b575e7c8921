"""What the network knows of each unit and each gram. Nothing here depends on the language."""

from dataclasses import dataclass

import numpy as np

from ...text.units import Kind
from ..task import Task
from .grams import Grams, find_grams
from .punctuation import Punctuation, find_punctuation

UNIT_FEATURES = 27
GRAM_FEATURES = 24


@dataclass(frozen=True)
class Features:
    grams: Grams
    punctuation: Punctuation
    of_units: np.ndarray  # (UNIT_FEATURES, units)
    of_grams: np.ndarray  # (GRAM_FEATURES, grams); the network fills in the last row
    layout: "Layout"


def find_features(task: Task) -> Features:
    grams = find_grams(task.terms)
    layout = Layout(task)
    punctuation = find_punctuation(task)
    return Features(
        grams,
        punctuation,
        _unit_features(task, grams, layout, punctuation),
        _gram_features(task, grams, layout),
        layout,
    )


class Layout:
    """Where each unit stands in its document, section and paragraph. Arrays have a row a unit.

    lengths, words_before: counted in terms, the latter within the unit's document.
    in_document, in_paragraph: the statements, and the units, before it there.
    heading: the unit that opens its section.
    """

    def __init__(self, task: Task) -> None:
        index = np.arange(len(task.units))
        self.is_heading = task.kind == Kind.HEADING
        opens_document = _changes(task.document)
        self.opens_paragraph = opens_document | _changes(task.paragraph)
        self.paragraph = self.opens_paragraph.cumsum()
        opens_section = opens_document | (self.is_heading & _changes(self.is_heading))
        self.heading = np.maximum.accumulate(index * opens_section)
        self.first = np.maximum.accumulate(index * opens_document)
        last = np.searchsorted(task.document, task.document, side="right") - 1

        earlier = task.is_statement.cumsum() - task.is_statement
        self.in_document = earlier - earlier[self.first]
        self.in_section = earlier - earlier[self.heading]
        self.in_paragraph = index - np.maximum.accumulate(index * self.opens_paragraph)
        self.to_end = last - index
        offsets = task.terms.offsets
        self.lengths = offsets[1:] - offsets[:-1]
        self.words_before = offsets[:-1] - offsets[self.first]
        self.progress = self.words_before / (offsets[last + 1] - offsets[self.first] + 1)
        # Across documents, each document counts as one section.
        self.section = task.document if task.document[-1] else opens_section.cumsum() - 1


def _changes(values: np.ndarray) -> np.ndarray:
    changed = np.ones(len(values), dtype=bool)
    changed[1:] = values[1:] != values[:-1]
    return changed


def _unit_features(task: Task, grams: Grams, layout: Layout, marks: Punctuation) -> np.ndarray:
    terms, size = task.terms, len(task.units)
    lengths = layout.lengths
    is_content = ~terms.is_stop[terms.ids]
    content = np.bincount(terms.passage, is_content, size)
    term_weight = np.log(grams.counts[: grams.unigrams]) * ~terms.is_stop
    first_units = grams.unit[grams.starts[: grams.unigrams]]
    in_opening = (layout.in_document[first_units] == 0) & ~terms.is_stop

    rows = np.empty((UNIT_FEATURES, size), dtype=np.float32)
    rows[0] = layout.in_document
    rows[1] = layout.in_section
    rows[2] = layout.in_paragraph
    rows[3] = layout.to_end
    rows[4] = lengths
    rows[5] = layout.words_before / 20
    rows[6] = len(terms.ids) / 100 / (task.document[-1] + 1)
    rows[7] = size / layout.paragraph[-1]
    rows[8] = layout.section[-1] * (task.document[-1] == 0)
    rows[:9] = np.log1p(rows[:9]) / 2
    rows[9] = layout.in_document == 0
    rows[10] = layout.progress
    rows[11] = layout.paragraph - layout.paragraph[layout.first] < 3
    rows[12] = layout.is_heading
    rows[13] = task.kind == Kind.ITEM
    rows[14] = task.kind == Kind.SPEECH
    rows[15] = task.kind == Kind.ASIDE
    rows[16] = marks.last == "?"
    rows[17] = marks.last == "."
    rows[18] = content / (lengths + 1)
    rows[19] = np.bincount(terms.passage, terms.capitalized, size) / (lengths + 1)
    rows[20] = np.bincount(terms.passage, term_weight[terms.ids], size) / (content + 1) / 2
    rows[21] = np.bincount(first_units, term_weight, size) / (content + 1)
    rows[22] = np.bincount(terms.passage, in_opening[terms.ids], size) / (content + 1)
    rows[23] = marks.quotes > 0
    rows[24] = np.bincount(terms.passage, terms.after_pause, size) / (lengths + 1) * 3
    bigrams = slice(len(terms.ids), None)
    rows[25] = (
        np.bincount(grams.unit[bigrams], grams.counts[grams.gram[bigrams]] > 1, size)
        / (lengths + 1)
        * 2
    )
    rows[26] = 1
    return rows


def _gram_features(task: Task, grams: Grams, layout: Layout) -> np.ndarray:
    terms, starts, unit = task.terms, grams.starts, grams.unit
    ends = starts + grams.counts - 1

    def spread(places: np.ndarray) -> np.ndarray:
        """In how many different places each gram occurs."""
        moves = _changes(places[unit]).cumsum()
        return moves[ends] - moves[starts] + 1

    inner_capital = terms.capitalized & ~_changes(terms.passage)
    counts = grams.counts[: grams.unigrams]
    of_terms = np.empty((5, grams.unigrams), dtype=np.float32)
    of_terms[0] = np.log(counts) / 2
    of_terms[1] = terms.is_stop
    of_terms[2] = np.bincount(terms.ids, inner_capital) / counts
    of_terms[3] = np.log(np.fromiter(map(len, terms.words), float, len(counts))) - 1.5
    of_terms[4] = np.fromiter(map(str.isalpha, terms.words), bool, len(counts))

    rows = np.empty((GRAM_FEATURES, len(starts)), dtype=np.float32)
    rows[0] = grams.counts
    rows[1] = spread(layout.paragraph)
    rows[2] = spread(layout.section)
    rows[3] = np.minimum.reduceat(layout.in_document[unit], starts) + 1
    rows[4] = len(terms.ids) / 500
    rows[5] = layout.section[-1] + 1
    rows[:6] = np.log(rows[:6]) / 2
    rows[6] = layout.progress[unit[starts]]
    rows[7] = layout.progress[unit[ends]]
    rows[8] = np.logical_or.reduceat(layout.is_heading[unit], starts)
    rows[9, : grams.unigrams] = 0
    rows[9, grams.unigrams :] = 1
    of_terms.take(grams.left, axis=1, out=rows[10:15], mode="clip")
    of_terms.take(grams.right, axis=1, out=rows[15:20], mode="clip")
    rows[20] = terms.after_pause[grams.position[starts]]
    before_pause = (
        terms.after_pause[1:].take(grams.position, mode="clip")
        if len(terms.ids) > 1
        else np.ones(1)
    )
    rows[21] = np.bincount(grams.gram, before_pause) / grams.counts
    rows[22] = 1
    return rows
