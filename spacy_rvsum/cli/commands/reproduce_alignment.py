"""`rvsum reproduce lloret`, `unmatched` and `triples`: the figures for alignment."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import InputError
from ...files import atomic_write
from ..app import reproduce
from ..terminal import printable

Corpora = Annotated[Path, typer.Argument(envvar="RVSUM_CORPORA", help="The folder of corpora.")]
Limit = Annotated[int | None, typer.Option(min=2, help="Use a corpus's first records only.")]


@reproduce.command("lloret")
def reproduce_lloret(
    corpora: Corpora,
    model: Annotated[str, typer.Option(help="A pipeline with a parser.")] = "en_core_web_lg",
    vectors: Annotated[
        Path | None, typer.Option(help="A word2vec or GloVe file, in place of the model's vectors.")
    ] = None,
    limit: Limit = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Also write the tables to this file.")
    ] = None,
) -> None:
    """Measure Table 1 of Lloret and Gardent (2016), and print it beside the paper's."""
    from ...alignment.taxonomy import load_counts, load_wordnet
    from ...evaluation import lloret
    from ...pipeline.loading import REDUCER, SUMMARIZER, load_pipeline
    from ...training.corpus import find_corpora, read_corpus
    from ...vocabulary.vectors import load_vectors

    file = find_corpora(corpora, "test").get("mss2015-en")
    if file is None:
        raise InputError(f"{corpora} has no mss2015-en.test.jsonl.gz. See docs/corpora.md.")
    load_wordnet()
    load_counts()
    nlp = load_pipeline(model, settings={"unit": "predarg"})
    nlp.select_pipes(disable=[name for name in (REDUCER, SUMMARIZER, "ner") if nlp.has_pipe(name)])
    grid = lloret.measure(nlp, read_corpus(file)[:limit], vectors and load_vectors(vectors))
    text = lloret.describe(grid)
    print(text)
    if output:
        with atomic_write(output) as report:
            print(text, file=report)


@reproduce.command("unmatched")
def reproduce_unmatched(
    corpora: Corpora,
    split: Annotated[str, typer.Option(help="dev sets the threshold; test checks it.")] = "dev",
    limit: Limit = None,
) -> None:
    """Measure how well foreign and altered statements are flagged."""
    from ...evaluation import unmatched
    from ...training.corpus import read_corpora

    found = read_corpora(corpora, split, limit=limit)
    print(printable(unmatched.describe({n: unmatched.measure(r) for n, r in found.items()})))


@reproduce.command("triples")
def reproduce_triples(corpora: Corpora) -> None:
    """Measure how often WebNLG's triples find their own text."""
    from ...evaluation import webnlg

    file = corpora / "triples" / "webnlg.dev.jsonl.gz" if corpora.is_dir() else corpora
    if not file.is_file():
        raise InputError(f"There is no {file}. docs/alignment.md describes that file.")
    print(webnlg.describe(webnlg.read_entries(file)))
