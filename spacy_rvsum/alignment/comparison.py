"""Two texts, in the forms that similarities and matching read."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..text.stems import stemmer
from ..text.terms import Terms, find_terms
from ..text.words import SEPARATOR
from .index import Index, index_grams
from .numbers import respell_numbers

# Tuned on the Wikipedia train and dev splits. A content word weighs 1.
STOP_WORD_WEIGHT = 0.2
PAIR_WEIGHT = 0.5
_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Comparison:
    """Each `Terms` here numbers the passages first, and then the statements."""

    passages: Sequence[str]
    statements: Sequence[str]
    lang: str
    find_groups: Callable[[], Mapping[str, Sequence[str]]]
    lookup_vectors: Callable[[Sequence[str]], np.ndarray]

    @cached_property
    def words(self) -> Terms:
        """Lower-case words as they are written."""
        return find_terms([*self.passages, *self.statements], self.lang)

    @cached_property
    def stems(self) -> Terms:
        """Words as ROUGE counts them."""
        return _merge(self.words, self._stem)

    @cached_property
    def terms(self) -> Terms:
        """Words over the reduced vocabulary, stemmed and without accents, and numbers by value."""
        texts = respell_numbers(SEPARATOR.join([*self.passages, *self.statements]), self.lang)
        return _merge(find_terms(texts.split(SEPARATOR), self.lang), self.term_of)

    def term_of(self, word: str) -> str:
        """The term of a lower-case word."""
        stem = self._stem(self._canonical.get(word, word))
        return stem if stem.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", stem))

    @cached_property
    def grams(self) -> tuple[Index, np.ndarray]:
        """An index of the terms and their pairs, and the weight of each."""
        index, pairs = index_grams(self.terms, len(self.passages))
        single = np.where(self.terms.is_stop, STOP_WORD_WEIGHT, 1.0)
        weights = np.concatenate([single, PAIR_WEIGHT * single[pairs].mean(axis=1)])
        rarity = 1 + np.log((len(self.passages) + 1) / np.maximum(index.frequency, 1))
        return index, np.resize(weights, index.size) * rarity

    @cached_property
    def is_plain(self) -> np.ndarray:
        """By term: whether it is a content word that is ever written in lower case."""
        lower = np.bincount(
            self.terms.ids[~self.terms.capitalized], minlength=len(self.terms.words)
        )
        return (lower > 0) & ~self.terms.is_stop

    @cached_property
    def _canonical(self) -> dict[str, str]:
        return {word: head for head, words in self.find_groups().items() for word in words}

    @cached_property
    def _stem(self) -> Callable[[str], str]:
        return stemmer(self.lang) or str


def _merge(terms: Terms, key: Callable[[str], str]) -> Terms:
    """Make one term of the words with the same key. It is a stop word only if they all are."""
    numbers: dict[str, int] = {}
    merged = np.array([numbers.setdefault(key(word), len(numbers)) for word in terms.words], int)
    is_stop = np.ones(len(numbers), bool)
    is_stop[merged[~terms.is_stop]] = False
    return replace(terms, words=list(numbers), is_stop=is_stop, ids=merged[terms.ids])
