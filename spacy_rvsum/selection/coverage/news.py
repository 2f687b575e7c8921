"""English news puts what matters first, and the training data has too little of it to show that."""

import numpy as np

from ..task import Task

_REPORTING = frozenset(
    "said says told announced spokesman spokeswoman spokesperson officials police according "
    "reportedly reporters yesterday monday tuesday wednesday thursday friday saturday "
    "sunday".split()
)
# How many of those words a text has for each root of its length: 3 in 900 words are sure news.
MAYBE_NEWS, SURELY_NEWS = 0.05, 0.1
# Speech and letters name days and say "said" too, but more of their words are "I" and "you".
PERSONAL = 0.03
# The extra worth of the first sentence, and the words over which it halves. Where several reports
# are summarized, what they share is a better guide than where each one starts.
ONE_REPORT, SEVERAL_REPORTS = (10.0, 60), (0.6, 150)


def lead_bias(task: Task, words_before: np.ndarray) -> np.ndarray:
    """A factor for each unit: above 1 near the top of a text that reads like a news report."""
    terms = task.terms
    signs = len(_REPORTING.intersection(terms.words)) / len(terms.ids) ** 0.5
    newsiness = min((signs - MAYBE_NEWS) / (SURELY_NEWS - MAYBE_NEWS), 1)
    if newsiness <= 0 or _share_of(task, ("i", "you")) > PERSONAL:
        return np.ones(len(words_before))
    strength, half_life = SEVERAL_REPORTS if task.document[-1] else ONE_REPORT
    return 1 + strength * newsiness**2 * 0.5 ** (words_before / half_life)


def _share_of(task: Task, words: tuple[str, ...]) -> float:
    terms = task.terms
    held = [terms.words.index(word) for word in words if word in terms.words]
    return sum(np.count_nonzero(terms.ids == term) for term in held) / len(terms.ids)
