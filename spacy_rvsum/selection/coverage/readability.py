"""What makes a sentence read badly out of its place, which word overlap can't see."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...text.blocks import Kind
from ...text.units import Unit
from ..task import Task
from .references import back_references

# The share of its worth that a sentence keeps with each flaw.
LEANS_BACK = 0.3
HINTS_BACK = 0.85
HALF_QUOTATION = 0.25
FRAGMENT = 0.35
UNFINISHED = 0.44
POINTS_AWAY = 0.4
BRIEF = 0.85
HESITANT = 0.85

_FEWEST_WORDS = 5
_BRIEF_WORDS = 9
_FEWEST_SPOKEN_WORDS = 12
_LONGEST_CHAIN = 4
_LONGEST_TITLE = 12
_TITLE_CAPITALS = 0.65

_OPENING = re.compile(r"(?:[A-Z][\w .()-]{0,40}: )?[\"'“‘«\s(-]*")
_POINTS_AWAY = re.compile(
    r"(?:Fig(?:ure|\.)?|Table(?:au)?|Section|Eq(?:uation|\.)?|Appendix) \(?\d(?!\d\d)"
    r"|as follows|https?:|[=|{}<>∈∑]| (?:the|an|of|and)\.$"
)
_HESITATIONS = frozenset({"uh", "um", "mm", "hmm", "yeah", "euh"})
# Signs that a short English sentence has a verb: a pronoun, an auxiliary, an irregular past.
_ENGLISH_CLAUSE = frozenset(
    "i we you he she it they there am is are was were has have had do does did will would can "
    "could may might must shall should became began broke brought built came chose fell felt found "
    "gave got grew held hit kept knew led left lost made met paid put ran rose said saw sent set "
    "sold spent stood struck took told went won wrote".split()
)
_ENGLISH_INFLECTED = re.compile(r" [a-z]+(?:ed|s)\b|\w['’]|[a-z]s [a-z]")


class Reading(NamedTuple):
    """The share of its worth that a unit keeps."""

    anywhere: float
    alone: float  # a further share, where the summary has nothing that it refers to
    antecedent: int  # it refers to any unit from this one up to itself


def judge_shapes(task: Task) -> np.ndarray:
    """The share of its worth that each unit keeps, by what can be seen of all of them at once."""
    words, terms = task.words, task.terms
    capitals = np.bincount(terms.passage, terms.capitalized, len(words))
    fewest = np.where(task.kind == Kind.SPEECH, _FEWEST_SPOKEN_WORDS, _FEWEST_WORDS)
    is_title = (words < _LONGEST_TITLE) & (capitals > _TITLE_CAPITALS * words)
    starts_low = np.array([unit.text[:2].islower() for unit in task.units])
    ends_open = np.array(
        [unit.text[-1] in "?,;:-" or unit.text[-1].isalpha() for unit in task.units]
    )
    quality = np.where((words < fewest) | is_title | starts_low, FRAGMENT, 1)
    quality[ends_open] *= UNFINISHED
    quality[words < _BRIEF_WORDS] *= BRIEF
    return beside_usual(quality, quality[task.eligible].repeat(words[task.eligible]))


def beside_usual(quality: np.ndarray, sample: np.ndarray) -> np.ndarray:
    """A flaw that nearly all the text has, such as no punctuation, is no reason to choose."""
    rank = len(sample) * 3 // 4
    return np.minimum(quality / np.partition(sample, rank)[rank], 1)


def judge(units: Sequence[Unit], index: int, lang: str) -> Reading:
    """A closer look, for the few units that may be chosen."""
    text = _without_opening(units[index].text)
    lowered = text.lower()
    words = lowered.split()
    anywhere = 1.0
    if text[:2].islower() or text.count("(") != text.count(")") or _lacks_verb(text, words, lang):
        anywhere *= FRAGMENT
    if _is_half_quotation(units, index):
        anywhere *= HALF_QUOTATION
    if _POINTS_AWAY.search(text):
        anywhere *= POINTS_AWAY
    stumbles = sum(map(_HESITATIONS.__contains__, words)) + sum(map(str.__eq__, words, words[1:]))
    return Reading(anywhere * HESITANT ** min(stumbles, 9), *_leaning(units, index, lowered, lang))


def _lacks_verb(text: str, words: list[str], lang: str) -> bool:
    if lang != "en" or len(words) > _LONGEST_TITLE or text.isupper():
        return False
    return _ENGLISH_CLAUSE.isdisjoint(words) and not _ENGLISH_INFLECTED.search(text)


def _without_opening(text: str) -> str:
    """Less a speaker's label and opening quotation marks."""
    return text[_OPENING.match(text).end() :]  # type: ignore[union-attr]


def _is_half_quotation(units: Sequence[Unit], index: int) -> bool:
    """Whether the unit opens or closes a quotation that runs past it, or lies inside one."""
    unit = units[index]
    before = [u.text for u in units[max(index - 8, 0) : index] if u.paragraph == unit.paragraph]
    return _has_odd_quotes(unit.text) or _has_odd_quotes("".join(before))


def _has_odd_quotes(text: str) -> bool:
    marks = text.count('"') if text.isascii() else sum(map(text.count, '"“”„«»'))
    return marks % 2 == 1


def _leaning(units: Sequence[Unit], index: int, text: str, lang: str) -> tuple[float, int]:
    patterns = back_references(lang)
    if patterns is None or index == 0 or units[index - 1].part != units[index].part:
        return 1.0, index
    antecedent = index - 1
    if leaning := patterns.strong.match(text):
        while leaning and leaning["personal"] and antecedent > max(index - _LONGEST_CHAIN, 0):
            earlier = patterns.strong.match(_without_opening(units[antecedent].text).lower())
            if not earlier or earlier["personal"] != leaning["personal"]:
                break
            antecedent -= 1
        return LEANS_BACK, antecedent
    if patterns.anywhere.search(text):
        return LEANS_BACK, antecedent
    return HINTS_BACK if patterns.mild.match(text) else 1.0, antecedent
