"""`rvsum build pipeline`: an installable wheel."""

import re
from pathlib import Path
from typing import Annotated

import typer

from ...errors import InputError, import_extra
from ..app import build
from ..terminal import printable


@build.command()
def pipeline(
    source: Annotated[Path, typer.Argument(help="A config file, or a trained pipeline's folder.")],
    output: Annotated[Path, typer.Argument(help="The folder for the wheel.")],
    name: Annotated[str, typer.Option(help="The package is called LANG_NAME.")] = "rvsum_custom",
    version: Annotated[
        str | None, typer.Option(help="The package's version.", show_default="spacy-rvsum's")
    ] = None,
    corpora: Annotated[
        Path | None, typer.Option(help="A corpus file, or a folder of them, to score it on.")
    ] = None,
    split: Annotated[str, typer.Option(help="Which files of that folder to read.")] = "test",
) -> None:
    """Build a pipeline's wheel, with its credits and measured scores."""
    from ...pipeline.loading import SUMMARIZER, component_name
    from ...training import packaging
    from ...training.assembly import open_pipeline
    from ...training.corpus import read_corpora

    import_extra("build.env", extra="package", purpose="Building a wheel")
    if not re.fullmatch(r"[a-z0-9]+(_[a-z0-9]+)*", name):
        raise InputError(f"Use a-z, 0-9 and _ in the name, as in 'rvsum_news', unlike {name!r}.")
    if version is not None and not re.fullmatch(r"\d+(\.\d+)*", version):
        raise InputError(f"Give a version such as 1.0.0, unlike {version!r}.")
    records = read_corpora(corpora, split) if corpora else {}
    nlp, bases = open_pipeline(source)
    if not component_name(nlp, SUMMARIZER):
        raise InputError(f"{source} has no {SUMMARIZER}. Use `spacy package` for it.")
    output.mkdir(parents=True, exist_ok=True)
    nlp.meta.update(packaging.describe(nlp, bases, name=name, version=version))
    # A second copy reads the corpora, or their words would ship in the wheel's vocabulary.
    nlp.meta.update(packaging.measure(open_pipeline(source)[0], records, split))
    wheel = packaging.write_wheel(nlp, bases, output)
    for key, score in nlp.meta["performance"].items():
        if isinstance(score, float):
            print(f"{key:<12}{100 * score:6.2f}")
    print(printable(f"{nlp.meta['notes']}\nWrote {wheel}"))
