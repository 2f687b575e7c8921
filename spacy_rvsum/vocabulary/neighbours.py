"""Each word's nearest words by cosine: searched in vectors, or read from a table."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError
from .storage import pack, unpack
from .vectors import VectorTable

BUNDLED_LANGUAGES = ("en", "fr")

_BLOCK = 4096
_BATCH = 2048
_CACHED_NEIGHBOURS = 300_000
# The same cosine, from matrix products of two shapes, differs in its last bits.
_ROUNDING = 1e-5

Nearest = dict[str, list[str]]


class NeighbourTable:
    """`neighbours[i]` holds the indices of the words nearest to `words[i]`, nearest first, and -1
    where there is none."""

    def __init__(self, words: list[str], neighbours: np.ndarray) -> None:
        self.words = words
        self.neighbours = neighbours
        self.rows = {word: row for row, word in enumerate(words)}

    def check_depth(self, n: int) -> None:
        if n > (depth := self.neighbours.shape[1]):
            raise InputError(
                f"n={n} is more than the {depth} neighbours a word that this table holds. "
                "Lower n, or use full vectors."
            )

    def nearest(self, words: Collection[str], among: Collection[str], n: int) -> Nearest:
        """For each word, those of its `n` nearest in the whole lexicon that are in `among`."""
        known = [word for word in words if word in self.rows]
        found = self.neighbours[[self.rows[word] for word in known], :n].tolist()
        return {
            word: [near for row in rows if row >= 0 and (near := self.words[row]) in among]
            for word, rows in zip(known, found, strict=True)
        }

    def restricted(self, words: Collection[str]) -> "NeighbourTable":
        """A table is as quick to read whole."""
        return self

    def to_bytes(self) -> bytes:
        return pack(self.words, compress=True, neighbours=self.neighbours.astype(np.int32))


class _Progress(NamedTuple):
    """A word's best neighbours among the first `scanned` rows."""

    scanned: int
    rows: np.ndarray
    cosines: np.ndarray


