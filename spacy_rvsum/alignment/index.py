"""Sets of features, and an inverted index over those of the source."""

import numpy as np

from ..text.terms import Terms


class Index:
    """Units 0 to `passages` - 1 are the source's passages, and the statements follow them."""

    def __init__(self, unit: np.ndarray, feature: np.ndarray, passages: int, units: int) -> None:
        """`unit[i]` has `feature[i]`. Repeats count once."""
        self.passages = passages
        self.size = size = int(feature.max(initial=0)) + 1
        self._unit, self._feature = np.divmod(np.unique(unit * size + feature), size)
        self._offsets = np.searchsorted(self._unit, np.arange(units + 1))
        in_source = self._feature[: self._offsets[passages]]
        self.frequency = np.bincount(in_source, minlength=size)  # passages that have each feature
        self._holders = self._unit[np.argsort(in_source, kind="stable")]
        self._first_holder = self.frequency.cumsum() - self.frequency

    def of_passage(self, passage: int) -> np.ndarray:
        return self._feature[self._offsets[passage] : self._offsets[passage + 1]]

    def of_statement(self, statement: int) -> np.ndarray:
        return self.of_passage(self.passages + statement)

    def statement_frequency(self) -> np.ndarray:
        return np.bincount(self._feature[self._offsets[self.passages] :], minlength=self.size)

    def totals(self, weights: np.ndarray) -> np.ndarray:
        """For each unit, the sum of its features' weights."""
        return np.bincount(self._unit, weights[self._feature], len(self._offsets) - 1)

    def overlap(self, features: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """For each passage, the sum of the weights of those of `features` that it has."""
        counts = self.frequency[features]
        shifts = self._first_holder[features] - (counts.cumsum() - counts)
        holders = self._holders[np.repeat(shifts, counts) + np.arange(counts.sum())]
        sums = np.bincount(holders, np.repeat(weights[features], counts), self.passages)
        return sums.astype(float, copy=False)


def index_grams(terms: Terms, passages: int) -> tuple[Index, np.ndarray]:
    """An index of terms and of pairs of adjacent terms, and each pair's two terms.

    Features below `len(terms.words)` are term ids. The pairs follow.
    """
    size = len(terms.words)
    adjacent = np.flatnonzero(terms.passage[1:] == terms.passage[:-1])
    pairs, pair = np.unique(
        terms.ids[adjacent] * size + terms.ids[adjacent + 1], return_inverse=True
    )
    unit = np.concatenate([terms.passage, terms.passage[adjacent]])
    index = Index(unit, np.concatenate([terms.ids, size + pair]), passages, len(terms.offsets) - 1)
    return index, np.stack(np.divmod(pairs, max(size, 1)), axis=1)
