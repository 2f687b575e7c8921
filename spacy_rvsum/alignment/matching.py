"""From scores to each statement's best passages, and how much of it they hold."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from .comparison import Comparison

# A statement is matched where its passages hold this much of it. Set on the dev splits.
THRESHOLD = 0.3
MOST_SOURCES = 3
# A further passage must add this share of the statement, and more than a stray word or a name.
LEAST_GAIN = 0.08
LEAST_NEW_TERMS = 2

Similarity = Callable[[Comparison], Iterable[np.ndarray]]


class Ranking(NamedTuple):
    passages: np.ndarray  # (statements, depth): each statement's best passages, best first
    scores: np.ndarray  # (statements, depth)
    best: np.ndarray  # by passage: its best score with any statement


def rank(similarity: Similarity, texts: Comparison, depth: int) -> Ranking:
    """Keep the `depth` best of each row of scores. Of equals, the earlier passage wins."""
    count = len(texts.passages)
    shape = (len(texts.statements), min(depth, count))
    ranking = Ranking(np.zeros(shape, int), np.zeros(shape), np.zeros(count))
    if not ranking.scores.size:
        return ranking
    seen = 0
    for seen, row in enumerate(similarity(texts), 1):
        # Rounding makes ties of scores that differ only by the order of a sum.
        row = np.asarray(row, float).round(12)
        if seen > shape[0] or row.shape != (count,) or not 0 <= row.min() <= row.max() <= 1.000001:
            raise _bad_scores(texts)
        row = np.minimum(row, 1)
        contenders = np.flatnonzero(row >= np.partition(row, -shape[1])[-shape[1]])
        top = contenders[np.argsort(-row[contenders], kind="stable")[: shape[1]]]
        ranking.passages[seen - 1], ranking.scores[seen - 1] = top, row[top]
        np.maximum(ranking.best, row, out=ranking.best)
    if seen != shape[0]:
        raise _bad_scores(texts)
    return ranking


def _bad_scores(texts: Comparison) -> InputError:
    return InputError(
        f"A similarity must give a row for each of the {len(texts.statements)} statements, with a "
        f"score in 0..1 for each of the {len(texts.passages)} passages."
    )


def gather_sources(
    texts: Comparison, statement: int, ranked: np.ndarray
) -> tuple[tuple[int, ...], float]:
    """The passages that a statement draws on, and the share of its weight that they hold.

    After the first of `ranked`, each is the one that holds most of what is still missing.
    """
    index, weights = texts.grams
    is_stop, ones = texts.terms.is_stop, np.broadcast_to(1.0, index.size)
    missing = index.of_statement(statement)
    total = weights[missing].sum()
    sources = ranked[:1].tolist()
    while sources:
        missing = np.setdiff1d(missing, index.of_passage(sources[-1]), assume_unique=True)
        if len(sources) == MOST_SOURCES:
            break
        terms = missing[missing < len(is_stop)]
        gains = index.overlap(missing, weights)
        gains[index.overlap(terms[~is_stop[terms]], ones) < LEAST_NEW_TERMS] = 0
        gains[index.overlap(terms[texts.is_plain[terms]], ones) == 0] = 0
        if gains.max() <= LEAST_GAIN * total:
            break
        sources.append(int(gains.round(9).argmax()))
    support = 1 - weights[missing].sum() / total if total else 0.0
    return (tuple(sources) if support > 0 else ()), float(support)
