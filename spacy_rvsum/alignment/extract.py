"""The passages of the top pairs, as an extract of the source."""

import heapq
from collections.abc import Sequence

import numpy as np

from ..text.units import Range
from .comparison import Comparison
from .index import index_grams
from .matching import Ranking

# How many pairs of each statement an extract may draw on.
DEPTH = 8
# Against 1 for a shared content word. Tuned on the Wikipedia train and dev splits.
PAIR_WORTH = 3.0
STOP_WORD_WORTH = 0.5


def by_score(
    ranking: Ranking,
    top_k: int,
    lengths: np.ndarray,
    ranges: Sequence[Sequence[Range]],
    room: float,
) -> list[int]:
    """The paper's extract: the passages of the best pairs, while they fit.

    The `top_k` pairs of every statement go first. Then each one's next best fill the room.
    Frames nest, so one that mostly repeats text already taken is passed over.
    """
    rounds = np.indices(ranking.scores.shape)[1].clip(top_k - 1)
    order = np.lexsort((-ranking.scores.ravel(), rounds.ravel()))
    order = order[ranking.scores.ravel()[order] > 0]
    taken = np.zeros(max(pieces[-1][1] for pieces in ranges), bool)
    chosen = []
    for passage in dict.fromkeys(ranking.passages.ravel()[order].tolist()):
        characters = np.concatenate([np.arange(*piece) for piece in ranges[passage]])
        if lengths[passage] <= room and taken[characters].mean() <= 0.5:
            chosen.append(passage)
            taken[characters] = True
            room -= lengths[passage]
    return chosen


def by_coverage(ranking: Ranking, lengths: np.ndarray, texts: Comparison, room: float) -> list[int]:
    """Of the top pairs' passages, each time the one that adds most of the target for its length.

    A word or a pair of words is wanted once for each statement that has it.
    """
    index, pairs = index_grams(texts.stems, len(texts.passages))
    wanted = index.statement_frequency()
    is_stop = texts.stems.is_stop
    worth = np.concatenate([np.where(is_stop, STOP_WORD_WORTH, 1), np.full(len(pairs), PAIR_WORTH)])
    worth[len(is_stop) :][is_stop[pairs].all(axis=1)] *= STOP_WORD_WORTH
    is_content = np.concatenate([~is_stop, np.zeros(len(pairs), bool)])

    def gain(passage: int) -> float:
        grams = index.of_passage(passage)
        grams = grams[wanted[grams] > 0]
        return worth[grams].sum() / lengths[passage] if is_content[grams].any() else 0

    candidates = np.unique(ranking.passages[ranking.scores > 0]).tolist()
    queue = sorted((-gain(passage), passage) for passage in candidates)
    chosen = []
    while queue:
        # Gains only fall, so one that is still as it was when queued is the largest.
        queued, passage = heapq.heappop(queue)
        if lengths[passage] > room or not (now := gain(passage)):
            continue
        if now < -queued:
            heapq.heappush(queue, (-now, passage))
            continue
        chosen.append(passage)
        wanted[index.of_passage(passage)] -= 1
        room -= lengths[passage]
    return chosen
