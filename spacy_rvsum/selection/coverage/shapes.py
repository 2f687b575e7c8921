"""Flaws that show in a sentence's form, in any language, judged for all units at once."""

import numpy as np

from ...text.units import Kind
from ..task import Task
from .features import Features

# The share of its worth that a sentence keeps with each flaw.
HALF_QUOTATION = 0.15
FRAGMENT = 0.2
UNFINISHED = 0.25
FORMULA = 0.4
BRIEF = 0.85
STUMBLE = 0.85

_FEWEST_WORDS = 5
_FEWEST_SPOKEN_WORDS = 8
_BRIEF_WORDS = 9
_LONGEST_TITLE = 12
_TITLE_CAPITALS = 0.65
_HESITATIONS = frozenset({"uh", "um", "mm", "hmm", "yeah", "euh"})


def judge_shapes(task: Task, features: Features) -> np.ndarray:
    """The share of its worth that each unit keeps."""
    words, terms, marks = task.words, task.terms, features.punctuation
    capitals = np.bincount(terms.passage, terms.capitalized, len(words))
    plain = np.bincount(terms.passage, ~(terms.capitalized | terms.is_stop[terms.ids]), len(words))
    is_title = (words < _LONGEST_TITLE) & ((capitals > _TITLE_CAPITALS * words) | (plain == 0))
    is_fragment = (
        (words < np.where(task.kind == Kind.SPEECH, _FEWEST_SPOKEN_WORDS, _FEWEST_WORDS))
        | is_title & (2 * capitals.sum() < len(terms.ids))
        # A text may open with a name in lower case.
        | np.char.islower(marks.first) & (features.layout.in_document > 0)
        | (marks.brackets % 2 == 1)
    )
    quality = STUMBLE ** np.minimum(_stumbles(task), 9)
    quality[is_fragment] *= FRAGMENT
    quality[np.char.isalpha(marks.last) | (np.char.find("?,;:-", marks.last) >= 0)] *= UNFINISHED
    quality[_in_open_quotation(marks.quotes, features.layout.in_paragraph)] *= HALF_QUOTATION
    quality[marks.symbols > 0] *= FORMULA
    quality[words < _BRIEF_WORDS] *= BRIEF

    # A flaw that nearly all the text has, such as no punctuation, is no reason to choose.
    order = quality.argsort()
    mass = (words * task.eligible)[order].cumsum()
    return np.minimum(quality / quality[order[mass.searchsorted(0.75 * mass[-1])]], 1)


def _stumbles(task: Task) -> np.ndarray:
    """How many hesitations and doubled words each unit has."""
    terms = task.terms
    stumbles = np.zeros(len(terms.ids), dtype=bool)
    stumbles[1:] = (terms.ids[1:] == terms.ids[:-1]) & ~terms.after_pause[1:]
    for word in _HESITATIONS.intersection(terms.words):
        stumbles |= terms.ids == terms.words.index(word)
    return np.bincount(terms.passage[stumbles], minlength=len(task.units))


def _in_open_quotation(quotes: np.ndarray, in_paragraph: np.ndarray) -> np.ndarray:
    """Whether a quotation is open where each unit starts or where it ends."""
    before = quotes.cumsum() - quotes
    before -= before[np.arange(len(quotes)) - in_paragraph]
    return (before | quotes) % 2 == 1
