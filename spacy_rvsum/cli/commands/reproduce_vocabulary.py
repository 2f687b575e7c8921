"""`rvsum reproduce vocabulary`: the figures of docs/vocab_reducer.md."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..app import reproduce
from ..terminal import printable


@reproduce.command("vocabulary")
def reproduce_vocabulary(
    corpora: Annotated[
        Path | None, typer.Argument(envvar="RVSUM_CORPORA", help="A folder of corpora.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="An English pipeline. Unset: blank.")] = None,
    sample: Annotated[
        int, typer.Option(min=0, help="Instead, draw this many merges from the dev corpora.")
    ] = 0,
    lang: Annotated[str, typer.Option(help="The language of the merges drawn.")] = "en",
    seed: Annotated[int, typer.Option(help="Picks the merges drawn.")] = 0,
) -> None:
    """Measure the reducer on SimLex-999, and its compression on English MultiLing."""
    from ...errors import InputError
    from ...evaluation import merges
    from ...pipeline.loading import REDUCER, SUMMARIZER, load_pipeline
    from ...training.corpus import find_corpora, read_corpus

    def load(lang: str, **settings: Any) -> tuple[Any, Any]:
        nlp = load_pipeline(model, lang, settings)
        nlp.remove_pipe(SUMMARIZER)
        return nlp, nlp.get_pipe(REDUCER)

    if sample:
        if not corpora:
            raise InputError("--sample draws from corpora. Name their folder.")
        dev = [r for path in find_corpora(corpora, "dev").values() for r in read_corpus(path)]
        records = [record for record in dev if record.lang == lang]
        for merge in merges.sample_synonym_merges(*load(lang), records, sample, seed):
            typer.echo(printable("\t".join(merge)))
        return
    multiling = find_corpora(corpora, "test").get("multiling2011-en") if corpora else None
    systems: dict[str, dict[str, Any]] = {
        "Defaults": {},
        "Inflections only": {"n": 0},
        "Algorithm 1, n=1": {"guards": False},
        "Algorithm 1, n=3": {"guards": False, "n": 3},
    }
    for name, settings in systems.items():
        nlp, reducer = load("en", **settings)
        figures = [
            f"{band}: {merged}/{pairs} ({merged / pairs:.1%})"
            for band, (merged, pairs) in merges.simlex_merges(nlp, reducer).items()
        ]
        if multiling:
            saved = merges.mean_compression(nlp, reducer, read_corpus(multiling))
            figures.append(f"compression: {saved:.1%}")
        typer.echo(f"{name:18}{'   '.join(figures)}")
