"""The set of sentences with the largest expected overlap with a summary, within the budget.

A gram that a summary holds `e` times on average is taken to be geometrically distributed. Holding
it `c` times then earns e * (1 - p**c), with p = e / (1 + e): each use leaves the share p.
"""

import numpy as np

from ..task import Task
from .features import Features
from .greedy import STEPS_A_ROUND, Greedy, Scale
from .pool import Pool
from .shapes import judge_shapes

# The pool has a unit for every few words of the budget, within these bounds.
WORDS_A_UNIT, SMALLEST_POOL, LARGEST_POOL = 4, 28, 64
BIGRAM_WEIGHT = 4


class Search:
    """Greedy search in rounds, each over the most promising units.

    Worth only falls as the summary grows, so a unit's last known gain bounds its present one, and
    a round needs to look only at the best few.
    """

    def __init__(self, task: Task, features: Features, rates: np.ndarray, bias: np.ndarray) -> None:
        """`bias` multiplies each unit's worth."""
        self.task, self.features = task, features
        self.scale = Scale(task)
        self.bias = bias * self.scale.shortening
        self.shapes = judge_shapes(task, features)

        grams = features.grams
        expected = rates * np.float32(self.scale.length)
        self.left = expected / (1 + expected)
        self.worth = expected
        self.worth[grams.unigrams :] *= BIGRAM_WEIGHT
        first_use = (self.worth * (1 - self.left)).take(grams.gram)
        self.per_gain = self.shapes / self.scale.cost
        self.scores = np.bincount(grams.unit, first_use, len(bias)) * self.bias * self.per_gain

    def run(self) -> list[int]:
        scale = self.scale
        bounds = self.scores.copy()
        free = self.task.eligible.copy()
        bounds[free.argmax()] = np.inf  # the first sentence always gets a hearing
        chosen: list[int] = []
        room = scale.limits
        size = int(min(max(scale.length / WORDS_A_UNIT, SMALLEST_POOL), LARGEST_POOL))
        while len(units := np.flatnonzero(free & (scale.size <= room).all(axis=0))):
            if len(units) > size:
                units = units[np.argpartition(-bounds[units], size)[:size]]
            # The latest choices join the pool, so that their repeats and sequels are known.
            members = np.array(sorted(units.tolist() + chosen[-SMALLEST_POOL:]))
            pool = Pool(self.task, self.features, members, self.worth, self.left, self.shapes)
            greedy = Greedy(pool, scale, self.bias[members], room)
            if chosen:
                greedy.go_on_after(~free[members], opener=chosen[0])
            else:
                greedy.start_from_each()
            rows, gains = greedy.finish()

            picked = members[rows]
            chosen += picked.tolist()
            room = room - scale.size[:, picked].sum(axis=1, keepdims=True)
            is_spent = len(rows) < STEPS_A_ROUND
            if is_spent and room.min() < scale.nearly_full:
                break
            free[units if is_spent else picked] = False
            bounds[members] = gains * self.per_gain[members]
            self.worth[pool.shared] *= pool.leaves[rows].prod(axis=0)
        return chosen
