"""How Docs use their words: counts, capitals, tags and neighbours, read from arrays."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from spacy.attrs import ENT_TYPE, IS_LOWER, IS_UPPER, LOWER, ORTH, POS
from spacy.strings import StringStore, get_string_id
from spacy.symbols import AUX, PROPN, VERB
from spacy.tokens import Doc

from .words import visible, word_type

_CACHED_STRINGS = 100_000
_NOUNS_TAKE_CAPITALS = ("de", "lb")
_WITHIN_SENTENCE = frozenset(",;&-/")
_NAME_ENTITIES = frozenset(
    map(get_string_id, ("PERSON", "PER", "ORG", "GPE", "LOC", "NORP", "FAC", "PRODUCT", "MISC"))
)

T = TypeVar("T")


class StringCache(dict[int, T]):
    """A bounded cache of a function of strings, by their ids. It outlives a memory zone."""

    def __init__(self, strings: StringStore | Mapping[int, str], read: Callable[[str], T]) -> None:
        self.strings = strings
        self.read = read

    def __missing__(self, key: int) -> T:
        if len(self) >= _CACHED_STRINGS:
            self.clear()
        self[key] = value = self.read(self.strings[key])
        return value


class Spelling(NamedTuple):
    """A token's text. `word` is empty for punctuation and space."""

    word: str
    capital: bool
    all_capitals: bool
    space: bool
    continues_sentence: bool


def read_spelling(text: str) -> Spelling:
    word, as_typed, text = word_type(text), text, visible(text)
    hides_a_stop = text != as_typed and text.endswith(".")
    capital, all_capitals = text != text.lower(), len(text) > 1 and text.isupper()
    continues = (bool(word) and not hides_a_stop) or text in _WITHIN_SENTENCE
    return Spelling(word, capital, all_capitals, not text.strip(), continues)


class Usage:
    """The words of some Docs, taken as one text. Positions count tokens through all of them.

    Most words of a text have nothing to merge with. Given `kinship`, a number for each lower-case
    form that is equal wherever two could merge, those are left out before Python sees them.

    places: word -> its positions, with words in order of first occurrence.
    """

    def __init__(
        self,
        docs: Sequence[Doc],
        spellings: StringCache[Spelling],
        kinship: StringCache[int] | None = None,
    ) -> None:
        self.docs = docs
        self.spellings = spellings
        self.orths = self._column(ORTH)
        kept = np.arange(len(self.orths)) if kinship is None else self._with_kin(kinship)
        by_orth: dict[int, list[int]] = defaultdict(list)
        for orth, position in zip(self.orths[kept].tolist(), kept.tolist(), strict=True):
            by_orth[orth].append(position)
        self.places: dict[str, list[int]] = {}
        self._capitalized: list[tuple[Spelling, list[int]]] = []
        for orth, positions in by_orth.items():
            spelling = spellings[orth]
            if word := spelling.word:
                earlier = self.places.get(word)
                self.places[word] = earlier + positions if earlier else positions
                if spelling.capital:
                    self._capitalized.append((spelling, positions))
        self.counts = dict(zip(self.places, map(len, self.places.values()), strict=True))

    def names(self, often: Collection[str], never: Collection[str]) -> dict[str, set[int]]:
        """Word -> where it bears a capital that its place in the sentence does not explain.

        A spelling that is a name once is taken for one at the start of a sentence too.
        """
        names: dict[str, set[int]] = {}
        for spelling, positions in self._capitalized:
            if spelling.word in never:
                continue
            if spelling.word in often or self._is_name(spelling, positions):
                names.setdefault(spelling.word, set()).update(positions)
        return names

    def only_verbs(self, words: Iterable[str]) -> set[str]:
        """Those of the words that a tagger took for a verb each time."""
        tags = self._tags
        if not tags:
            return set()
        return {word for word in words if all(tags[i] in (VERB, AUX) for i in self.places[word])}

    def side_by_side(self, word: str, other: str) -> bool:
        """Whether they come with at most two words between them, as in "x, and the y"."""
        a, b = (np.sort(self._word_numbers[self.places[each]]) for each in (word, other))
        return bool((np.searchsorted(b, a + 3, "right") > np.searchsorted(b, a - 3)).any())

    def _with_kin(self, kinship: StringCache[int]) -> np.ndarray:
        forms, form_at = np.unique(self._column(LOWER), return_inverse=True)
        kin = np.fromiter(map(kinship.__getitem__, forms.tolist()), np.int64, len(forms))
        order = kin.argsort()
        ordered = kin[order]
        pairs = (ordered[1:] == ordered[:-1]).nonzero()[0]
        has_kin = np.zeros(len(forms), dtype=bool)
        has_kin[order[pairs]] = has_kin[order[pairs + 1]] = True
        return has_kin[form_at].nonzero()[0]

    def _is_name(self, spelling: Spelling, positions: list[int]) -> bool:
        if self._tags and not self._tagged_names.isdisjoint(positions):
            return True
        if spelling.all_capitals:
            return self._mostly_lower_case
        nouns_too = self.docs[0].lang_ in _NOUNS_TAKE_CAPITALS
        return not nouns_too and any(map(self._is_inside_sentence, positions))

    def _is_inside_sentence(self, position: int) -> bool:
        """Line ends are ignored, so that wrapping changes nothing."""
        for earlier in range(position - 1, -1, -1):
            spelling = self.spellings[self.orths.item(earlier)]
            if not spelling.space:
                return spelling.continues_sentence
        return False

    @cached_property
    def _mostly_lower_case(self) -> bool:
        return bool(self._column(IS_LOWER).sum() > self._column(IS_UPPER).sum())

    @cached_property
    def _word_numbers(self) -> np.ndarray:
        return np.cumsum([bool(self.spellings[orth].word) for orth in self.orths.tolist()])

    @cached_property
    def _tags(self) -> list[int]:
        return self._column(POS).tolist() if is_tagged(self.docs) else []

    @cached_property
    def _tagged_names(self) -> set[int]:
        labelled = enumerate(zip(self._tags, self._column(ENT_TYPE).tolist(), strict=True))
        return {i for i, (tag, label) in labelled if tag == PROPN and label in _NAME_ENTITIES}

    def _column(self, attribute: int) -> np.ndarray:
        columns = [doc.to_array(attribute) for doc in self.docs]
        return (
            columns[0] if len(columns) == 1 else np.concatenate([np.zeros(0, np.uint64), *columns])
        )


def is_tagged(docs: Sequence[Doc]) -> bool:
    """Judged by the first tokens, since Doc.has_annotation reads all of an untagged Doc."""
    return any(len(doc) and doc[0].pos for doc in docs)
