"""Numbers, names and negations in which a statement differs from its passages."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from .comparison import Comparison
from .mentions import Casing, Mention, Sentence

# These are as often a pronoun or an adverb as a number.
_VAGUE_NUMBERS = frozenset({"one", "first", "second", "neuf"})
_HEDGE = re.compile(
    r"(?i)(?:\b(?:about|around|nearly|almost|roughly|approximately|some|estimated|close to|"
    r"environ|près de|quelque)|~|\b(?P<above>over|more than|at least|plus de)|"
    r"\b(?P<below>under|less than|fewer than|up to|moins de))\W{0,3}$"
)
_HEDGED_WITHIN = 0.1


class Difference(NamedTuple):
    """`kind` is "number", "name" or "negation". `start` and `end` index the statement's text."""

    kind: str
    text: str
    source_text: str | None  # what the passages have in its place, where that is clear
    start: int
    end: int

    def __str__(self) -> str:
        if self.source_text is None:
            return f'{self.kind}: "{self.text}" is not in the passage'
        return f'{self.kind}: "{self.text}", where the source has "{self.source_text}"'


class Checker:
    def __init__(self, texts: Comparison) -> None:
        self._texts = texts
        casing = Casing(texts)
        self._read = lru_cache(maxsize=2000)(lambda text: Sentence(text, texts, casing))
        frequency = texts.grams[0].frequency
        self._in_source = {term for term, n in zip(texts.terms.words, frequency, strict=False) if n}

    def differences(self, statement: str, sources: Sequence[int]) -> list[Difference]:
        """`sources` are the indices of the statement's passages, the best first."""
        if not sources:
            return []
        ours = self._read(statement)
        theirs = [self._read(self._texts.passages[source]) for source in sources]
        found = [
            *self._numbers(ours, theirs),
            *self._names(ours, theirs),
            *_negations(ours, theirs),
        ]
        return sorted(found, key=lambda difference: difference.start)

    def _numbers(self, ours: Sentence, theirs: list[Sentence]) -> Iterator[Difference]:
        given = [number for passage in theirs for number in passage.numbers]
        spare = [number for number in given if number.terms[0] not in ours.terms]
        for number in ours.numbers:
            if agreeing := [other for other in given if _agree(number, other, ours.text)]:
                if rival := _swapped_with(number, agreeing, ours.numbers, given):
                    yield _difference("number", number, rival)
                continue
            rival = _in_place_of(number, spare)
            if number.text.lower() in _VAGUE_NUMBERS:
                differs = rival is not None and rival.after == number.after
            else:
                differs = rival is not None or number.terms[0] not in self._in_source
            if differs:
                yield _difference("number", number, rival)

    def _names(self, ours: Sentence, theirs: list[Sentence]) -> Iterator[Difference]:
        given = set().union(*(passage.terms for passage in theirs))
        spare = [n for passage in theirs for n in passage.names if not ours.terms >= set(n.terms)]
        for name in ours.names:
            missing = {term for term in name.terms if term not in given}
            if not missing or any(_abbreviates(name.text, other.text) for other in spare):
                continue
            rival = _in_place_of(name, spare)
            # A name from elsewhere in the source may stand for a pronoun in the passage.
            if missing - self._in_source:
                differs = name.sure or (rival is not None and rival.after == name.after)
            else:
                differs = rival is not None and name.terms[-1] in missing
            if differs:
                yield _difference("name", name, rival)


def _difference(kind: str, mention: Mention, rival: Mention | None) -> Difference:
    return Difference(kind, mention.text, rival.text if rival else None, mention.start, mention.end)


def _agree(number: Mention, given: Mention, statement: str) -> bool:
    """Whether `number` is the `given` one, or an avowed rounding of it."""
    if number.terms == given.terms:
        return True
    hedge = _HEDGE.search(statement[max(number.start - 20, 0) : number.start])
    excess = given.value - number.value
    if not hedge or (hedge["above"] and excess < 0) or (hedge["below"] and excess > 0):
        return False
    is_round = number.value % 5 == 0 or given.value % 1 != 0 or number.value >= 1e4
    return is_round and abs(excess) <= _HEDGED_WITHIN * given.value


def _swapped_with(
    number: Mention, agreeing: list[Mention], ours: list[Mention], given: list[Mention]
) -> Mention | None:
    """A number that the passages have between the same two words, where this one never stands."""
    if any(other.before == number.before or other.after == number.after for other in agreeing):
        return None
    slot = (number.before, number.after)
    kept = {other.terms for other in ours if (other.before, other.after) == slot}
    return next((o for o in given if (o.before, o.after) == slot and o.terms not in kept), None)


def _abbreviates(name: str, other: str) -> bool:
    short, long = sorted((name, other), key=len)
    return short.replace(".", "") == "".join(filter(str.isupper, long))


def _in_place_of(mention: Mention, others: list[Mention]) -> Mention | None:
    """The one of `others` that shares most of the mention's neighbours or words, if any does."""

    def likeness(other: Mention) -> int:
        shares_words = not set(mention.terms).isdisjoint(other.terms)
        return (other.before == mention.before) + (other.after == mention.after) + shares_words

    return max(filter(likeness, others), key=likeness, default=None)


def _negations(ours: Sentence, theirs: list[Sentence]) -> Iterator[Difference]:
    """Terms that one side only negates, and the other only affirms."""
    denied = [(term, n) for passage in theirs for n in passage.negations for term in n.terms]
    for negation in ours.negations:
        if any(term in negation.terms for term, _ in denied):
            continue
        terms = [term for term in negation.terms if not ours.affirmed(term)]
        if word := next(filter(None, (p.affirmed(t) for p in theirs for t in terms)), None):
            yield Difference("negation", negation.text, word.text, negation.start, negation.end)
    settled = {term for negation in ours.negations for term in negation.terms}
    for term, negation in denied:
        word = ours.affirmed(term)
        if word and term not in settled and not any(passage.affirmed(term) for passage in theirs):
            settled.update(negation.terms)
            yield Difference("negation", word.text, negation.text, word.start, word.end)
