"""Flaws that show in a sentence's words, judged for the few units that may be chosen."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...text.sentences import ends_with_stop
from ...text.units import Kind, Unit
from .references import BackReferences, back_references
from .shapes import FRAGMENT

# The share of its worth that a sentence keeps with each flaw.
LEANS_BACK = 0.15
HINTS_BACK = 0.85
POINTS_AWAY = 0.4

_LONGEST_CHAIN = 4
_LONGEST_VERBLESS = 12
_NEAR_THE_START = 8

_OPENING = re.compile(r"(?:[A-Z][\w .()-]{0,40}: )?[\"'“‘«\s(-]*")
_POINTER_WORDS = frozenset("figure fig. table tableau section equation eq. appendix".split())
_POINTER = re.compile(r"(?:Fig|Table|Section|Eq|Appendix)\S{0,6} \(?\d(?!\d\d)")
_BROKEN_OFF = (" the.", " an.", " of.", " and.", " as follows.", ".''.")
# Signs that a short English sentence has a verb: a pronoun, an auxiliary, an irregular past.
_ENGLISH_CLAUSE = frozenset(
    "i we you he she it they there am is are was were has have had do does did will would can "
    "could may might must shall should became began broke brought built came chose fell felt found "
    "gave got grew held hit kept knew led left lost made met put ran rose said saw sent set "
    "sold spent stood struck took told went won wrote".split()
)
_ENGLISH_INFLECTED = re.compile(r" [a-z]+(?:ed|s)\b|\w['’]|[a-z]s [a-z]")
# List items are often long noun phrases, which only a past tense tells from a sentence.
_ENGLISH_NOUN_PHRASE = re.compile(r"\w+ing |(?:[\w-]+ ){1,5}(?:of|for|about|on|to) ")
_ENGLISH_PAST = re.compile(r"ed (?:the|an?|its|that|\d+)\b")


class Reading(NamedTuple):
    """The share of its worth that a unit keeps."""

    anywhere: float
    alone: float  # a further share, where the summary has nothing that it refers to
    antecedent: int  # it refers to any unit from this one up to itself


def judge_wording(units: Sequence[Unit], index: int, lang: str) -> Reading:
    text = _without_opening(units[index])
    lowered = text.lower()
    words = lowered.split()
    anywhere = 1.0
    if _is_broken_off(units[index], text) or (
        lang == "en" and _lacks_verb(units[index], text, words)
    ):
        anywhere *= FRAGMENT
    if "://" in text or (not _POINTER_WORDS.isdisjoint(words) and _POINTER.search(text)):
        anywhere *= POINTS_AWAY

    signs = back_references(lang)
    if signs is None or index == 0 or units[index - 1].part != units[index].part:
        return Reading(anywhere, 1.0, index)
    if leaning := signs.opening.match(lowered):
        return Reading(anywhere, LEANS_BACK, _antecedent(units, index, leaning["personal"], signs))
    if signs.late_subject.search(lowered):
        return Reading(anywhere, LEANS_BACK, index - 1)
    hinted = not signs.hint_words.isdisjoint(words[1:_NEAR_THE_START]) and signs.hint.search(
        lowered
    )
    return Reading(anywhere, HINTS_BACK if hinted else 1.0, index - 1)


def _without_opening(unit: Unit) -> str:
    """Less a speaker's label and opening quotation marks."""
    if unit.kind is not Kind.SPEECH and unit.text[0].isalnum():
        return unit.text
    return unit.text[_OPENING.match(unit.text).end() :]  # type: ignore[union-attr]


def _is_broken_off(unit: Unit, text: str) -> bool:
    return (
        text.endswith(_BROKEN_OFF)
        or "?" in text[-3:]
        or (unit.text is not text and text[:2].islower())
        or (text[-1:] in ")]0123456789" and not ends_with_stop(text))
    )


def _lacks_verb(unit: Unit, text: str, words: list[str]) -> bool:
    if unit.kind is Kind.ITEM and _ENGLISH_NOUN_PHRASE.match(text):
        return _ENGLISH_CLAUSE.isdisjoint(words) and not _ENGLISH_PAST.search(text)
    if len(words) > _LONGEST_VERBLESS or text.isupper():
        return False
    return _ENGLISH_CLAUSE.isdisjoint(words) and not _ENGLISH_INFLECTED.search(text)


def _antecedent(
    units: Sequence[Unit], index: int, pronoun: str | None, signs: BackReferences
) -> int:
    """The unit before, or the one before a run of units that open with the same pronoun."""
    antecedent = index - 1
    while pronoun and antecedent > max(index - _LONGEST_CHAIN, 0):
        earlier = signs.opening.match(_without_opening(units[antecedent]).lower())
        if not earlier or earlier["personal"] != pronoun:
            break
        antecedent -= 1
    return antecedent
