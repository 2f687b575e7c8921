"""Numbers, names and negations in which a statement differs from its passages.

A number or name differs where the passages have another in its place, or the source lacks it
altogether. One that the source has elsewhere passes: it may stand for a pronoun in the passage.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from .comparison import Comparison
from .mentions import DOTTED, Casing, Mention, Negation, Sentence, Word
from .numbers import LETTER_SCALES

_HEDGE = re.compile(
    r"(?i)(?:\b(?:about|around|nearly|almost|roughly|approximately|some|estimated|close to|"
    r"environ|près de|quelque)|~|\b(?P<above>over|more than|at least|plus de)|"
    r"\b(?P<below>under|less than|fewer than|up to|moins de))\W{0,3}$"
)
_HEDGED_WITHIN = 0.1
# The `Mention.likeness` at which two mentions stand in the same place.
_SAME_PLACE = 2
_LISTING = re.compile(r"(?:, |,? (?:and|or|&|et|ou) )(?:the )?")


class Difference(NamedTuple):
    """`kind` is "number", "name" or "negation". `start` and `end` index the statement's text."""

    kind: str
    text: str
    source_text: str | None  # what the passages have in its place, where that is clear
    start: int
    end: int

    def __str__(self) -> str:
        if self.source_text is None:
            return f'{self.kind}: "{self.text}" was not found in the source'
        return f'{self.kind}: "{self.text}", where the source has "{self.source_text}"'


class Checker:
    def __init__(self, texts: Comparison) -> None:
        self._texts = texts
        casing = Casing(texts)
        self._read = lru_cache(maxsize=2000)(lambda text: Sentence(text, texts, casing))
        frequency = texts.grams[0].frequency
        self._in_source = {term for term, n in zip(texts.terms.words, frequency, strict=False) if n}
        for dotted in set(DOTTED.findall("\n".join(texts.passages))):
            self._in_source.add(texts.term_of(dotted.lower().replace(".", "")))

    def differences(self, statement: str, sources: Sequence[int]) -> list[Difference]:
        ours = self._read(statement)
        theirs = [self._read(self._texts.passages[source]) for source in sources]
        found = [
            *self._numbers(ours, theirs),
            *self._names(ours, theirs),
            *_negations(ours, theirs),
        ]
        return sorted(found, key=lambda difference: difference.start)

    def _numbers(self, ours: Sentence, theirs: list[Sentence]) -> Iterator[Difference]:
        given = [passage.numbers for passage in theirs]
        agree = partial(_agree, statement=ours.text)
        for number in ours.numbers:
            found = any(agree(number, other) for other in chain(*given))
            absent = not found and number.terms[0] not in self._in_source
            rival = _rival(number, given, ours.numbers, agree)
            if rival or (absent and number.sure):
                yield _difference("number", number, rival)

    def _names(self, ours: Sentence, theirs: list[Sentence]) -> Iterator[Difference]:
        given = [passage.names for passage in theirs]
        for name, listed in _lists(ours):
            spelled_out = len(name.text) > 1 and any(
                name.text.replace(".", "") in s.initials for s in (ours, *theirs)
            )
            as_name = any(_same_name(name, other) for other in chain(*given))
            as_words = any(passage.terms.issuperset(name.terms) for passage in theirs)
            if spelled_out or (as_words and not as_name):
                continue
            abbreviated = any(_abbreviates(name.text, other.text) for other in chain(*given))
            titled = any(_adds_a_title(name, other) for other in chain(*given))
            absent = not (abbreviated or titled or self._in_source.issuperset(name.terms))
            rival = _rival(name, given, ours.names, _same_name)
            if rival and as_name and any(_same_name(rival, other) for other in listed):
                continue  # the same list, in another order
            if rival or (absent and name.sure):
                yield _difference("name", name, rival)


def _lists(sentence: Sentence) -> Iterator[tuple[Mention, list[Mention]]]:
    """Each name, with the names of its list: "Oslo, Lima and Rome"."""
    lists: list[list[Mention]] = []
    for name in sentence.names:
        if lists and _LISTING.fullmatch(sentence.text, lists[-1][-1].end, name.start):
            lists[-1].append(name)
        else:
            lists.append([name])
    return ((name, listed) for listed in lists for name in listed)


