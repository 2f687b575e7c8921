"""A few units in dense arrays: what each would earn, and what choosing one does to the others."""

import numpy as np

from ..task import Task
from .features import Features
from .wording import judge_wording

NEAR_REPEAT = 0.6
REPEAT_WORTH = 0.02
OPENS_DOCUMENT = 1.12
OPENS_PARAGRAPH = 1.04
NAMES_SUBJECT = 0.06


class Pool:
    """Arrays have a row for each of `units`, which are in source order."""

    def __init__(
        self,
        task: Task,
        features: Features,
        units: np.ndarray,
        worth: np.ndarray,
        left: np.ndarray,
        shapes: np.ndarray,
    ) -> None:
        """`worth` is what each gram can still earn, and `left` the share that one use leaves."""
        self.task, self.units, grams = task, units, features.grams
        self._opens_document = features.layout.in_document[units] == 0
        self._opens_paragraph = features.layout.in_paragraph[units] == 0
        size = len(units)
        row, gram = grams.in_units(units, task.terms.offsets)
        is_single = grams.counts[gram] == 1
        # What a unit earns by the grams that the text has only there.
        self.own = np.bincount(row, worth[gram] * (1 - left[gram]) * is_single, size) + 1e-9

        repeated = gram[~is_single]
        column = np.zeros(len(worth), dtype=np.intp)
        column[repeated] = 1
        self.shared = np.flatnonzero(column)
        column[self.shared] = np.arange(len(self.shared))
        self.worth = worth[self.shared]
        cells = row[~is_single] * len(self.shared) + column[repeated]
        uses = np.bincount(cells, minlength=size * len(self.shared)).reshape(size, -1)
        # (units, shared): the share of each other gram's worth that a unit leaves.
        self.leaves = np.exp(uses.astype(np.float32) * np.log(left[self.shared] + 1e-12))

        is_content = np.zeros(len(worth), dtype=bool)
        is_content[: grams.unigrams] = ~task.terms.is_stop
        content = is_content[self.shared]
        self._holds = (uses[:, content] > 0).astype(np.float32)
        self._subject = self.worth[content] ** 2
        terms = self._holds.sum(axis=1) + np.bincount(row, is_content[gram] & is_single, size)
        self._judge(
            shapes[units],
            self._holds @ self._holds.T > NEAR_REPEAT * np.sqrt(terms[:, None] * terms),
        )

    def _judge(self, shapes: np.ndarray, repeats: np.ndarray) -> None:
        task, units = self.task, self.units
        readings = [judge_wording(task.units, unit, task.lang) for unit in units.tolist()]
        anywhere, alone, antecedent = np.array(readings).T
        self.best_quality = shapes * anywhere
        self.quality = self.best_quality * alone
        # (units, units): choosing i multiplies the quality of j by this.
        explains = (antecedent <= units[:, None]) & (units[:, None] < units)
        self.effect = np.where(explains, 1 / alone, 1)
        # A text may repeat itself for a reason, but texts that agree need quoting only once.
        document = task.document[units]
        self.effect[repeats] *= REPEAT_WORTH * (document[:, None] == document)[repeats]
        np.fill_diagonal(self.effect, 0)
        self.lift = self.effect.diagonal(1)  # what choosing a unit does to the next

    def opening_bonus(self) -> np.ndarray:
        """A summary should open where a text or a paragraph does, and name the subject."""
        place = np.where(self._opens_paragraph, OPENS_PARAGRAPH, 1)
        place[self._opens_document] = OPENS_DOCUMENT
        named = self._holds @ self._subject
        return place * self.quality * (1 + NAMES_SUBJECT * named / (named.max() or 1))
