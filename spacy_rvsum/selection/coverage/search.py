"""The set of sentences with the largest expected overlap with a summary, within the budget.

A gram that a summary holds `e` times on average is taken to be geometrically distributed. Holding
it `c` times then earns e * (1 - p**c), with p = e / (1 + e): each use leaves the share p.
"""

import math
from dataclasses import dataclass

import numpy as np

from ..task import Task
from .grams import Grams
from .readability import judge

POOL = 32
STEPS_A_ROUND = 16
BIGRAM_WEIGHT = 3.0
COST_EXPONENT = 0.8
USUAL_SENTENCE = 25
NEAR_REPEAT = 0.6
REPEAT_WORTH = 0.02
# Once this much of the budget is spent, a flawed sentence is worse than none.
FULL_ENOUGH = 0.75
FLAWED = 0.45
OPENS_DOCUMENT = 1.08
OPENS_PARAGRAPH = 1.02
NAMES_SUBJECT = 0.1


def summary_length(task: Task) -> float:
    """About how many words the budget allows."""
    room = task.room
    return min(room.words, room.sentences * USUAL_SENTENCE, room.chars / 6, task.words.sum())


@dataclass
class _Pool:
    """A few units, with what each is worth and what choosing one does to the others."""

    units: np.ndarray
    own: np.ndarray  # what a unit earns by grams that no other has
    shared: np.ndarray  # the other grams
    leaves: np.ndarray  # (units, shared): the share of a gram's worth that a unit leaves
    quality: np.ndarray
    effect: np.ndarray  # (units, units): choosing i multiplies the quality of j by this


