"""Units as vectors, for the methods of Pontes et al. (2016)."""

from typing import TYPE_CHECKING

import numpy as np

from .task import Task

if TYPE_CHECKING:
    from scipy.sparse import csr_array


def term_counts(task: Task) -> "csr_array":
    """How often each statement holds each content term: (units, terms)."""
    from scipy.sparse import csr_array

    terms = task.terms
    kept = ~terms.is_stop[terms.ids] & task.is_statement[terms.passage]
    cells = (terms.passage[kept], terms.ids[kept])
    return csr_array((np.ones(kept.sum()), cells), shape=(len(task.units), len(terms.words)))


class Space:
    """Cosines between term counts, or between summed word vectors where the task has those."""

    def __init__(self, task: Task) -> None:
        self.counts = term_counts(task)
        self.is_dense = task.term_vectors is not None
        rows = self.counts @ task.term_vectors if self.is_dense else self.counts
        self._document = rows.sum(axis=0)
        lengths = np.sqrt((rows * rows).sum(axis=1))
        rows = rows * (1 / np.where(lengths > 0, lengths, 1))[:, None]
        self.rows = rows if self.is_dense else rows.tocsr()
        self._columns = self.rows.T if self.is_dense else self.rows.T.tocsr()

    def cosines_to_document(self) -> np.ndarray:
        return self.rows @ self._document / (np.linalg.norm(self._document) or 1)

    def cosines_to(self, unit: int) -> np.ndarray:
        cosines = self.rows[unit : unit + 1] @ self._columns
        return (cosines if self.is_dense else cosines.toarray())[0]
