"""TextRank (Mihalcea and Tarau 2004), in linear time and memory: the graph is never built."""

from collections.abc import Callable

import numpy as np

from .registry import methods
from .space import Space, term_counts
from .task import Selection, Task, take_best

DAMPING = 0.85
TOLERANCE = 1e-6

# x -> Wx, for a symmetric matrix W of edge weights with an empty diagonal
Graph = Callable[[np.ndarray], np.ndarray]


@methods.register("textrank")
def textrank(task: Task) -> Selection:
    graph = _overlap_graph(task) if task.term_vectors is None else _cosine_graph(task)
    return take_best(task, _pagerank(graph, len(task.units)))


def _pagerank(graph: Graph, size: int) -> np.ndarray:
    """rank(i) = (1 - d) + d * sum over j of rank(j) * w(j, i) / sum over k of w(j, k)"""
    degree = graph(np.ones(size))
    share = np.divide(1, degree, out=np.zeros(size), where=degree > 1e-6)
    rank = np.ones(size)
    while True:
        previous, rank = rank, 1 - DAMPING + DAMPING * graph(rank * share)
        if np.abs(rank - previous).mean() < TOLERANCE:
            return rank


def _overlap_graph(task: Task) -> Graph:
    """w(i, j) = shared terms / (log(1 + |i|) + log(1 + |j|))

    The divisor depends on the two lengths alone, so sentences of one length share their sums.
    """
    holds = term_counts(task).sign()
    size = holds.shape[0]
    lengths, length_of = np.unique(holds.sum(axis=1), return_inverse=True)
    logs = np.log1p(np.maximum(lengths, 1))
    weights = 1 / (logs[:, None] + logs)
    shared = holds[:, np.flatnonzero(holds.sum(axis=0) > 1)].tocoo()
    shape = (shared.shape[1], len(lengths))
    cells = np.ravel_multi_index((shared.col, length_of[shared.row]), shape)
    loops = np.bincount(shared.row, minlength=size) * weights.diagonal()[length_of]

    def multiply(x: np.ndarray) -> np.ndarray:
        by_length = np.bincount(cells, x[shared.row], shape[0] * shape[1]).reshape(shape)
        return np.bincount(shared.row, (by_length @ weights).ravel()[cells], size) - loops * x

    return multiply


def _cosine_graph(task: Task) -> Graph:
    """w(i, j) = (1 + cosine) / 2, since PageRank needs weights that aren't negative."""
    rows = Space(task).rows
    has_vector = rows.any(axis=1)

    def multiply(x: np.ndarray) -> np.ndarray:
        return has_vector * ((x @ has_vector + rows @ (x @ rows)) / 2 - x)

    return multiply
