"""One round of the search: greedy choice within a pool, from many starts at once."""

import math
from typing import Any

import numpy as np

from ..task import Task
from .pool import REPEAT_WORTH, Pool

STEPS_A_ROUND = 16
USUAL_WORDS = 25
CHARS_A_WORD = 6
# Room for fewer words than this will stay empty, so the sentence that leaves it pays for it.
SHORTEST_WORDS = 6
# With only this share of the budget left, a flawed sentence is worse than none.
NEARLY_FULL = 0.27
FLAWED = 0.45
WITH_FLAWED = 0.9
# With only this share left, so is one that would lower the expected F score.
ALL_BUT_FULL = 0.12
# Of a long budget, no more words than this stay empty for either reason.
MOST_UNUSED = 50


class Scale:
    """A budget in words or their equivalent. Arrays have a row for each limit that is set."""

    def __init__(self, task: Task) -> None:
        room, words = task.room, task.words
        rows = [
            (room.words, words),
            (room.sentences * USUAL_WORDS, np.full(len(words), USUAL_WORDS)),
            (room.chars / CHARS_A_WORD, (task.chars + 1) / CHARS_A_WORD),
        ]
        limits, sizes = zip(*(row for row in rows if math.isfinite(row[0])), strict=True)
        self.limits = np.array(limits)[:, None] + 1e-6
        self.size = np.array(sizes, dtype=float)
        self.cost = self.size.max(axis=0)
        text_words = int(words.sum())
        self.length = min(*limits, text_words)

        counts_sentences = math.isfinite(room.sentences)
        # Where sentences are counted, the longest would otherwise always win.
        self.shortening = np.minimum(1, USUAL_WORDS / words) ** 0.8 if counts_sentences else 1
        takes_any = counts_sentences or min(limits) >= text_words
        self.nearly_full = 0 if takes_any else min(NEARLY_FULL * self.length + 2, MOST_UNUSED)
        self.all_but_full = min(ALL_BUT_FULL * self.length, self.nearly_full)


class Greedy:
    """Arrays have a row for each start, and a column for each unit of the pool."""

    def __init__(self, pool: Pool, scale: Scale, bias: np.ndarray, room: np.ndarray) -> None:
        self.pool, self.scale, self.room = pool, scale, room
        self.size, self.cost = scale.size[:, pool.units], scale.cost[pool.units]
        self.pair_cost = np.where(pool.lift > 1, self.cost[:-1] + self.cost[1:], np.inf)
        self.own = pool.own * bias
        self.takes = (1 - pool.leaves).T * bias.astype(np.float32)

    def start_from_each(self) -> None:
        """Try every unit as the summary's opening sentence."""
        pool = self.pool
        self.picks = [np.arange(len(pool.units))]
        self.total = (self.own + pool.worth @ self.takes) * pool.quality
        self.bonus = pool.opening_bonus()
        self.worth = pool.worth * pool.leaves
        self.room = self.room - self.size
        self.quality = self._quality(pool.effect, pool.units[:, None])

    def go_on_after(self, is_chosen: np.ndarray, opener: int) -> None:
        self.picks = []
        self.total, self.bonus = np.zeros(1), np.ones(1)
        self.worth = self.pool.worth[None].copy()
        self.quality = self._quality(self.pool.effect[is_chosen].prod(axis=0)[None], opener)

    def _quality(self, effect: np.ndarray, opener: np.ndarray | int) -> np.ndarray:
        # Whatever stands before the opener would open the summary in its place.
        return self.pool.quality * effect * np.where(self.pool.units > opener, 1, REPEAT_WORTH)

    def finish(self) -> tuple[list[int], np.ndarray]:
        """The pool's rows that the best start chose, and what each row would gain after those."""
        pool, starts = self.pool, np.arange(len(self.total))
        while True:
            np.minimum(self.quality, pool.best_quality, out=self.quality)
            gain = self.own + self.worth @ self.takes
            earned = gain * self.quality
            space = self.room.min(axis=0)[:, None]
            earned *= self._allowed(earned, space)
            if len(self.picks) == STEPS_A_ROUND or not earned.any():
                break
            best = self._urge(earned, space).argmax(axis=1)
            taken = earned[starts, best]
            going = taken > 0
            self.picks.append(np.where(going, best, -1))
            self.total += taken
            self.bonus[going & (self.quality[starts, best] < FLAWED)] *= WITH_FLAWED
            self.worth *= pool.leaves[best]
            self.quality *= pool.effect[best] * going[:, None]
            self.room = self.room - self.size[:, best] * going
        # The F score divides the overlap by the summary's length plus the reference's.
        lengths = 2 - (self.room / self.scale.limits).min(axis=0)
        winner = (self.total * self.bonus / lengths).argmax()
        return [int(step[winner]) for step in self.picks if step[winner] >= 0], gain[winner]

    def _allowed(self, earned: np.ndarray, space: np.ndarray) -> np.ndarray:
        scale = self.scale
        allowed: Any = (self.size[:, None] <= self.room[:, :, None]).all(axis=0)
        if space.min() >= scale.nearly_full:
            return allowed
        allowed &= self.quality > FLAWED * (space < scale.nearly_full)
        break_even = self.total[:, None] / (2 * scale.length) * (space < scale.all_but_full)
        return allowed & (earned > break_even * self.cost)

    def _urge(self, earned: np.ndarray, space: np.ndarray) -> np.ndarray:
        """Earnings per word: a unit's own, or with the next one, if that one needs it."""
        cost, pair_cost = self.cost, self.pair_cost
        urge = earned / np.where(space - cost < SHORTEST_WORDS, np.maximum(space, cost), cost)
        first = earned[:, :-1]
        paired = (first + earned[:, 1:] * self.pool.lift) / pair_cost
        np.maximum(urge[:, :-1], paired * ((pair_cost <= space) & (first > 0)), out=urge[:, :-1])
        return urge
