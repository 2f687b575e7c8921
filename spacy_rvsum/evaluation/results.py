"""Run systems over corpora, and keep every record's summary and scores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

import numpy as np

from ..training.corpus import Record
from . import statistics
from .baselines import first_words
from .rouge import MEASURES, Scores
from .scoring import score_summary

FORMAT_VERSION = 1

# A system gives None for a record that it can't take, such as one in another language.
System = Callable[[Record], str | None]
Scorer = Callable[[str, Sequence[str], str], Scores]


@dataclass(frozen=True)
class Run:
    """One system on one corpus."""

    summaries: list[str]
    scores: list[Scores]


@dataclass(frozen=True)
class Corpus:
    records: Sequence[Record]
    runs: dict[str, Run]


@dataclass(frozen=True)
class Results:
    """Scores on one or more corpora. Each figure is the mean of the corpora's means."""

    corpora: dict[str, Corpus]

    @property
    def systems(self) -> list[str]:
        """Those that ran on every corpus."""
        first, *others = self.corpora.values()
        return [name for name in first.runs if all(name in other.runs for other in others)]

    @property
    def signatures(self) -> list[str]:
        runs = (run for corpus in self.corpora.values() for run in corpus.runs.values())
        return sorted({scores.signature for run in runs for scores in run.scores})

    def on(self, *names: str) -> "Results":
        return Results({name: self.corpora[name] for name in names})

    def samples(self, system: str, measure: str, part: str = "f") -> statistics.Samples:
        return [
            np.array([getattr(scores[measure], part) for scores in corpus.runs[system].scores])
            for corpus in self.corpora.values()
        ]

    def mean(self, system: str, measure: str, part: str = "f") -> statistics.Estimate:
        return statistics.mean(self.samples(system, measure, part))

    def difference(self, first: str, second: str, measure: str) -> statistics.Difference:
        return statistics.difference(self.samples(first, measure), self.samples(second, measure))

    def words(self, system: str) -> float:
        runs = (corpus.runs[system] for corpus in self.corpora.values())
        lengths = [np.array([len(text.split()) for text in run.summaries]) for run in runs]
        return statistics.mean_of_means(lengths)

    def to_dict(self) -> dict[str, Any]:
        figures = {name: self.on(name)._figures() for name in self.corpora}
        first, *others = figures.values()
        return {
            "version": FORMAT_VERSION,
            "resamples": statistics.RESAMPLES,
            "mean": self._figures() if others else first,
            "corpora": {
                name: {**figures[name], "records": _records(corpus)}
                for name, corpus in self.corpora.items()
            },
        }

    def _figures(self) -> dict[str, Any]:
        parts = ("recall", "precision", "f")
        systems = {
            system: {m: {p: asdict(self.mean(system, m, p)) for p in parts} for m in MEASURES}
            for system in self.systems
        }
        differences = []
        for first, second in combinations(self.systems, 2):
            for measure in MEASURES:
                gap = self.difference(first, second, measure)
                pair = {"first": first, "second": second, "measure": measure}
                differences.append({**pair, **asdict(gap), "within_noise": gap.within_noise})
        return {"signatures": self.signatures, "systems": systems, "differences": differences}


def evaluate(
    systems: Mapping[str, System],
    corpora: Mapping[str, Sequence[Record]],
    score: Scorer = score_summary,
) -> Results:
    """Score every system on each corpus that it can take whole. Summaries are cut at the budget."""
    scored = {}
    for name, records in corpora.items():
        runs = {label: _run(system, records, score) for label, system in systems.items()}
        scored[name] = Corpus(records, {label: run for label, run in runs.items() if run})
    return Results(scored)


def _run(system: System, records: Sequence[Record], score: Scorer) -> Run | None:
    run = Run([], [])
    for record in records:
        summary = system(record)
        if summary is None:
            return None
        run.summaries.append(first_words(summary.splitlines(), record.max_words))
        run.scores.append(score(run.summaries[-1], record.references, record.lang))
    return run


def _records(corpus: Corpus) -> list[dict[str, Any]]:
    return [
        {
            "id": record.id,
            "max_words": record.max_words,
            "systems": {
                name: {"summary": run.summaries[i]}
                | {m: asdict(run.scores[i][m]) for m in MEASURES}
                for name, run in corpus.runs.items()
            },
        }
        for i, record in enumerate(corpus.records)
    ]
