"""`rvsum reproduce pontes`: Tables 1 and 2 of Pontes et al. (2016)."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import InputError
from ..app import reproduce
from ..terminal import printable

_VECTORS = "vectors: a spaCy pipeline, or a word2vec or GloVe file."


@reproduce.command("pontes")
def reproduce_pontes(
    corpora: Annotated[
        Path, typer.Argument(envvar="RVSUM_CORPORA", help="A folder that holds MultiLing 2011.")
    ],
    en: Annotated[str, typer.Option(help=f"English {_VECTORS}")] = "en_core_web_lg",
    fr: Annotated[str, typer.Option(help=f"French {_VECTORS}")] = "fr_core_news_md",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Folder for JSON, a report and its plot.")
    ] = None,
) -> None:
    """Measure the two tables of Pontes et al. (2016), and print them beside the paper's."""
    from ...evaluation import plot, pontes, report
    from ...evaluation.results import Results
    from ...training.corpus import find_corpora, read_corpora

    if output:
        plot.figure_class()
    files = find_corpora(corpora, "test")
    vectors = {"en": en, "fr": fr}
    if missing := [lang for lang in vectors if f"multiling2011-{lang}" not in files]:
        raise InputError(
            f"{corpora} has no multiling2011-{missing[0]}.test.jsonl.gz. Get MultiLing 2011 (see "
            f"docs/corpora.md), then run: rvsum convert ITS_FOLDER {corpora}"
        )
    compression, scored = {}, {}
    for lang, language in pontes.LANGUAGES.items():
        file = files[f"multiling2011-{lang}"]
        (records,) = read_corpora(file, None, max_words=pontes.MAX_WORDS).values()
        compression[language], scored[language] = pontes.measure(lang, vectors[lang], records)
    results = Results(scored)
    text = pontes.describe(compression, results)
    print(text)
    if output:
        title = "Pontes et al. (2016), reproduced"
        report.write_report(output, title, text, results, compression=compression, vectors=vectors)
        print(printable(f"\nWrote report.md, scores.json and scores.png to {output}"))
