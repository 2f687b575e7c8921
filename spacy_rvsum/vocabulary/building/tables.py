"""The two bundled tables of a language."""

from collections.abc import Callable

from ..lexicon import Lexicon
from ..neighbours import NeighbourTable, VectorSearch
from .candidates import near_pairs
from .english_families import english_families
from .english_forms import dictionary
from .french_families import french_families
from .senses import english_senses, french_senses, wolf
from .sources import COMMON, frequencies, model_vocab, source_vectors
from .synonyms import vet

_LISTED_WORDS = 80_000
_NEIGHBOURS = 10


def listed_words(lang: str) -> list[str]:
    frequency = frequencies(lang)
    words = (word for word in source_vectors(lang).rows if any(map(str.isalnum, word)))
    return sorted(words, key=lambda word: (-frequency[word], word))[:_LISTED_WORDS]


def build_neighbours(lang: str, advance: Callable[[], None]) -> NeighbourTable:
    """The commonest words' nearest words in the whole of the model's lexicon."""
    return VectorSearch(source_vectors(lang)).tabulate(listed_words(lang), _NEIGHBOURS, advance)


def build_lexicon(lang: str) -> Lexicon:
    if lang == "en":
        found, entries, senses = english_families(), list(dictionary()), english_senses
    else:
        found, entries, senses = french_families(), list(wolf()), french_senses
    words = [
        word
        for word in sorted(entries)
        if found.families.get(word) == word and word not in found.homographs
        if len(word) > 2 and word in source_vectors(lang).rows and frequencies(lang)[word] > COMMON
    ]
    synonyms, refusals = vet(list(near_pairs(lang, words, senses)), lang)
    return Lexicon(
        families=found.families,
        synonyms=synonyms,
        refusals=refusals,
        verb_forms=frozenset(found.verb_forms),
        verb_readings=found.verb_readings,
        names=frozenset(found.names),
        never_names=frozenset(found.never_names),
        source_shape=model_vocab(lang).vectors.shape,
    )
