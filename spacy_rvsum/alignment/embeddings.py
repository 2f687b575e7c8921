"""Word vectors composed by addition or product (Blacoe and Lapata 2012), then compared.

A product of thirty vectors underflows, so a composed vector is kept as its direction and the
logarithm of its length. Unknown words are skipped, and a unit with no known word scores 0.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from .comparison import Comparison
from .registry import similarities

_STATEMENTS_AT_ONCE = 128

# Word vectors -> their composition, as a vector and the logarithm of a factor to multiply it by.
Compose = Callable[[np.ndarray], tuple[np.ndarray, float]]
# (cosines, log(|passage| / |statement|)) -> scores
Compare = Callable[[np.ndarray, np.ndarray], np.ndarray]


def add(vectors: np.ndarray) -> tuple[np.ndarray, float]:
    return vectors.sum(axis=0), 0.0


def multiply(vectors: np.ndarray) -> tuple[np.ndarray, float]:
    with np.errstate(divide="ignore"):
        logs = np.log(np.abs(vectors)).sum(axis=0)
    largest = logs.max() if np.isfinite(logs).any() else 0.0
    return np.sign(vectors).prod(axis=0) * np.exp(logs - largest), largest


def cosine(cosines: np.ndarray, log_ratios: np.ndarray) -> np.ndarray:
    return np.maximum(cosines, 0)


def euclidean(cosines: np.ndarray, log_ratios: np.ndarray) -> np.ndarray:
    """1 / (1 + |statement - passage| / |statement|): the distance's own order, at any scale."""
    ratios = np.exp(np.minimum(log_ratios, 300))
    return 1 / (1 + np.sqrt(np.maximum(1 + ratios**2 - 2 * ratios * cosines, 0)))


def _scores(compose: Compose, compare: Compare, texts: Comparison) -> Iterator[np.ndarray]:
    directions, log_lengths = _compose_units(compose, texts)
    known = np.count_nonzero(directions, axis=1) > 0
    source = slice(len(texts.passages))
    for first in range(source.stop, len(directions), _STATEMENTS_AT_ONCE):
        block = slice(first, first + _STATEMENTS_AT_ONCE)
        cosines = directions[block] @ directions[source].T
        scores = compare(cosines, log_lengths[source] - log_lengths[block, None])
        yield from scores * known[source] * known[block, None]


def _compose_units(compose: Compose, texts: Comparison) -> tuple[np.ndarray, np.ndarray]:
    words = texts.words
    table = texts.lookup_vectors(words.words)
    known = np.count_nonzero(table, axis=1) > 0
    directions = np.zeros((len(words.offsets) - 1, table.shape[1]))
    log_lengths = np.zeros(len(directions))
    for unit, (start, end) in enumerate(pairwise(words.offsets)):
        ids = words.ids[start:end]
        if known[ids].any():
            vector, log_factor = compose(table[ids[known[ids]]].astype(float))
            if length := np.linalg.norm(vector):
                directions[unit], log_lengths[unit] = vector / length, log_factor + np.log(length)
    return directions, log_lengths


similarities.register("add-cosine", func=partial(_scores, add, cosine))
similarities.register("add-euclidean", func=partial(_scores, add, euclidean))
similarities.register("product-cosine", func=partial(_scores, multiply, cosine))
similarities.register("product-euclidean", func=partial(_scores, multiply, euclidean))
