"""What a sentence says that can be checked word for word: its numbers, names and negations."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np
import regex

from ..text.language import language_data
from ..text.words import UNSPACED
from .comparison import Comparison
from .negation import CANCELLING, NEAR_NEGATIONS, NEGATING_VERBS, NEGATIONS
from .numbers import find_numbers
from .triples import MONTHS

DOTTED = regex.compile(r"\b(?:\p{Lu}\.){2,}")  # "U.S."
_TOKEN = regex.compile(
    rf"{DOTTED.pattern}|(?P<not>\b(?i:\p{{L}}{{1,9}}n['’]t|cannot)\b)|[,;:()—]|"
    rf"{UNSPACED.pattern}|(?:(?!{UNSPACED.pattern})[\p{{L}}\p{{M}}\p{{N}}])+"
)
_CLAUSE_MARKS = frozenset(", ; : ( ) — but although though while whereas because mais".split())
_OPENS_SENTENCE = re.compile(r"(?:^|[:.!?\"“«‘—]|\s[-–])[\W_]*$")
# A sentence's first word is a verb or a preposition where an article follows.
_ARTICLE = re.compile(r" (?:the|an?)\b")
_ENUMERATOR = re.compile(r"\(\d{1,2}\)|\[\d{1,3}\]")
# These are as often a pronoun or an adverb as a number.
_VAGUE_NUMBERS = frozenset({"one", "first", "second", "neuf"})
_LOWER_CASE_NAMES = {
    "fr": {*MONTHS["fr"].split(), *"lundi mardi mercredi jeudi vendredi samedi dimanche".split()}
}
_CAPITALIZE_NOUNS = ("de", "lb")
_NEIGHBOURS = 3
_REACH_OF_NEGATION = 4


class Word(NamedTuple):
    text: str
    start: int
    end: int
    term: str
    clause: int
    is_stop: bool
    value: float | None = None


class Mention(NamedTuple):
    """A number or a name."""

    text: str
    start: int
    end: int
    terms: tuple[str, ...]
    before: Sequence[Word]  # the nearest first
    after: Sequence[Word]
    value: float
    sure: bool  # not so for "one", or for a capital that opens a sentence

    def likeness(self, other: "Mention") -> int:
        """How alike two mentions' places are. A shared content word counts 2, a stop word 1."""
        score = 0 if set(self.terms).isdisjoint(other.terms) or self.value else 1
        for ours, theirs in ((self.before, other.before), (self.after, other.after)):
            score += not ours and not theirs
            for word, twin in zip(ours, theirs, strict=False):
                if word.term != twin.term:
                    break
                score += 1 if word.is_stop else 2
        return score


class Negation(NamedTuple):
    text: str
    start: int
    end: int
    terms: frozenset[str]  # those that it bears on
    context: frozenset[str]  # the other content terms of its clause
    around: tuple[tuple[str, ...], ...]  # the terms just before it, and those just after


class Casing:
    """The terms that are ever in lower case, and those that the source capitalizes mid-sentence."""

    def __init__(self, texts: Comparison) -> None:
        terms = texts.terms
        inner = terms.capitalized & (terms.passage < len(texts.passages))
        inner[terms.offsets[terms.offsets < len(inner)]] = False
        self.lower = {terms.words[term] for term in np.flatnonzero(texts.is_plain)}
        self.capital = {terms.words[term] for term in np.unique(terms.ids[inner])}