class Search:
    """Greedy search from every opening sentence at once, in rounds over the most promising units.

    Worth only falls as the summary grows, so a unit's last known gain bounds its present one, and
    a round needs to look only at the best few.
    """

    def __init__(self, task: Task, grams: Grams, rates: np.ndarray, bias: np.ndarray) -> None:
        """`bias` multiplies each unit's worth."""
        self.task, self.grams = task, grams
        expected = rates * summary_length(task)
        self.left_by_use = expected / (1 + expected)
        self.worth = expected.copy()
        self.worth[grams.unigrams :] *= BIGRAM_WEIGHT
        room = task.room
        self.size = np.stack([task.words, np.ones_like(task.words), task.chars + 1])
        self.limits = np.array([[room.words], [room.sentences], [room.chars]], dtype=float)
        self.cost = (self.size / self.limits).max(axis=0)
        if math.isfinite(room.sentences):
            # Where only sentences are counted, the longest would always win.
            bias = bias * np.minimum(1, USUAL_SENTENCE / task.words) ** COST_EXPONENT
        self.bias = bias
        self.per_cost = self.cost**-COST_EXPONENT
        first_use = (self.worth / (1 + expected)).take(grams.gram)
        self.scores = np.bincount(grams.unit, first_use, len(bias)) * bias * self.per_cost

    def run(self) -> list[int]:
        task = self.task
        bounds = self.scores + 1e-9
        free = task.eligible.copy()
        chosen: list[int] = []
        room = self.limits
        while len(open_units := np.flatnonzero(free & (self.size <= room).all(axis=0))):
            if len(open_units) > POOL:
                if not chosen:
                    bounds[open_units[0]] = np.inf
                open_units = open_units[np.argpartition(-bounds[open_units], POOL)[:POOL]]
            recent = chosen[-POOL:]
            pool = self._pool(np.sort(np.concatenate([open_units, np.array(recent, dtype=int)])))
            picked, bounds[pool.units] = self._round(pool, free[pool.units], room, chosen)
            if not picked:
                if self._is_full(room):
                    break
                free[open_units] = False
            units = pool.units[picked]
            self.worth[pool.shared] *= pool.leaves[picked].prod(axis=0)
            room = room - self.size[:, units].sum(axis=1, keepdims=True)
            free[units] = False
            chosen += units.tolist()
            if len(picked) < STEPS_A_ROUND and len(open_units) < POOL:
                break
        return chosen

    def _is_full(self, room: np.ndarray) -> np.ndarray:
        if math.isfinite(self.limits[1, 0]):
            return room[1] < 1
        return (room < (1 - FULL_ENOUGH) * self.limits).any(axis=0)

    def _pool(self, units: np.ndarray) -> _Pool:
        task, grams = self.task, self.grams
        row, gram = grams.in_units(units, task.terms.offsets)
        is_shared = grams.counts[gram] > 1
        once = (self.worth[gram] * (1 - self.left_by_use[gram])) * ~is_shared
        shared, column = np.unique(gram[is_shared], return_inverse=True)
        cells = row[is_shared] * len(shared) + column
        uses = np.bincount(cells, minlength=len(units) * len(shared)).reshape(len(units), -1)
        uses = uses.astype(np.float32)

        anywhere, alone = np.array([judge(task.units, i, task.lang) for i in units.tolist()]).T
        effect = np.where(units[:, None] + 1 == units, 1 / alone, 1)
        is_content = np.zeros(len(grams.counts), dtype=bool)
        is_content[: grams.unigrams] = ~task.terms.is_stop
        holds = np.minimum(uses[:, is_content[shared]], 1)
        content = holds.sum(axis=1) + np.bincount(row, is_content[gram] & ~is_shared, len(units))
        repeats = holds @ holds.T > NEAR_REPEAT * np.sqrt(content[:, None] * content)
        # A text may repeat itself for a reason, but two texts that agree need quoting only once.
        same_text = task.document[units, None] == task.document[units]
        effect[repeats] *= REPEAT_WORTH * same_text[repeats]
        np.fill_diagonal(effect, 0)
        leaves = np.exp(uses * np.log(self.left_by_use[shared] + 1e-12))
        return _Pool(
            units, np.bincount(row, once, len(units)), shared, leaves, anywhere * alone, effect
        )

    def _round(
        self, pool: _Pool, free: np.ndarray, room: np.ndarray, chosen: list[int]
    ) -> tuple[list[int], np.ndarray]:
        """Rows of the pool to add, and each row's bound after that. Arrays have a row a start."""
        size, bias = self.size[:, pool.units], self.bias[pool.units]
        per_cost = self.per_cost[pool.units]
        takes = (1 - pool.leaves).T
        worth = self.worth[pool.shared]
        quality = pool.quality * pool.effect[~free].prod(axis=0)
        if chosen:
            quality = (quality * np.where(pool.units > chosen[0], 1, REPEAT_WORTH))[None]
            worth, total, picks, bonus = worth[None], np.zeros(1), [], 1.0
        else:
            total = (pool.own + worth @ takes) * bias * quality
            bonus = self._opening_bonus(pool)
            picks = [np.arange(len(total))]
            worth, room = worth * pool.leaves, room - size
            quality = (
                quality * pool.effect * np.where(pool.units > pool.units[:, None], 1, REPEAT_WORTH)
            )
        starts = np.arange(len(total))
        while True:
            gain = (pool.own + worth @ takes + 1e-9) * bias
            allowed = (size[:, None] <= room[:, :, None]).all(axis=0)
            allowed &= quality > FLAWED * self._is_full(room)[:, None]
            earned = gain * quality * allowed
            best = (earned * per_cost).argmax(axis=1)
            going = allowed[starts, best]
            if len(picks) == STEPS_A_ROUND or not going.any():
                break
            picks.append(np.where(going, best, -1))
            total = total + earned[starts, best]
            worth = worth * pool.leaves[best]
            quality = quality * pool.effect[best] * going[:, None]
            room = room - size[:, best]
        winner = int((total * bonus).argmax())
        return [int(step[winner]) for step in picks if step[winner] >= 0], gain[winner] * per_cost

    def _opening_bonus(self, pool: _Pool) -> np.ndarray:
        """A summary should open where its text or a paragraph does, and name the subject."""
        task, units = self.task, pool.units
        earlier = task.eligible.cumsum()
        opens_document = (
            earlier[units]
            == (earlier - task.eligible)[np.searchsorted(task.document, task.document[units])] + 1
        )
        opens_paragraph = task.paragraph[units] != task.paragraph[units - 1]
        is_term = pool.shared < self.grams.unigrams
        subject = (
            self.worth[pool.shared] ** 2 * is_term * ~task.terms.is_stop[pool.shared * is_term]
        )
        named = (pool.leaves < 1) @ subject
        place = np.where(
            opens_document, OPENS_DOCUMENT, np.where(opens_paragraph, OPENS_PARAGRAPH, 1)
        )
        return place * np.sqrt(pool.quality) * (1 + NAMES_SUBJECT * named / (named.max() or 1))
