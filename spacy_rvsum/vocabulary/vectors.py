"""Word vectors, from a pipeline or imported."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from spacy.vocab import Vocab

from ..errors import InputError
from .storage import pack
from .vector_files import read_vector_file
from .words import normalize, visible

# Case variants give a full table two or three keys a row. Pruned tables have 25 and more.
_MOST_KEYS_PER_ROW = 4


class WordVectors:
    """Vectors by word, whatever its case."""

    def lookup(self, words: Sequence[str]) -> np.ndarray:
        """A float32 row a word, with zeros for unknown words."""
        raise NotImplementedError

    @staticmethod
    def from_vocab(vocab: Vocab) -> "WordVectors":
        if not vocab.vectors.size:
            raise InputError(
                "This pipeline has no word vectors. Load one that has (such as en_core_web_lg), or "
                "give vocab_reducer a word2vec or GloVe file: config={'vectors': 'vectors.bin'}."
            )
        return _PipelineVectors(vocab)


class _PipelineVectors(WordVectors):
    def __init__(self, vocab: Vocab) -> None:
        self.vectors = vocab.vectors

    def lookup(self, words: Sequence[str]) -> np.ndarray:
        if self.vectors.mode == "floret" and len(words):
            return np.asarray(self.vectors.get_batch(list(words)), dtype=np.float32)
        return _take(self.vectors.data, [self._row(visible(word)) for word in words])

    def _row(self, word: str) -> int:
        spellings = (word, word.lower(), word.capitalize(), word.upper())
        return next((row for key in spellings if (row := self.vectors.find(key=key)) >= 0), -1)


class VectorTable(WordVectors):
    """A lexicon of word types: `rows` maps each to its own row of `matrix`."""

    def __init__(self, rows: dict[str, int], matrix: np.ndarray) -> None:
        self.rows = rows
        self.matrix = matrix

    def lookup(self, words: Sequence[str]) -> np.ndarray:
        return _take(self.matrix, [self.rows.get(normalize(word), -1) for word in words])

    @classmethod
    def from_keys(cls, keys: Sequence[str], matrix: np.ndarray) -> "VectorTable":
        """Of a word's case variants, keep the lower-case one, else the first."""
        rows: dict[str, int] = {}
        for row, key in enumerate(keys):
            word = normalize(key)
            if word not in rows or (key == word and keys[rows[word]] != word):
                rows[word] = row
        return cls(rows, np.asarray(matrix, dtype=np.float32))

    @classmethod
    def from_pipeline(cls, vocab: Vocab) -> "VectorTable":
        """The pipeline's words, less any that share a row with a different word."""
        owners: dict[int, str] = {}
        rows: dict[str, int] = {}
        shared = set()
        strings = vocab.strings
        for key, row in vocab.vectors.key2row.items():
            if key in strings:
                text = strings[key]
                word = normalize(text)
                if owners.setdefault(row, word) != word:
                    shared.add(row)
                if text == word or word not in rows:
                    rows[word] = row
        own = {word: row for word, row in rows.items() if row not in shared}
        return cls(own, np.asarray(vocab.vectors.data))

    def to_bytes(self) -> bytes:
        return pack(list(self.rows), compress=False, matrix=self.matrix[list(self.rows.values())])


def why_unfit(vocab: Vocab) -> str | None:
    """Why a pipeline's vectors can't tell a word's nearest words, or None where they can."""
    vectors = vocab.vectors
    if not vectors.size:
        return "the pipeline has no word vectors"
    if vectors.mode == "floret":
        return "floret vectors have no list of words to search"
    if vectors.n_keys > _MOST_KEYS_PER_ROW * len(vectors):
        return f"its vectors are pruned: {vectors.n_keys:,} words share {len(vectors):,} rows"
    return None


def load_vectors(source: Any) -> VectorTable:
    """Import a word2vec or GloVe file (binary or text, gzipped or not) or gensim KeyedVectors."""
    if isinstance(source, str | PathLike):
        return VectorTable.from_keys(*read_vector_file(Path(source).expanduser()))
    if hasattr(source, "index_to_key"):
        return VectorTable.from_keys([str(key) for key in source.index_to_key], source.vectors)
    raise InputError(
        f"Can't take vectors from a {type(source).__name__}. Give the path of a word2vec or GloVe "
        "file, or gensim KeyedVectors (a Word2Vec model's `.wv`)."
    )


def _take(matrix: np.ndarray, rows: list[int]) -> np.ndarray:
    indices = np.array(rows, dtype=np.intp)
    taken = np.asarray(matrix[indices], dtype=np.float32)
    taken[indices < 0] = 0
    return taken
