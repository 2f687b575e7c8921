"""Bootstrap intervals and a paired test, for a mean over records or a mean of corpora's means.

`Samples` holds one array of per-record values for each corpus. Records are resampled within their
corpus, and every corpus weighs the same. A fixed seed makes each figure repeatable.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import InputError

RESAMPLES = 5000
ALPHA = 0.05
_CELLS_AT_ONCE = 2_000_000

Samples = Sequence[np.ndarray]


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% percentile-bootstrap interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Difference(Estimate):
    """`p` is from a two-sided paired randomization test."""

    p: float

    @property
    def within_noise(self) -> bool:
        # On a few records the bootstrap alone is too bold, so the test must agree with it.
        return self.p >= ALPHA or self.low <= 0 <= self.high


def mean(samples: Samples) -> Estimate:
    return _estimate(mean_of_means(samples), _resampled_means(samples))


def difference(first: Samples, second: Samples) -> Difference:
    """First minus second, on the same records."""
    _check_paired(first, second)
    gaps = [np.subtract(a, b) for a, b in zip(first, second, strict=True)]
    gap = mean(gaps)
    flipped = np.mean([np.concatenate(list(_flip_signs(*pair))) for pair in _seeded(gaps)], axis=0)
    as_large = int(np.sum(np.abs(flipped) >= abs(gap.value) - 1e-12))
    return Difference(gap.value, gap.low, gap.high, p=(as_large + 1) / (RESAMPLES + 1))


def ratio(first: Samples, second: Samples) -> Estimate:
    """First over second, on the same records: the seed draws the same ones for both."""
    _check_paired(first, second)
    resampled = _resampled_means(first) / _resampled_means(second)
    return _estimate(mean_of_means(first) / mean_of_means(second), resampled)


def mean_of_means(samples: Samples) -> float:
    return float(np.mean([np.mean(values) for values in samples]))


def _check_paired(first: Samples, second: Samples) -> None:
    if list(map(len, first)) != list(map(len, second)):
        raise InputError("A paired comparison needs both systems' scores on the same records.")


def _estimate(value: float, resampled: np.ndarray) -> Estimate:
    low, high = np.quantile(resampled, [ALPHA / 2, 1 - ALPHA / 2])
    return Estimate(value, float(low), float(high))


def _resampled_means(samples: Samples) -> np.ndarray:
    return np.mean([np.concatenate(list(_draw(*pair))) for pair in _seeded(samples)], axis=0)


def _seeded(samples: Samples) -> Iterator[tuple[np.ndarray, np.random.Generator]]:
    for seed, values in enumerate(samples):
        yield np.ascontiguousarray(values, dtype=float), np.random.default_rng(seed)


def _draw(values: np.ndarray, random: np.random.Generator) -> Iterator[np.ndarray]:
    for shape in _batches(len(values)):
        yield values[random.integers(len(values), size=shape)].mean(axis=1)


def _flip_signs(values: np.ndarray, random: np.random.Generator) -> Iterator[np.ndarray]:
    for shape in _batches(len(values)):
        yield (random.integers(2, size=shape) * 2 - 1) @ values / len(values)


def _batches(records: int) -> Iterator[tuple[int, int]]:
    step = max(1, _CELLS_AT_ONCE // records)
    for done in range(0, RESAMPLES, step):
        yield min(step, RESAMPLES - done), records
