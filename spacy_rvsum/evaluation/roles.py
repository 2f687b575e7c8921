"""Labelled precision and recall of (predicate, argument head, role)."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from spacy.tokens import Doc

from ..pipeline.frames import read_frames
from ..training.role_corpus import RoleSentence
from .tables import table

_RESAMPLES = 1000
# A document and a role, with one of the three counts below.
Tally = Counter[tuple[str, str, int]]
CORRECT, FOUND, GOLD = range(3)


def tally(sentences: Sequence[RoleSentence], docs: Iterable[Doc]) -> Tally:
    """Only the treebank's verbs count. One that got no frame loses all its arguments."""
    counts: Tally = Counter()
    for sentence, doc in zip(sentences, docs, strict=True):
        gold = {
            (verb, head, role)
            for verb, arguments in sentence.frames.items()
            for role, head, _ in arguments
            if role.startswith("ARG")
        }
        found = {
            (frame.predicate.start, argument.head.i, argument.role)
            for frame in read_frames(doc) or ()
            if frame.predicate.start in sentence.frames
            for argument in frame.arguments
        }
        for kind, triples in ((CORRECT, gold & found), (FOUND, found), (GOLD, gold)):
            counts.update((sentence.source, role, kind) for _, _, role in triples)
    return counts


def describe(tallies: dict[str, Tally]) -> str:
    """A table by role for each pipeline, with a 95% interval of F1 over resampled documents."""
    return "\n\n".join(_describe(name, counts) for name, counts in tallies.items())


def _describe(name: str, counts: Tally) -> str:
    by_role, by_document = _sum_by(counts, 1), np.array(list(_sum_by(counts, 0).values()))
    if not counts:
        return f"{name}: no arguments to score"
    total = by_document.sum(axis=0)
    draws = np.random.default_rng(0).integers(len(by_document), size=(_RESAMPLES, len(by_document)))
    low, high = np.percentile(
        [_scores(by_document[draw].sum(axis=0))[2] for draw in draws], [2.5, 97.5]
    )
    rows = [
        [role, str(row[GOLD]), *(f"{score:.1f}" for score in _scores(row))]
        for role, row in {**by_role, "all": total}.items()
    ]
    heading = (
        f"{name}: F1 {_scores(total)[2]:.1f} ({low:.1f}-{high:.1f}), {len(by_document)} documents"
    )
    return f"{heading}\n\n{table(['Role', 'Gold', 'Precision', 'Recall', 'F1'], rows)}"


def _sum_by(counts: Tally, field: int) -> dict[str, np.ndarray]:
    sums: dict[str, np.ndarray] = {}
    for key, count in counts.items():
        sums.setdefault(str(key[field]), np.zeros(3, dtype=int))[key[2]] += count
    return dict(sorted(sums.items()))


def _scores(row: np.ndarray) -> tuple[float, float, float]:
    correct, found, gold = row.tolist()
    return (
        100 * correct / max(found, 1),
        100 * correct / max(gold, 1),
        200 * correct / max(found + gold, 1),
    )
