"""The network that gives each candidate a probability for each role, and its file."""

from dataclasses import dataclass, fields
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import IO

import numpy as np

from ..archives import load_arrays
from .features import PATTERNS, TEMPLATES, Columns, conjoin

CORE_ROLES = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4")
_MODIFIERS = ("TMP", "LOC", "MNR", "CAU", "PRP", "DIR", "EXT", "ADV", "DIS", "MOD", "NEG")
# The network's classes. The first is "no argument".
ROLES = ("", *CORE_ROLES, *(f"ARGM-{name}" for name in _MODIFIERS))
BUNDLED = Path(__file__).parents[1] / "data" / "roles.npz"
FORMAT_VERSION = 1
_ROWS_IN_CACHE = 32
_ROWS_A_BLOCK = 4096


class Table:
    """A row of numbers for each known key, and zeros for any other."""

    def __init__(self, keys: np.ndarray, rows: np.ndarray) -> None:
        """`keys` are as `shorten` makes them. Of two that share a bucket, the first stays."""
        self.keys = np.append(np.uint32(0), keys)
        self.rows = np.vstack([np.zeros((1, rows.shape[1])), rows], dtype=np.float32)
        # One probe is several times as fast as a binary search, for the loss of a rare key in 100.
        self._shift = 32 - min(len(self.keys).bit_length() + 5, 22)
        self._buckets = np.zeros(1 << (32 - self._shift), dtype=np.int32)
        buckets, first = np.unique(keys >> self._shift, return_index=True)
        self._buckets[buckets] = first + 1

    @staticmethod
    def shorten(keys: np.ndarray) -> np.ndarray:
        return (keys >> np.uint64(32)).astype(np.uint32)

    def find(self, keys: np.ndarray) -> np.ndarray:
        short = self.shorten(keys)
        found = self._buckets.take(short >> self._shift)
        return found * (self.keys.take(found) == short)

    def __getitem__(self, keys: np.ndarray) -> np.ndarray:
        return self.rows.take(self.find(keys), axis=0)


@dataclass
class Layers:
    """Dense weights. The last row of each matrix is its bias."""

    inputs: np.ndarray
    own: np.ndarray
    sisters: np.ndarray
    output: np.ndarray


@dataclass
class RoleModel:
    features: Table  # a learnt vector for each value of TEMPLATES
    patterns: Table  # counts of roles for each value of PATTERNS
    words: Table  # word vectors
    layers: Layers

    def predict(self, columns: Columns, owners: np.ndarray) -> np.ndarray:
        """Probabilities, shaped (candidates, ROLES)."""
        # A long Doc goes in blocks of whole clauses, which keeps the arrays small.
        starts = np.searchsorted(owners, owners[::_ROWS_A_BLOCK]).tolist()
        blocks = [slice(start, stop) for start, stop in pairwise([*starts, len(owners)])]
        return np.vstack(
            [
                self._predict(
                    {name: values[rows] for name, values in columns.items()}, owners[rows]
                )
                for rows in blocks
            ]
        )

    def _predict(self, columns: Columns, owners: np.ndarray) -> np.ndarray:
        counts = self.patterns[conjoin(columns, PATTERNS)]
        found = self.features.find(conjoin(columns, TEMPLATES))
        return self.forward(found, self.dense_inputs(columns, counts), owners)[-1]

    def dense_inputs(self, columns: Columns, counts: np.ndarray) -> np.ndarray:
        shares = counts / (counts @ np.ones((counts.shape[2], 1), dtype=np.float32) + 1)
        return np.hstack([*shares, self.words[columns["verb"]], self.words[columns["word"]]])

    def forward(
        self, found: np.ndarray, dense: np.ndarray, owners: np.ndarray, keep: np.ndarray | int = 1
    ) -> tuple[np.ndarray, ...]:
        """Every layer's activations. `keep` is the mask of dropout.

        first = relu(sum of feature vectors + dense W)
        second = relu(first W + (sum of `first` over the clause's other candidates) W)
        """
        first = _affine(dense, self.layers.inputs)
        for start in range(0, len(first), _ROWS_IN_CACHE):
            rows = slice(start, start + _ROWS_IN_CACHE)
            vectors = self.features.rows.take(found[:, rows], axis=0)
            vectors[0] += first[rows]
            first[rows] = vectors.sum(axis=0)
        first = np.maximum(first, 0) * keep
        others = sum_of_sisters(first, owners)
        second = np.maximum(
            _affine(first, self.layers.own) + _affine(others, self.layers.sisters), 0
        )
        scores = _affine(second, self.layers.output)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return first, others, second, odds / odds.sum(axis=1, keepdims=True)

    def save(self, file: IO[bytes]) -> None:
        arrays = {"version": np.array(FORMAT_VERSION), **vars(self.layers)}
        for name in ("features", "patterns", "words"):
            table = getattr(self, name)
            # Counts are whole numbers already. Vectors lose nothing that matters at 6 bits.
            scale = 1.0 if name == "patterns" else np.abs(table.rows).max() / 31
            arrays[f"{name}_keys"] = table.keys[1:]
            arrays[f"{name}_rows"] = np.rint(table.rows[1:] / scale).astype(np.int8)
            arrays[f"{name}_scale"] = np.array(scale, dtype=np.float32)
        np.savez_compressed(file, **arrays)

    @classmethod
    def load(cls, path: Path) -> "RoleModel":
        arrays = load_arrays(path, FORMAT_VERSION, "Rebuild it with `rvsum build roles`.")
        tables = {
            name: Table(arrays[f"{name}_keys"], arrays[f"{name}_rows"] * arrays[f"{name}_scale"])
            for name in ("features", "patterns", "words")
        }
        return cls(**tables, layers=Layers(*(arrays[layer.name] for layer in fields(Layers))))


@cache
def bundled_model() -> RoleModel:
    return RoleModel.load(BUNDLED)


def sum_of_sisters(rows: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """For each row, a quarter of the sum of the other rows of its clause."""
    opens = np.append(True, owners[1:] != owners[:-1])
    totals = np.add.reduceat(rows, np.flatnonzero(opens))
    return (totals[np.cumsum(opens) - 1] - rows) / 4


def _affine(rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return rows @ weights[:-1] + weights[-1]
