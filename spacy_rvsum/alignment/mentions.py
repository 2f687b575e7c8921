"""What a sentence says that can be checked word for word: its numbers, names and negations."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np
import regex

from ..text.language import language_data
from .comparison import Comparison
from .negation import CANCELLING, NEAR_NEGATIONS, NEGATIONS
from .numbers import find_numbers

_TOKEN = regex.compile(r"(?i)(?P<not>\b(?:\p{L}{1,9}n['’]t|cannot)\b)|[\p{L}\p{M}\p{N}]+|[,;:()—]")
_CLAUSE_MARKS = frozenset(", ; : ( ) — but although though while whereas because mais".split())
_OPENERS = re.compile(r"(?:^|[:.!?\"“«‘(\[])[\W_]*$")
_CAPITALIZE_NOUNS = ("de", "lb")
_REACH_OF_NEGATION = 4


class Word(NamedTuple):
    text: str
    start: int
    end: int
    term: str
    clause: int
    is_stop: bool
    value: float | None


class Mention(NamedTuple):
    text: str
    start: int
    end: int
    terms: tuple[str, ...]  # of a negation: the terms that it bears on
    before: str = ""  # the terms on either side
    after: str = ""
    value: float = 0.0
    sure: bool = True  # not so for a capital that opens a sentence


class Casing:
    """Which words the two texts write in lower case, and which with a capital mid-sentence."""

    def __init__(self, texts: Comparison) -> None:
        words = texts.words
        inner = words.capitalized & ~np.isin(np.arange(len(words.ids)), words.offsets)
        self.lower = {words.words[term] for term in np.unique(words.ids[~words.capitalized])}
        self.capital = {words.words[term] for term in np.unique(words.ids[inner])}


class Sentence:
    def __init__(self, text: str, texts: Comparison, casing: Casing) -> None:
        self.text, self._lang, self._casing = text, texts.lang, casing
        self.words = list(_read_words(text, texts))
        self.terms = {word.term for word in self.words}

    @cached_property
    def numbers(self) -> list[Mention]:
        return [
            self._mention(place, place)._replace(value=word.value)
            for place, word in enumerate(self.words)
            if word.value is not None
        ]

    @cached_property
    def names(self) -> list[Mention]:
        """Runs of capitalized words."""
        content = [word for word in self.words if not word.is_stop and word.value is None]
        in_title_case = len(content) > 4 and all(word.text[0].isupper() for word in content)
        if self._lang in _CAPITALIZE_NOUNS or (in_title_case and self.text[-1] != "."):
            return []
        names = []
        for (is_name, _), run in groupby(enumerate(self.words), lambda item: self._run(item[1])):
            if is_name:
                places = [place for place, _ in run]
                first = self.words[places[0]]
                sure = not self._opens(first) or first.text.lower() in self._casing.capital
                names.append(
                    self._mention(places[0], places[-1])._replace(sure=sure or len(places) > 1)
                )
        return names

    @cached_property
    def negations(self) -> list[Mention]:
        negations = []
        for place, word in enumerate(self.words):
            following = self.words[place + 1 :][:_REACH_OF_NEGATION]
            if not self._negates(word) or (following and following[0].text.lower() in CANCELLING):
                continue
            if word.text.lower() == "no" and re.match(r"\.? ?\d", self.text[word.end :][:3]):
                continue
            preceding = self.words[:place][::-1][:_REACH_OF_NEGATION]
            after, before = (
                [w for w in side if w.clause == word.clause and not w.is_stop][:1]
                for side in (following, preceding)
            )
            # English negates what follows. Other languages put the verb on either side.
            if focus := (after or before) if self._lang == "en" else before + after:
                start, end = min(word.start, focus[0].start), max(word.end, focus[-1].end)
                terms = tuple(near.term for near in focus)
                negations.append(Mention(self.text[start:end], start, end, terms))
        return negations

    def affirmed(self, term: str) -> Word | None:
        """A word with this term in a clause that has nothing like a negation."""
        near = NEAR_NEGATIONS.get(self._lang, ())
        others = (word for word in self.words if word.term != term)
        negated = {w.clause for w in others if self._negates(w) or w.text.lower() in near}
        return next((w for w in self.words if w.term == term and w.clause not in negated), None)

    def _negates(self, word: Word) -> bool:
        return word.term == "n't" or word.text.lower() in NEGATIONS.get(self._lang, ())

    def _opens(self, word: Word) -> bool:
        return _OPENERS.search(self.text[max(word.start - 4, 0) : word.start]) is not None

    def _run(self, word: Word) -> tuple[bool, int]:
        if word.value is not None or word.text == word.text.lower():
            return False, 0
        acronym = len(word.text) > 1 and word.text.isupper()
        ordinary = word.is_stop or word.text.lower() in self._casing.lower
        named = not self._opens(word) and word.text != "I" and not self._negates(word)
        return named or acronym or not ordinary, word.clause

    def _mention(self, first: int, last: int) -> Mention:
        words = self.words[first : last + 1]
        start, end = words[0].start, words[-1].end
        before = self.words[first - 1].term if first else "^"
        after = self.words[last + 1].term if last + 1 < len(self.words) else ""
        terms = tuple(word.term for word in words)
        return Mention(self.text[start:end], start, end, terms, before, after)


def _read_words(text: str, texts: Comparison) -> Iterator[Word]:
    stop_words = language_data(texts.lang).stop_words
    clause = position = 0
    for number in [*find_numbers(text, texts.lang), None]:
        for token in _TOKEN.finditer(text, position, number.start if number else len(text)):
            lower = token[0].lower()
            if lower in _CLAUSE_MARKS:
                clause += 1
            elif token["not"]:
                yield Word(token[0], token.start(), token.end(), "n't", clause, True, None)
            else:
                term = texts.term_of(lower)
                yield Word(
                    token[0], token.start(), token.end(), term, clause, lower in stop_words, None
                )
        if number:
            start, position, value = number
            yield Word(text[start:position], start, position, number.word, clause, False, value)
