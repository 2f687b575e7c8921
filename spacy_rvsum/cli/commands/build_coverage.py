"""`rvsum build coverage`: a trained pipeline's weights, as the file that the package bundles."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ...errors import InputError
from ..app import build


@build.command()
def coverage(
    pipeline: Annotated[Path, typer.Argument(help="A pipeline that `spacy train` wrote.")],
    output: Annotated[Path, typer.Argument(help="The .npz file to write.")],
) -> None:
    """Export a trained summarizer's weights in the bundled format."""
    import spacy

    from ...files import atomic_write
    from ...pipeline.loading import SUMMARIZER, component_name
    from ...selection.coverage.weights import save_weights

    nlp = spacy.load(pipeline)
    if (name := component_name(nlp, SUMMARIZER)) is None:
        raise InputError(f"{pipeline} has no summarizer. Give a pipeline that `spacy train` wrote.")
    summarizer: Any = nlp.get_pipe(name)
    with atomic_write(output, "wb") as file:
        save_weights(summarizer.model, file)
    print(f"Wrote {output}")
