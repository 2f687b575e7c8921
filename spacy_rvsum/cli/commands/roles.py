"""`rvsum build roles` and `rvsum reproduce roles`: the model of predarg_extractor."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import InputError
from ..app import build, reproduce
from ..terminal import note, printable

CORPORA = typer.Argument(envvar="RVSUM_CORPORA", help="The folder of corpora, which holds roles/.")


@build.command("roles")
def build_roles(
    corpora: Annotated[Path, CORPORA],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="spacy_rvsum/data/roles.npz in a checkout.")
    ],
) -> None:
    """Rebuild the bundled model of semantic roles."""
    from ...files import atomic_write
    from ...training.role_building import build_model
    from ...training.role_corpus import read_roles

    if output.suffix != ".npz":
        raise InputError(f"A role model's name ends in .npz, unlike {output}.")
    model = build_model(*read_roles(corpora), report=note)
    with atomic_write(output, "wb") as file:
        model.save(file)
    note(f"Wrote {output}")


@reproduce.command("roles")
def reproduce_roles(
    corpora: Annotated[Path | None, CORPORA] = None,
    test: Annotated[
        Path | None, typer.Option(help="Score the bundled model on this .conllu file instead.")
    ] = None,
    model: Annotated[
        list[str] | None, typer.Option(help="Pipelines to parse with. Unset: sm, md and lg.")
    ] = None,
) -> None:
    """Print precision and recall by role, of a model fitted without the held-out documents."""
    import spacy

    from ...evaluation import roles
    from ...pipeline.predarg import PredargExtractor
    from ...training import role_corpus
    from ...training.role_building import ENGLISH_PIPELINES, build_model, require_pipelines

    names = model or ENGLISH_PIPELINES
    require_pipelines(names)
    if test:
        sentences, extractor = role_corpus.read_treebank(test), PredargExtractor()
    elif corpora:
        treebank, propbank = role_corpus.read_roles(corpora)
        sentences = [sentence for sentence in treebank if sentence.is_held_out]
        rest = [sentence for sentence in treebank if not sentence.is_held_out]
        extractor = PredargExtractor(roles=build_model(rest, propbank, report=note))
    else:
        raise InputError("Name the folder of corpora, or a file with --test.")
    tallies = {
        name: roles.tally(sentences, extractor.pipe(role_corpus.parse(spacy.load(name), sentences)))
        for name in names
    }
    print(printable(roles.describe(tallies)))
