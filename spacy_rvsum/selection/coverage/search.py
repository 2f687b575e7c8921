"""The set of sentences with the largest expected overlap with a summary, within the budget.

A gram that a summary holds `e` times on average is taken to be geometrically distributed. Holding
it `c` times then earns e * (1 - p**c), with p = e / (1 + e): each use leaves the share p.
"""

import math

import numpy as np

from ..task import Task
from .features import Features
from .pool import REPEAT_WORTH, Pool
from .shapes import judge_shapes

POOL = 32
STEPS_A_ROUND = 16
BIGRAM_WEIGHT = 4
USUAL_WORDS = 25
CHARS_A_WORD = 6
# Room for fewer words than this will stay empty, so the sentence that leaves it pays for it.
SHORTEST_WORDS = 6
# Once the room is down to this share of the budget, a flawed sentence is worse than none.
NEARLY_FULL = 0.25
FLAWED = 0.45
WITH_FLAWED = 0.9


class Search:
    """Greedy search from every opening sentence at once, in rounds over the most promising units.

    Worth only falls as the summary grows, so a unit's last known gain bounds its present one, and
    a round needs to look only at the best few.
    """

    def __init__(self, task: Task, features: Features, rates: np.ndarray, bias: np.ndarray) -> None:
        """`bias` multiplies each unit's worth."""
        self.task, self.features = task, features
        grams, room = features.grams, task.room
        # A row for each limit that is set, in words or their equivalent.
        limits = np.array([room.words, room.sentences * USUAL_WORDS, room.chars / CHARS_A_WORD])
        sizes = [task.words, np.full(len(bias), USUAL_WORDS), (task.chars + 1) / CHARS_A_WORD]
        is_set = np.isfinite(limits)
        self.limits = limits[is_set, None] + 1e-6
        self.size = np.array(sizes)[is_set]
        self.counts_sentences = math.isfinite(room.sentences)
        # Where sentences are counted, the longest would otherwise always win.
        shortening = np.minimum(1, USUAL_WORDS / task.words) ** 0.8 if self.counts_sentences else 1
        self.bias = bias * shortening

        expected = rates * np.float32(min(limits.min(), task.words.sum()))
        self.left = expected / (1 + expected)
        self.worth = expected
        self.worth[grams.unigrams :] *= BIGRAM_WEIGHT
        first_use = (self.worth * (1 - self.left)).take(grams.gram)
        self.cost = self.size.max(axis=0)
        self.shapes = judge_shapes(task, features)
        self.per_gain = self.shapes / self.cost
        self.scores = np.bincount(grams.unit, first_use, len(bias)) * self.bias * self.per_gain

    def run(self) -> list[int]:
        bounds = self.scores.copy()
        free = self.task.eligible.copy()
        bounds[free.argmax()] = np.inf
        chosen: list[int] = []
        room = self.limits
        while len(fitting := np.flatnonzero(free & (self.size <= room).all(axis=0))):
            units = fitting
            if len(fitting) > POOL:
                units = fitting[np.argpartition(-bounds[fitting], POOL)[:POOL]]
            members = np.sort(np.concatenate([units, np.array(chosen[-POOL:], dtype=np.intp)]))
            pool = Pool(self.task, self.features.grams, members, self.worth, self.left, self.shapes)
            rows, bounds[members] = self._round(pool, free[members], room, chosen)
            picked = members[rows]
            self.worth[pool.shared] *= pool.leaves[rows].prod(axis=0)
            room = room - self.size[:, picked].sum(axis=1, keepdims=True)
            chosen += picked.tolist()
            is_spent = len(rows) < STEPS_A_ROUND
            free[units if is_spent else picked] = False
            if is_spent and self._is_nearly_full(room)[0]:
                break
        return chosen

    def _is_nearly_full(self, room: np.ndarray) -> np.ndarray:
        if self.counts_sentences:
            return np.zeros(room.shape[1], dtype=bool)
        return (room < np.minimum(NEARLY_FULL * self.limits + SHORTEST_WORDS / 2, 50)).any(axis=0)

    def _round(
        self, pool: Pool, free: np.ndarray, room: np.ndarray, chosen: list[int]
    ) -> tuple[list[int], np.ndarray]:
        """Rows of the pool to add, and each row's bound after that. Arrays have a row a start."""
        units = pool.units
        size, cost, bias = self.size[:, units], self.cost[units], self.bias[units]
        own, takes = pool.own * bias, (1 - pool.leaves).T * bias.astype(np.float32)
        worth = self.worth[pool.shared]
        if chosen:
            openers, picks, total, bonus = np.array(chosen[:1]), [], np.zeros(1), np.ones(1)
            worth, effect = worth[None], pool.effect[~free].prod(axis=0)
        else:
            openers, picks = units, [np.arange(len(units))]
            total = (own + worth @ takes) * pool.quality
            bonus = pool.opening_bonus(self.features.in_document)
            worth, effect, room = worth * pool.leaves, pool.effect, room - size
        # Whatever stands before the opener would open the summary in its place.
        quality = pool.quality * effect * np.where(units > openers[:, None], 1, REPEAT_WORTH)
        # A sentence is also worth choosing for the next one, which needs it.
        lift = np.maximum(np.diagonal(pool.effect, 1), 1)
        pair_cost = np.where(lift > 1, cost[:-1] + cost[1:], np.inf)
        starts = np.arange(len(total))
        while True:
            quality = np.minimum(quality, pool.best_quality)
            gain = own + worth @ takes
            allowed = (size[:, None] <= room[:, :, None]).all(axis=0)
            allowed &= quality > FLAWED * self._is_nearly_full(room)[:, None]
            if len(picks) == STEPS_A_ROUND or not allowed.any():
                break
            earned = gain * quality * allowed
            space = room.min(axis=0)[:, None]
            urge = earned / np.where(space - cost < SHORTEST_WORDS, np.maximum(space, cost), cost)
            paired = (earned[:, :-1] + earned[:, 1:] * lift) / pair_cost
            np.maximum(urge[:, :-1], paired, out=urge[:, :-1], where=pair_cost <= space)
            best = np.where(allowed, urge, -1).argmax(axis=1)
            going = allowed[starts, best]
            picks.append(np.where(going, best, -1))
            total = total + earned[starts, best]
            bonus = np.where(going & (quality[starts, best] < FLAWED), bonus * WITH_FLAWED, bonus)
            worth = worth * pool.leaves[best]
            quality = quality * pool.effect[best] * going[:, None]
            room = room - size[:, best] * going
        # The F score divides the overlap by the summary's length plus the reference's.
        lengths = 2 - (room / self.limits).min(axis=0)
        winner = int((total * bonus / lengths).argmax())
        return [int(step[winner]) for step in picks if step[winner] >= 0], gain[
            winner
        ] * self.per_gain[units]