class Sentence:
    def __init__(self, text: str, texts: Comparison, casing: Casing) -> None:
        self.text, self._lang, self._casing = text, texts.lang, casing
        self.words = list(_read_words(text, texts))
        self.terms = {word.term for word in self.words}

    @cached_property
    def numbers(self) -> list[Mention]:
        return [
            self._mention(place, place + 1, sure=word.text.lower() not in _VAGUE_NUMBERS)
            for place, word in enumerate(self.words)
            if word.value is not None and not _ENUMERATOR.match(self.text, max(word.start - 1, 0))
        ]

    @cached_property
    def names(self) -> list[Mention]:
        """Runs of capitalized words."""
        content = [word for word in self.words if not word.is_stop and word.value is None]
        in_title_case = len(content) > 4 and all(word.text[0].isupper() for word in content)
        if self._lang in _CAPITALIZE_NOUNS or (in_title_case and self.text[-1] != "."):
            return []
        names, end = [], 0
        for (is_name, _), run in groupby(self.words, lambda w: (self._is_name(w), w.clause)):
            first, *rest = run
            start, end = end, end + 1 + len(rest)
            if is_name:
                sure = not self._opens(first) or first.term in self._casing.capital or bool(rest)
                names.append(self._mention(start, end, sure=sure))
        return names

    @cached_property
    def initials(self) -> str:
        return "".join(word.text[0] for word in self.words if word.text[0].isupper())

    @cached_property
    def negations(self) -> list[Negation]:
        negations = []
        for place, word in enumerate(self.words):
            if not self._negates(word):
                continue
            following = self.words[place + 1 : place + 1 + _REACH_OF_NEGATION]
            if following and following[0].text.lower() in CANCELLING:
                continue
            clause = [w for w in self.words if w.clause == word.clause and not w.is_stop]
            after = [w for w in following if w in clause][:1]
            # English negates what follows. Other languages may put the verb just before.
            before = [w for w in self.words[max(place - 1, 0) : place] if w in clause]
            if focus := (after or before) if self._lang == "en" else before + after:
                start, end = min(word.start, focus[0].start), max(word.end, focus[-1].end)
                terms = frozenset(w.term for w in focus)
                context = frozenset(w.term for w in clause if w is not word) - terms
                around = self._around(place, place + 1)
                negations.append(Negation(self.text[start:end], start, end, terms, context, around))
        return negations

    def affirming(self, negation: Negation) -> Word | None:
        """The negated word, where this sentence has it in a like clause that negates nothing."""
        near = NEAR_NEGATIONS.get(self._lang, ())
        if negation.context and self.terms.isdisjoint(negation.context):
            return None
        others = (word for word in self.words if word.term not in negation.terms)
        negated = {w.clause for w in others if self._negates(w) or w.text.lower() in near}
        found = (w for w in self.words if w.term in negation.terms and w.clause not in negated)
        return next(found, None)

    def repeating(self, negation: Negation) -> Word | None:
        """The negated word, where this sentence has the very same words less the negation."""
        before, after = negation.around
        for place in range(len(self.words)) if len(before + after) > _NEIGHBOURS else ():
            if self._around(place, place) == negation.around:
                near = self.words[max(place - 1, 0) : place + _REACH_OF_NEGATION]
                return next((word for word in near if word.term in negation.terms), None)
        return None

    def _around(self, first: int, after: int) -> tuple[tuple[str, ...], ...]:
        sides = self.words[max(first - _NEIGHBOURS, 0) : first], self.words[after:][:_NEIGHBOURS]
        return tuple(tuple(word.term for word in side) for side in sides)

    def _negates(self, word: Word) -> bool:
        lower = word.text.lower()
        if lower == "no" and re.match(r"\.? ?\d", self.text[word.end : word.end + 3]):
            return False
        if lower in NEGATING_VERBS:
            return self.text.startswith(f" {NEGATING_VERBS[lower]} ", word.end)
        return word.term == "n't" or lower in NEGATIONS.get(self._lang, ())

    def _opens(self, word: Word) -> bool:
        before = self.text[max(word.start - 4, 0) : word.start]
        return word is self.words[0] or _OPENS_SENTENCE.search(before) is not None

    def _is_name(self, word: Word) -> bool:
        if word.text in _LOWER_CASE_NAMES.get(self._lang, ()):
            return True
        if word.value is not None or word.text in (word.text.lower(), "I") or self._negates(word):
            return False
        acronym = len(word.text) > 1 and word.text.isupper()
        ordinary = word.is_stop or word.term in self._casing.lower
        return acronym or not (
            self._opens(word) and (ordinary or _ARTICLE.match(self.text, word.end))
        )

    def _mention(self, first: int, after: int, *, sure: bool) -> Mention:
        words = self.words[first:after]
        start, end = words[0].start, words[-1].end
        return Mention(
            text=self.text[start:end],
            start=start,
            end=end,
            terms=tuple(word.term for word in words),
            before=self.words[max(first - _NEIGHBOURS, 0) : first][::-1],
            after=self.words[after : after + _NEIGHBOURS],
            value=words[0].value or 0,
            sure=sure,
        )


def _read_words(text: str, texts: Comparison) -> Iterator[Word]:
    stop_words = language_data(texts.lang).stop_words
    clause = position = 0
    for number in [*find_numbers(text, texts.lang), None]:
        for token in _TOKEN.finditer(text, position, number.start if number else len(text)):
            lower = token[0].lower().replace(".", "")
            if lower in _CLAUSE_MARKS:
                clause += 1
                continue
            term = "n't" if token["not"] else texts.term_of(lower)
            is_stop = lower in stop_words or term == "n't"
            yield Word(token[0], token.start(), token.end(), term, clause, is_stop)
        if number:
            start, position, value = number
            yield Word(text[start:position], start, position, number.word, clause, False, value)
