"""Similarities that count shared words."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from .comparison import Comparison
from .index import Index
from .registry import similarities

# Lacking part of the statement costs a passage more than saying other things too.
PASSAGE_SHARE = 0.4


@similarities.register("lexical")
def lexical(texts: Comparison) -> Iterator[np.ndarray]:
    """shared / (statement^0.6 * passage^0.4), each the weight of a set of terms and term pairs."""
    index, weights = texts.grams
    totals = index.totals(weights)
    totals[totals == 0] = 1
    passage_norms = totals[: index.passages] ** PASSAGE_SHARE
    for statement, total in enumerate(totals[index.passages :]):
        shared = index.overlap(index.of_statement(statement), weights)
        yield shared / (total ** (1 - PASSAGE_SHARE) * passage_norms)


@similarities.register("rouge")
def rouge_1(texts: Comparison) -> Iterator[np.ndarray]:
    """The paper's baseline: ROUGE-1 F between the two units."""
    stems = texts.stems
    # The n-th occurrence of a word is a feature of its own, so that overlap clips the counts.
    seen: Counter[tuple[int, int]] = Counter()
    numbers: dict[tuple[int, int], int] = {}
    features = []
    for unit, stem in zip(stems.passage.tolist(), stems.ids.tolist(), strict=True):
        seen[unit, stem] += 1
        features.append(numbers.setdefault((stem, seen[unit, stem]), len(numbers)))
    lengths = np.diff(stems.offsets)
    index = Index(stems.passage, np.array(features, int), len(texts.passages), len(lengths))
    ones = np.ones(index.size)
    for statement, length in enumerate(lengths[index.passages :]):
        hits = index.overlap(index.of_statement(statement), ones)
        yield 2 * hits / np.maximum(length + lengths[: index.passages], 1)
