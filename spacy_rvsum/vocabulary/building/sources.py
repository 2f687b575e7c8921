"""The public data that the tables are built from."""

from collections import Counter
from functools import cache
from typing import Any

import numpy as np
import spacy
from spacy.vocab import Vocab

from ...errors import InputError
from ..lemma_tables import read_lookups
from ..vectors import VectorTable
from ..words import normalize

MODELS = {"en": "en_core_web_lg", "fr": "fr_core_news_md"}
# The share of running text below which a vector is too noisy to link its word.
COMMON = 2e-8


@cache
def model_vocab(lang: str) -> Vocab:
    if not spacy.util.is_package(MODELS[lang]):
        raise InputError(f"This table is built from: python -m spacy download {MODELS[lang]}")
    return spacy.load(MODELS[lang]).vocab


@cache
def source_vectors(lang: str) -> VectorTable:
    vocab = model_vocab(lang)
    if lang == "en":
        return VectorTable.from_pipeline(vocab)
    # The French table is pruned, and the first key of each row is its owner.
    owners: dict[int, str] = {}
    for key, row in vocab.vectors.key2row.items():
        owners.setdefault(row, vocab.strings[key])
    return VectorTable.from_keys(list(owners.values()), vocab.vectors.data[list(owners)])


@cache
def english_probabilities() -> dict[str, float]:
    """Each spelling's probability, case kept."""
    logs = read_lookups("en", "lexeme_prob")
    return dict(zip(logs, np.exp(list(logs.values())).tolist(), strict=True))


@cache
def frequencies(lang: str) -> Counter[str]:
    """Each word's share of running text. French has only ranks, so it follows Zipf's law."""
    shares: Any = Counter()
    if lang == "en":
        for spelling, probability in english_probabilities().items():
            shares[normalize(spelling)] += probability
    else:
        vocab = model_vocab(lang)
        for rank, key in enumerate(vocab.vectors.key2row, 1):
            shares[normalize(vocab.strings[key])] += 0.1 / rank
    return shares


def nltk_corpus(name: str) -> Any:
    import nltk.corpus

    corpus = getattr(nltk.corpus, name)
    try:
        corpus.ensure_loaded()
    except LookupError as error:
        raise InputError(
            "The tables are built from: python -m nltk.downloader wordnet omw-1.4 semcor"
        ) from error
    return corpus


class Space:
    """Cosines between words, or None where one has no vector."""

    def __init__(self, vectors: VectorTable) -> None:
        self.vectors = vectors

    def __contains__(self, word: str) -> bool:
        return word in self.vectors.rows

    def cosine(self, word: str, other: str) -> float | None:
        if word not in self or other not in self:
            return None
        a, b = (self.vectors.matrix[self.vectors.rows[w]] for w in (word, other))
        return float(a @ b / (np.sqrt((a @ a) * (b @ b)) or 1))
