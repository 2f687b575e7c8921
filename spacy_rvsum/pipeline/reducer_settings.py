"""Checks of the reducer's settings, and the choice of its source of nearest words."""

from collections.abc import Sequence
from pathlib import Path

from spacy.vocab import Vocab

from ..errors import InputError
from ..vocabulary.lexicon import Lexicon
from ..vocabulary.neighbours import (
    BUNDLED_LANGUAGES,
    Neighbours,
    VectorSearch,
    bundled_neighbours,
    neighbours_from_bytes,
)
from ..vocabulary.vectors import VectorTable, load_vectors, why_unfit
from ..vocabulary.words import normalize

NAMED_SOURCES = ("auto", "pipeline", "bundled")
_SOURCES = "Choose from: 'auto', 'pipeline', 'bundled', or the path of a file of vectors."


def check_settings(vectors: object, n: object, guards: object) -> None:
    if not isinstance(vectors, str):
        raise InputError(f"Unknown vectors {vectors!r}. {_SOURCES}")
    if n is not None and (type(n) is not int or n < 0):
        raise InputError(f"n is a number of nearest words: 0, 1, 2 and so on, not {n!r}.")
    if not isinstance(guards, bool):
        raise InputError(f"guards is True or False, not {guards!r}.")


def read_words(setting: str, words: object) -> list[str]:
    if not isinstance(words, list | tuple):
        raise InputError(f"{setting} takes a list of words, such as ['a', 'b'], not {words!r}.")
    for word in words:
        if not isinstance(word, str) or len(word.split()) != 1:
            raise InputError(f"{setting} takes single words, not {word!r}.")
    return [normalize(word.strip()) for word in words]


def read_own_groups(groups: Sequence[Sequence[str]], protected: frozenset[str]) -> dict[str, int]:
    """Each listed word -> the number of its group."""
    if not isinstance(groups, list | tuple):
        raise InputError(f"groups takes lists of words, such as [['bug', 'flaw']], not {groups!r}.")
    numbers: dict[str, int] = {}
    for number, group in enumerate(groups):
        for word in read_words("Each of groups", group):
            if word in protected:
                raise InputError(f"{word!r} is in both protect and groups. Remove it from one.")
            if numbers.setdefault(word, number) != number:
                raise InputError(f"{word!r} is in two groups. Join them, or remove it from one.")
    return numbers


def import_source(path: str) -> Neighbours:
    file = Path(path).expanduser()
    if not file.is_file():
        raise InputError(f"Unknown vectors {path!r}: there is no such file. {_SOURCES}")
    if file.suffix == ".npz":
        return neighbours_from_bytes(file.read_bytes())
    return VectorSearch(load_vectors(file))


def named_source(name: str, vocab: Vocab, lexicon: Lexicon, guards: bool) -> Neighbours | None:
    """None where there is nothing to search, or where the lexicon already holds the result."""
    unfit = why_unfit(vocab)
    if name == "pipeline" and unfit:
        raise InputError(
            f"vectors='pipeline' can't be used: {unfit}. Choose 'auto' or 'bundled', give the "
            "path of a file of vectors, or load a pipeline such as en_core_web_lg."
        )
    if name == "bundled" and vocab.lang not in BUNDLED_LANGUAGES:
        raise InputError(
            f"vectors='bundled' has no table for {vocab.lang!r}, only for 'en' and 'fr'. "
            "Choose 'auto' or 'pipeline', or give the path of a file of vectors."
        )
    if name == "bundled" or unfit:
        needed = not guards and vocab.lang in BUNDLED_LANGUAGES
        return bundled_neighbours(vocab.lang) if needed else None
    nothing_to_confirm = not lexicon.synonyms or vocab.vectors.shape == lexicon.source_shape
    if name == "auto" and guards and nothing_to_confirm:
        return None
    return VectorSearch(VectorTable.from_pipeline(vocab))
