"""English news puts what matters first, and the training data has too little of it to show that."""

import numpy as np

from ..task import Task

_REPORTING = frozenset(
    "said says told announced spokesman spokeswoman spokesperson officials police according "
    "reportedly reporters yesterday monday tuesday wednesday thursday friday saturday "
    "sunday".split()
)
STRENGTH = 0.6
HALF_LIFE_WORDS = 150
# A text is surely news with this many of those words for each root of its length: 3 in 600 words.
SURELY_NEWS = 1 / 8


def lead_bias(task: Task, words_before: np.ndarray) -> np.ndarray:
    """A factor for each unit: above 1 near the top of a text that reads like a news report."""
    terms = task.terms
    found = _REPORTING.intersection(terms.words)
    newsiness = min(1.0, len(found) / np.sqrt(len(terms.ids)) / SURELY_NEWS) ** 2
    return 1 + STRENGTH * newsiness * 0.5 ** (words_before / HALF_LIFE_WORDS)
