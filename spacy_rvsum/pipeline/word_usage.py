"""How Docs use their words: counts, capitals, tags and neighbours, read from arrays."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import ENT_TYPE, ORTH, POS
from spacy.strings import StringStore, get_string_id
from spacy.symbols import AUX, PROPN, VERB
from spacy.tokens import Doc

from ..vocabulary.words import visible, word_type

_CACHED_SPELLINGS = 200_000
_NOUNS_TAKE_CAPITALS = ("de", "lb")
_WITHIN_SENTENCE = frozenset(",;&-/")
_NAME_ENTITIES = frozenset(
    map(get_string_id, ("PERSON", "PER", "ORG", "GPE", "LOC", "NORP", "FAC", "PRODUCT", "MISC"))
)


class Spelling(NamedTuple):
    """A token's text. `word` is empty for punctuation and space."""

    word: str
    capital: bool
    all_capitals: bool
    space: bool
    continues_sentence: bool


class Spellings(dict[int, Spelling]):
    """A bounded cache by ORTH. It holds plain strings, so it outlives a memory zone."""

    def __init__(self, strings: StringStore | dict[int, str]) -> None:
        self.strings = strings

    def __reduce__(self) -> tuple[Any, ...]:
        return Spellings, (self.strings,)

    def __missing__(self, orth: int) -> Spelling:
        if len(self) >= _CACHED_SPELLINGS:
            self.clear()
        text = visible(self.strings[orth])
        word = word_type(text)
        self[orth] = spelling = Spelling(
            word,
            bool(word) and text != text.lower(),
            len(text) > 1 and text.isupper(),
            not text.strip(),
            bool(word) or text in _WITHIN_SENTENCE,
        )
        return spelling


class Usage:
    """The words of some Docs, taken as one text. Positions count tokens through all of them."""

    def __init__(self, docs: Sequence[Doc], spellings: Spellings) -> None:
        self.docs = docs
        self.spellings = spellings
        self.orths = self._column(ORTH)
        self.counts: dict[str, int] = {}
        self.spelled: dict[str, list[int]] = {}
        self.capitals: dict[int, str] = {}
        self._lower_case_tokens = self._upper_case_tokens = 0
        for orth, count in Counter(self.orths).items():
            word, capital, all_capitals, _, _ = spellings[orth]
            if not word:
                continue
            if word in self.counts:
                self.counts[word] += count
                self.spelled[word].append(orth)
            else:
                self.counts[word] = count
                self.spelled[word] = [orth]
            if not capital:
                self._lower_case_tokens += count
            else:
                self.capitals[orth] = word
                self._upper_case_tokens += count * all_capitals

    def positions(self, orths: Collection[int]) -> list[int]:
        if not orths:
            return []
        return list(compress(range(len(self.orths)), map(orths.__contains__, self.orths)))

    def name_positions(self, words: Collection[str], often_names: Collection[str]) -> list[int]:
        """Where these words bear a capital that their place in the sentence does not explain."""
        capitals = {orth for orth, word in self.capitals.items() if word in words}
        positions = self.positions(capitals)
        # A spelling that is a name once is taken for one at the start of a sentence too.
        names = {self.orths[i] for i in positions if self._is_name(i, often_names)}
        return [i for i in positions if self.orths[i] in names]

    def only_verbs(self, words: Iterable[str]) -> set[str]:
        """Those of the words that a tagger took for a verb each time."""
        verbs = set(words) if self._tags else set()
        for i in self.positions({orth for word in verbs for orth in self.spelled[word]}):
            if self._tags[i] not in (VERB, AUX):
                verbs.discard(self.word_at(i))
        return verbs

    def side_by_side(self, words: Collection[str]) -> set[tuple[str, str]]:
        """Pairs of these words with at most two others between them, as in "x, y and the z"."""
        sequence = [word for orth in self.orths if (word := self.spellings[orth].word)]
        return {
            (min(word, later), max(word, later))
            for i, word in enumerate(sequence)
            if word in words
            for later in sequence[i + 1 : i + 4]
            if later in words
        }

    def word_at(self, position: int) -> str:
        return self.spellings[self.orths[position]].word

    def _is_name(self, position: int, often_names: Collection[str]) -> bool:
        spelling = self.spellings[self.orths[position]]
        if self._tags and self._tags[position] == PROPN and position in self._in_names:
            return True
        if spelling.all_capitals:
            return spelling.word in often_names or self._upper_case_tokens < self._lower_case_tokens
        if spelling.word in often_names:
            return True
        if self.docs[0].lang_ in _NOUNS_TAKE_CAPITALS:
            return False
        # Line ends are ignored, so that wrapping changes nothing.
        position -= 1
        while position >= 0 and self.spellings[self.orths[position]].space:
            position -= 1
        return position >= 0 and self.spellings[self.orths[position]].continues_sentence

    @cached_property
    def _tags(self) -> list[int]:
        return self._column(POS) if any(doc.has_annotation(POS) for doc in self.docs) else []

    @cached_property
    def _in_names(self) -> set[int]:
        return {i for i, label in enumerate(self._column(ENT_TYPE)) if label in _NAME_ENTITIES}

    def _column(self, attribute: int) -> list[int]:
        columns = [doc.to_array(attribute) for doc in self.docs]
        return np.concatenate(columns).tolist() if columns else []