class VectorSearch:
    """Exact search, which leaves a word as soon as `n` others are nearer than any of the text's.

    What it found is cached, and a later text resumes from there. Ties go to the earlier row.
    """

    def __init__(self, vectors: VectorTable) -> None:
        self.vectors = vectors
        self._words = {row: word for word, row in vectors.rows.items()}
        norms = np.sqrt(np.einsum("ij,ij->i", vectors.matrix, vectors.matrix))
        self._usable = np.zeros(len(norms), dtype=bool)
        self._usable[list(self._words)] = True
        self._usable &= norms > 0
        self._scale = np.divide(1, norms, out=np.zeros_like(norms), where=self._usable)
        self._cache: dict[int, dict[int, _Progress]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return VectorSearch, (self.vectors,)

    @cached_property
    def rows(self) -> dict[str, int]:
        usable = self._usable.tolist()
        return {word: row for word, row in self.vectors.rows.items() if usable[row]}

    def check_depth(self, n: int) -> None:
        """Vectors give any number of neighbours."""

    def nearest(self, words: Collection[str], among: Collection[str], n: int) -> Nearest:
        """For each word, those of its `n` nearest in the whole lexicon that are in `among`."""
        queries, wanted = self._find(words), self._find(among)
        n = min(n, len(self._words))
        nearest: Nearest = {}
        if not (n and len(wanted)):
            return nearest
        for start in range(0, len(queries), _BATCH):
            batch = queries[start : start + _BATCH]
            found = self._resume(batch, n, self._best_cosines(batch, wanted) + _ROUNDING)
            for query, rows in zip(batch.tolist(), found.tolist(), strict=True):
                near = (self._words[row] for row in rows if row >= 0)
                nearest[self._words[query]] = [word for word in near if word in among]
        return nearest

    def restricted(self, words: Collection[str]) -> "VectorSearch":
        """A search among these words alone."""
        rows = np.sort(self._find(words))
        known = [self._words[row] for row in rows.tolist()]
        return VectorSearch(VectorTable.from_keys(known, self.vectors.matrix[rows]))

    def tabulate(
        self, words: Iterable[str], n: int, advance: Callable[[], None] = lambda: None
    ) -> NeighbourTable:
        """The table of these words' `n` nearest. `advance` is called once a word."""
        queries = self._find(words)
        found = np.full((len(queries), n), -1)
        for start in range(0, len(queries), _BATCH):
            batch, rows = queries[start : start + _BATCH], found[start : start + _BATCH]
            cosines = np.full(rows.shape, -np.inf, dtype=np.float32)
            self._scan(batch, np.zeros_like(batch), rows, cosines, np.full(len(batch), np.inf))
            for _ in batch:
                advance()
        # A neighbour that is not listed holds its place, so that those after it keep their rank.
        index = np.full(len(self._usable) + 1, -1)
        index[queries] = np.arange(len(queries))
        return NeighbourTable([self._words[row] for row in queries.tolist()], index[found])

    def _find(self, words: Iterable[str]) -> np.ndarray:
        rows = np.array([self.vectors.rows.get(word, -1) for word in words], dtype=np.intp)
        return rows[(rows >= 0) & self._usable[rows]] if len(self._usable) else rows[:0]

    def _unit(self, rows: np.ndarray | slice) -> np.ndarray:
        return self.vectors.matrix[rows] * self._scale[rows, None]

    def _best_cosines(self, queries: np.ndarray, wanted: np.ndarray) -> np.ndarray:
        best = np.full(len(queries), -np.inf, dtype=np.float32)
        for start in range(0, len(wanted), _BLOCK):
            block = wanted[start : start + _BLOCK]
            cosines = self._unit(queries) @ self._unit(block).T
            cosines[queries[:, None] == block] = -np.inf
            best = np.maximum(best, cosines.max(axis=1))
        return best

    def _resume(self, queries: np.ndarray, n: int, enough: np.ndarray) -> np.ndarray:
        known = self._cache.setdefault(n, {})
        fresh = _Progress(0, np.full(n, -1), np.full(n, -np.inf, dtype=np.float32))
        states = [known.get(query, fresh) for query in queries.tolist()]
        scanned, rows, cosines = map(np.array, zip(*states, strict=True))
        self._scan(queries, scanned, rows, cosines, enough)
        if len(known) * max(n, 5) > _CACHED_NEIGHBOURS:
            known.clear()
        for i, query in enumerate(queries.tolist()):
            known[query] = _Progress(scanned[i], rows[i].copy(), cosines[i].copy())
        return rows

    def _scan(
        self,
        queries: np.ndarray,
        scanned: np.ndarray,
        rows: np.ndarray,
        cosines: np.ndarray,
        enough: np.ndarray,
    ) -> None:
        """Update each query's best `rows` and `cosines` in place, until the worst is `enough`."""
        units = self._unit(queries)
        for start in range(int(scanned.min()), len(self._usable), _BLOCK):
            active = np.flatnonzero((scanned == start) & (cosines[:, -1] <= enough))
            if not len(active):
                continue
            block = slice(start, start + _BLOCK)
            found = units[active] @ self.vectors.matrix[block].T
            found *= self._scale[block]
            found[:, ~self._usable[block]] = -np.inf
            inside = np.flatnonzero((queries[active] >= start) & (queries[active] < block.stop))
            found[inside, queries[active][inside] - start] = -np.inf
            better = found.max(axis=1) > cosines[active, -1]
            _keep_best(rows, cosines, active[better], found[better], start)
            scanned[active] = block.stop


def _keep_best(
    rows: np.ndarray, cosines: np.ndarray, queries: np.ndarray, found: np.ndarray, start: int
) -> None:
    """Move each query's best new cosine into its sorted list, for as long as it belongs there."""
    while len(queries):
        columns = found.argmax(axis=1)
        best = found[np.arange(len(queries)), columns]
        found[np.arange(len(queries)), columns] = -np.inf
        better = best > cosines[queries, -1]
        if not better.all():
            queries, found = queries[better], found[better]
        rows[queries, -1], cosines[queries, -1] = columns[better] + start, best[better]
        order = np.argsort(-cosines[queries], axis=1, kind="stable")
        rows[queries] = np.take_along_axis(rows[queries], order, axis=1)
        cosines[queries] = np.take_along_axis(cosines[queries], order, axis=1)


Neighbours = NeighbourTable | VectorSearch


def neighbours_from_bytes(data: bytes) -> Neighbours:
    words, arrays = unpack(data)
    if "neighbours" in arrays:
        return NeighbourTable(words, arrays["neighbours"])
    return VectorSearch(VectorTable.from_keys(words, arrays["matrix"]))


def neighbours_to_bytes(source: Neighbours) -> bytes:
    return (source.vectors if isinstance(source, VectorSearch) else source).to_bytes()


@cache
def bundled_neighbours(lang: str) -> Neighbours:
    path = files("spacy_rvsum") / "data" / f"neighbours-{lang}.npz"
    return neighbours_from_bytes(path.read_bytes())
