"""Results in words and tables, and as a folder of JSON, Markdown and a plot."""

import json
from importlib.metadata import version
from pathlib import Path

from ..files import atomic_write
from .plot import plot_scores
from .results import Results
from .rouge import MEASURES
from .statistics import ALPHA, RESAMPLES
from .tables import escape, points, table, verdict

HEADLINE_MEASURES = MEASURES[:2]


def describe(results: Results) -> str:
    """A section for each corpus, then one for their mean. The first system meets each other."""
    everyone = dict.fromkeys(name for corpus in results.corpora.values() for name in corpus.runs)
    blocks = []
    for name, corpus in results.corpora.items():
        budgets = sorted({record.max_words for record in corpus.records})
        budget = f"{budgets[0]} to {budgets[-1]}" if len(budgets) > 1 else budgets[0]
        blocks += [f"## {escape(name)} ({len(corpus.records)} records, {budget} words)"]
        blocks += _section(results.on(name))
        if absent := [escape(system) for system in everyone if system not in corpus.runs]:
            blocks += [f"Not made for this corpus's language: {', '.join(absent)}."]
    if len(results.corpora) > 1:
        blocks += [f"## Mean of the {len(results.corpora)} corpora", *_section(results)]
    return "\n\n".join([*blocks, method_note(results)])


def method_note(results: Results) -> str:
    return (
        f"Scores are F x 100, with 95% bootstrap intervals ({RESAMPLES} resamples).\n"
        "A difference is within noise unless its paired interval excludes 0 and a paired\n"
        f"randomization test gives p<{ALPHA}, with no correction for the number of comparisons.\n"
        f"spacy-rvsum {version('spacy-rvsum')}, spaCy {version('spacy')}. ROUGE signatures:\n\n"
        + "\n".join(f"    {signature}" for signature in results.signatures)
    )


def write_report(folder: Path, title: str, text: str, results: Results, **extra: object) -> None:
    """Write scores.json, scores.png and report.md. `extra` goes into the JSON."""
    with (
        atomic_write(folder / "scores.json") as scores,
        atomic_write(folder / "scores.png", "wb") as plot,
        atomic_write(folder / "report.md") as report,
    ):
        json.dump(results.to_dict() | extra, scores, indent=1)
        plot_scores(results, HEADLINE_MEASURES, plot)
        report.write(f"# {title}\n\n![ROUGE of each system](scores.png)\n\n{text}\n")


def _section(results: Results) -> list[str]:
    if not results.systems:
        return []
    scores = [
        [
            system,
            *(points(results.mean(system, m)) for m in MEASURES),
            f"{results.words(system):.0f}",
        ]
        for system in results.systems
    ]
    blocks = [table(["System", *map(str.upper, MEASURES), "Words"], scores)]
    first, *others = results.systems
    if others:
        header = [f"{first} minus"]
        header += [cell for measure in HEADLINE_MEASURES for cell in (measure.upper(), "Verdict")]
        blocks.append(
            table(header, [[other, *gap_cells(results, first, other)] for other in others])
        )
    return blocks


def gap_cells(results: Results, first: str, second: str) -> list[str]:
    gaps = (results.difference(first, second, measure) for measure in HEADLINE_MEASURES)
    return [cell for gap in gaps for cell in (points(gap), verdict(gap))]
