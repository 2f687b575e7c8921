"""ROUGE of our default summarizer beside lead, the peers and an oracle, at the same budgets.

    python benchmarks/quality.py CORPORA --split dev

The peers take some minutes the first time. Their rankings are then read from --cache.
"""

import warnings
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from peer_cache import peer_summary
from peers import PEERS

from spacy_rvsum.evaluation import statistics
from spacy_rvsum.evaluation.baselines import lead, oracle
from spacy_rvsum.evaluation.report import HEADLINE_MEASURES, method_note, write_report
from spacy_rvsum.evaluation.results import Results, evaluate
from spacy_rvsum.evaluation.systems import load_system
from spacy_rvsum.evaluation.tables import points, table, verdict
from spacy_rvsum.training.corpus import read_corpora

OURS = "ours"


def main(
    corpora: Annotated[Path, typer.Argument(envvar="RVSUM_CORPORA", help="A file or folder.")],
    split: str = "dev",
    words: Annotated[int | None, typer.Option(help="In place of each record's budget.")] = None,
    system: Annotated[str, typer.Option(help="Ours, as `rvsum evaluate` names it.")] = "default",
    cache: Path = Path("metrics/peer-cache"),
    output: Annotated[Path | None, typer.Option(help="Folder for a report.")] = None,
) -> None:
    warnings.filterwarnings("ignore", module="sumy")
    peers = {name: partial(peer_summary, name, cache) for name in PEERS}
    systems = {OURS: load_system(system), "lead": lead, **peers, "oracle": oracle}
    results = evaluate(systems, read_corpora(corpora, split, max_words=words))
    rows = {name: results.on(name) for name in results.corpora}
    if len(rows) > 1:
        rows[f"mean of {len(rows)}"] = results

    scores = [[name, *(score_cell(row, each) for each in systems)] for name, row in rows.items()]
    blocks = [table(["ROUGE-1 / ROUGE-2", *systems], scores)]
    for measure in HEADLINE_MEASURES:
        header = [measure.upper(), "Best peer or lead", "Ours / it", "Ours minus it", "Verdict"]
        blocks.append(table(header, [[k, *against_best(v, measure)] for k, v in rows.items()]))
    text = "\n\n".join([*blocks, method_note(results)])
    print(text)
    if output:
        write_report(output, "Beside the peers", text, results)


def mean_f(results: Results, system: str, measure: str) -> float:
    return statistics.mean_of_means(results.samples(system, measure))


def score_cell(results: Results, system: str) -> str:
    if system not in results.systems:
        return "-"
    return " / ".join(f"{100 * mean_f(results, system, m):.1f}" for m in HEADLINE_MEASURES)


def against_best(results: Results, measure: str) -> list[str]:
    if OURS not in results.systems:
        return ["-"] * 4
    rivals = [name for name in results.systems if name not in (OURS, "oracle")]
    best = max(rivals, key=lambda name: mean_f(results, name, measure))
    ratio = statistics.ratio(results.samples(OURS, measure), results.samples(best, measure))
    gap = results.difference(OURS, best, measure)
    return [
        best,
        f"{ratio.value:.2f} ({ratio.low:.2f}-{ratio.high:.2f})",
        points(gap),
        verdict(gap),
    ]


if __name__ == "__main__":
    typer.run(main)
