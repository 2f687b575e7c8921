"""The unigrams and bigrams of a text, which are what a summary is scored on."""

from dataclasses import dataclass
from zlib import crc32

import numpy as np

from ...text.terms import Terms

_MIX = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Grams:
    """Occurrences are sorted by gram, and within a gram by position."""

    left: np.ndarray  # by gram: its first term
    right: np.ndarray  # by gram: its last term, which for a unigram is the same
    keys: np.ndarray  # by gram: a hash that is the same in every text
    starts: np.ndarray  # by gram: its first occurrence
    counts: np.ndarray  # by gram
    unigrams: int  # gram ids below this are term ids; the rest are bigrams
    gram: np.ndarray  # by occurrence
    position: np.ndarray  # by occurrence: where its first word stands
    unit: np.ndarray  # by occurrence
    at: np.ndarray  # (2, positions): the unigram and the bigram that start there, or -1

    def in_units(self, units: np.ndarray, offsets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Every occurrence in `units`: which of them holds it, and its gram."""
        lengths = offsets[units + 1] - offsets[units]
        row = np.arange(len(units)).repeat(lengths)
        positions = np.arange(len(row)) + (offsets[units + 1] - lengths.cumsum())[row]
        gram = self.at.take(positions, axis=1).ravel()
        exists = gram >= 0
        return np.concatenate([row, row])[exists], gram[exists]


def find_grams(terms: Terms) -> Grams:
    ids, size = terms.ids, len(terms.words)
    paired = np.flatnonzero(terms.passage[1:] == terms.passage[:-1])
    codes = np.concatenate([ids, (ids[paired] + 1) * size + ids[paired + 1]]).view(np.uint64)
    # One plain sort of (code, position) packed in 64 bits is several times faster than argsort.
    shift = np.uint64(len(ids).bit_length())
    packed = codes << shift | np.concatenate([np.arange(len(ids)), paired]).view(np.uint64)
    packed[: len(ids)].sort()
    packed[len(ids) :].sort()
    codes = packed >> shift
    position = (packed - (codes << shift)).view(np.int64)

    is_new = np.ones(len(codes) + 1, dtype=bool)
    np.not_equal(codes[1:], codes[:-1], out=is_new[1:-1])
    bounds = np.flatnonzero(is_new)
    starts, counts = bounds[:-1], bounds[1:] - bounds[:-1]
    first = position[starts]
    left = ids[first]
    right = left.copy()
    right[size:] = ids[first[size:] + 1]

    hashes = np.fromiter(map(crc32, " ".join(terms.words).encode().split()), np.uint64, size)
    keys = hashes[left] * _MIX
    keys[size:] = (keys[size:] + hashes[right[size:]]) * _MIX
    gram = np.arange(len(starts)).repeat(counts)
    at = np.full((2, len(ids)), -1)
    at[0] = ids
    at[1][position[len(ids) :]] = gram[len(ids) :]
    return Grams(
        left, right, keys, starts, counts, size, gram, position, terms.passage[position], at
    )
