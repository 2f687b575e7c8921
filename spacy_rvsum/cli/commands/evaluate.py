"""`rvsum evaluate`: ROUGE, with intervals and paired tests."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import InputError
from ..app import app
from ..terminal import printable

DEFAULT_SYSTEMS = ("default", "lead", "oracle")


@app.command()
def evaluate(
    corpus: Annotated[Path, typer.Argument(help="A corpus file, or a folder of them.")],
    system: Annotated[
        list[str] | None,
        typer.Option(
            "--system",
            "-s",
            help="A method, pipeline or config, with any settings (mmr,representation=words); "
            "lead; oracle; or a file of summaries. Repeat it: the first is compared with the rest.",
            show_default=", ".join(DEFAULT_SYSTEMS),
        ),
    ] = None,
    split: Annotated[str, typer.Option(help="Which files of a folder to read.")] = "test",
    words: Annotated[
        int | None, typer.Option(min=1, help="Budget.", show_default="each record's own")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Records of each corpus.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Folder for JSON, a report and its plot.")
    ] = None,
) -> None:
    """Score summarizers against reference summaries."""
    from ...evaluation import plot, report, results
    from ...evaluation.systems import load_system
    from ...training.corpus import read_corpora

    if output:
        plot.figure_class()  # so that a missing extra is known before the work, not after
    corpora = read_corpora(corpus, split, max_words=words, limit=limit)
    systems = {spec: load_system(spec) for spec in system or DEFAULT_SYSTEMS}
    scored = results.evaluate(systems, corpora)
    for spec in systems:
        if not any(spec in each.runs for each in scored.corpora.values()):
            raise InputError(f"The pipeline {spec!r} is for another language than {corpus}.")
    text = printable(report.describe(scored))
    print(text)
    if output:
        report.write_report(output, "Evaluation", text, scored)
        print(printable(f"\nWrote report.md, scores.json and scores.png to {output}"))