def _adds_a_title(name: Mention, other: Mention) -> bool:
    """As in "Mayor Edith Crane". A word before a lone "Crane" may be an invented first name."""
    return len(other.terms) > 1 and name.terms[-len(other.terms) :] == other.terms


def _difference(kind: str, mention: Mention, rival: Mention | None) -> Difference:
    return Difference(kind, mention.text, rival.text if rival else None, mention.start, mention.end)


def _rival(
    mention: Mention,
    given: list[list[Mention]],
    ours: list[Mention],
    same: Callable[[Mention, Mention], bool],
) -> Mention | None:
    """What the passages, best first, have in the mention's place.

    Where one has the mention itself, a rival must fit clearly better, and come no later.
    """
    rivals: list[Mention] = []
    least = _SAME_PLACE + (not mention.sure)
    for others in given:
        rivals += [other for other in others if not same(mention, other)]
        if itself := [mention.likeness(other) for other in others if same(mention, other)]:
            least += max(itself) + 1
            break
    for rival in sorted(rivals, key=mention.likeness, reverse=True):
        if (likeness := mention.likeness(rival)) < least:
            break
        # One that the statement has too is a rival only if it has moved from this place.
        if all(own.likeness(rival) + _SAME_PLACE <= likeness for own in ours if same(own, rival)):
            return rival
    return None


def _agree(number: Mention, given: Mention, statement: str) -> bool:
    """Whether `number` is the `given` one, or an avowed rounding of it."""
    if number.terms == given.terms or _scaled(number) == _scaled(given):
        return True
    hedge = _HEDGE.search(statement[max(number.start - 20, 0) : number.start])
    excess = given.value - number.value
    if not hedge or (hedge["above"] and excess < 0) or (hedge["below"] and excess > 0):
        return False
    is_round = number.value % 5 == 0 or given.value % 1 != 0
    return is_round and abs(excess) <= _HEDGED_WITHIN * abs(given.value)


def _scaled(number: Mention) -> float:
    """Its value, if the "m" of "1.5m" is for millions and not metres."""
    attached = [word.text.lower() for word in number.after[:1] if word.start == number.end]
    return number.value * LETTER_SCALES.get("".join(attached), 1)


def _same_name(name: Mention, other: Mention) -> bool:
    """Crane, Mrs Crane and Edith Crane are one name, and Edith Stone is another."""
    ours, theirs = set(name.terms), set(other.terms)
    shortened = ours <= theirs or theirs <= ours or name.terms[-1] == other.terms[-1]
    return shortened or _abbreviates(name.text, other.text)


def _abbreviates(name: str, other: str) -> bool:
    short, long = sorted((name.replace(".", ""), other.replace(".", "")), key=len)
    return len(long) > len(short) > 1 and short in "".join(filter(str.isupper, long))


def _negations(ours: Sentence, theirs: list[Sentence]) -> Iterator[Difference]:
    for negation, word in _contradicted([ours], theirs):
        yield Difference("negation", negation.text, word.text, negation.start, negation.end)
    for word, negation in {w: n for n, w in _contradicted(theirs, [ours])}.items():
        yield Difference("negation", word.text, negation.text, word.start, word.end)


def _contradicted(side: list[Sentence], other: list[Sentence]) -> Iterator[tuple[Negation, Word]]:
    """One side's negations, each with the word that the other side affirms."""
    shared = [negation for sentence in other for negation in sentence.negations]
    for negation in (negation for sentence in side for negation in sentence.negations):
        words = []
        if all(negation.around != twin.around for twin in shared) and not any(
            sentence.repeating(negation) for sentence in side
        ):
            words += [sentence.repeating(negation) for sentence in other]
        # In other wording, the term must only be negated here, and only be affirmed there.
        if all(negation.terms.isdisjoint(twin.terms) for twin in shared) and not any(
            sentence.affirming(negation) for sentence in side
        ):
            words += [sentence.affirming(negation) for sentence in other]
        if word := next(filter(None, words), None):
            yield negation, word
