"""Word types, and groups of them."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping

Groups = dict[str, list[str]]

_LONGEST_WORD = 100
_PUNCTUATION = ".\"'“”‘’«»()[]"
# Byte order marks, soft hyphens, zero-width spaces and word joiners, direction marks.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u00ad\u200b\u2060\u200e\u200f"))


def visible(text: str) -> str:
    """The text as a reader sees it: composed accents, and no invisible marks."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE))


def normalize(text: str) -> str:
    """The word type of a token: lower case, NFC."""
    return visible(text.lower())


def word_type(text: str) -> str:
    """A token's word, or "" for punctuation, space and runs too long to be words."""
    is_word = len(text) <= _LONGEST_WORD and (text.isalnum() or any(map(str.isalnum, text)))
    if not is_word:
        return ""
    # spaCy leaves a stop or a quote attached where it touches a combining or invisible mark.
    return normalize(text) if visible(text) == text else normalize(text).strip(_PUNCTUATION)


def most_frequent(words: Iterable[str], counts: Mapping[str, int]) -> str:
    """Ties go to the first in alphabetical order."""
    return max(sorted(words), key=counts.__getitem__)


def name_groups(groups: Iterable[Collection[str]], counts: Mapping[str, int]) -> Groups:
    """Each group's most frequent word -> its other words. Lone words are left out."""
    named = {}
    for group in groups:
        if len(group) > 1:
            words = sorted(group)
            canonical = most_frequent(words, counts)
            words.remove(canonical)
            named[canonical] = words
    return named


def compression(groups: Groups, vocabulary_size: int) -> float:
    """The share of a text's distinct words that the groups remove."""
    return sum(map(len, groups.values())) / max(vocabulary_size, 1)
