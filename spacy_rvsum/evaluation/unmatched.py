"""How well alignment tells a summary's own statements from foreign and altered ones."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..alignment.matching import THRESHOLD
from ..pipeline.alignment import Statement, align
from ..pipeline.loading import blank_pipeline
from ..training.corpus import Record
from .alterations import ALTERATIONS
from .tables import table

_THRESHOLDS = np.arange(0.1, 0.61, 0.01).round(2)


class Finding(NamedTuple):
    support: float
    differences: frozenset[str]  # their kinds
    original: "Finding | None" = None  # of an altered statement

    def flagged(self, threshold: float) -> bool:
        return self.support < threshold or bool(self.differences)


# By the statements' class: "own", "foreign" (from another record), "orphaned" (own, but with its
# passages taken out of the source), or the kind of alteration.
Findings = Mapping[str, Sequence[Finding]]


def measure(records: Sequence[Record]) -> Findings:
    nlp, random = blank_pipeline(records[0].lang), Random(0)
    findings: dict[str, list[Finding]] = defaultdict(list)
    for record, other in zip(records, [*records[1:], records[0]], strict=True):
        text = "\n\n".join(record.documents)
        source = nlp(text)
        own = align(source, nlp(record.references[0]), threshold=0)
        findings["own"] += map(_finding, own.statements)
        foreign = align(source, nlp(other.references[0]), threshold=0)
        findings["foreign"] += map(_finding, foreign.statements)
        used = {passage for statement in own.statements for passage in statement.passages}
        rest = [unit.text for number, unit in enumerate(own.source_units) if number not in used]
        orphaned = align(nlp("\n\n".join(rest)), own.target, threshold=0)
        findings["orphaned"] += map(_finding, orphaned.statements)
        written = {statement.text: _finding(statement) for statement in own.statements}
        copied = {own.source_units[number].text: Finding(1, frozenset()) for number in sorted(used)}
        for kind, alter in ALTERATIONS.items():
            for name, originals in ((kind, written), (f"{kind}, copied", copied)):
                changed = {alter(t, text, random): found for t, found in originals.items()}
                findings[name] += _altered(nlp, source, {t: f for t, f in changed.items() if t})
    return findings


def _finding(statement: Statement) -> Finding:
    return Finding(statement.support, frozenset(found.kind for found in statement.differences))


def _altered(nlp: Language, source: Doc, originals: Mapping[str, Finding]) -> list[Finding]:
    if not originals:
        return []
    statements = align(source, nlp("\n\n".join(originals)), threshold=0).statements
    return [
        _finding(statement)._replace(original=originals[statement.text])
        for statement in statements
        if statement.text in originals
    ]


def _share(flags: Sequence[bool]) -> float:
    return float(np.mean(flags)) if flags else np.nan


def _rates(found: Findings, threshold: float) -> dict[str, float]:
    rates = {
        f"{name} unmatched": _share([f.support < threshold for f in found[name]])
        for name in ("own", "foreign", "orphaned")
    }
    rates["own differs"] = _share([f.support >= threshold and f.flagged(0) for f in found["own"]])
    return rates


def _pointed_out(found: Findings, threshold: float) -> dict[str, float]:
    """The share of alterations that are named, of those whose original raised no flag."""
    rates = {}
    for kind in ALTERATIONS:
        for name in (kind, f"{kind}, copied"):
            clean = [f for f in found[name] if f.original and not f.original.flagged(threshold)]
            rates[name] = _share([f.support >= threshold and kind in f.differences for f in clean])
    return rates


def _precision_recall(found: Findings, threshold: float) -> dict[str, tuple[float, float]]:
    """With as many negatives as own statements. The second has half foreign and half altered."""
    altered = [finding for kind in ALTERATIONS for finding in found[kind]]
    weak = [_share([f.support < threshold for f in found[name]]) for name in ("own", "foreign")]
    own, *negatives = (
        _share([f.flagged(threshold) for f in findings])
        for findings in (found["own"], found["foreign"], altered)
    )
    rates = {"unmatched": weak, "any flag": [own, float(np.nanmean(negatives))]}
    return {name: (hit / ((hit + false) or 1), hit) for name, (false, hit) in rates.items()}


def best_threshold(corpora: Mapping[str, Findings]) -> float:
    """The threshold with the best mean F1 of the two tasks, each corpus weighing the same."""

    def mean_f1(threshold: float) -> float:
        scores = [s for f in corpora.values() for s in _precision_recall(f, threshold).values()]
        return float(np.mean([2 * p * r / ((p + r) or 1) for p, r in scores]))

    return float(max(_THRESHOLDS, key=mean_f1))


def describe(corpora: Mapping[str, Findings]) -> str:
    scores, rates = {}, {}
    for name, found in corpora.items():
        scores[name] = {
            f"{task} {measure}": value
            for task, pair in _precision_recall(found, THRESHOLD).items()
            for measure, value in zip(("precision", "recall"), pair, strict=True)
        }
        rates[name] = _rates(found, THRESHOLD)
    named = {name: _pointed_out(found, THRESHOLD) for name, found in corpora.items()}
    statements = sum(len(found["own"]) for found in corpora.values())
    return (
        f"{statements:,} statements of references, at the threshold {THRESHOLD}. The best on this "
        f"split would be {best_threshold(corpora)}. In percent:\n\n"
        f"{_table(scores)}\n\n{_table(rates)}\n\nAlterations that are pointed out, in a "
        f"reference's statement and in a sentence copied from the source:\n\n{_table(named)}"
    )


def _table(rows: Mapping[str, Mapping[str, float]]) -> str:
    values = np.array([list(row.values()) for row in rows.values()])
    means = np.ma.masked_invalid(values).mean(axis=0).filled(np.nan)
    cells = [
        [name, *("-" if np.isnan(value) else f"{100 * value:.0f}" for value in row)]
        for name, row in zip([*rows, "mean"], [*values, means], strict=True)
    ]
    return table(["corpus", *next(iter(rows.values()))], cells)
