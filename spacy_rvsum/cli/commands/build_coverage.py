"""`rvsum build coverage`: a trained pipeline's weights, as the file that the package bundles."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..app import build


@build.command()
def coverage(
    pipeline: Annotated[Path, typer.Argument(help="A pipeline that `spacy train` wrote.")],
    output: Annotated[Path, typer.Argument(help="The .npz file to write.")],
) -> None:
    """Export a trained summarizer's weights in the bundled format."""
    from ...pipeline.loading import SUMMARIZER, component_name, load_pipeline
    from ...selection.coverage.weights import save_weights

    nlp = load_pipeline(str(pipeline))
    summarizer: Any = nlp.get_pipe(component_name(nlp, SUMMARIZER) or SUMMARIZER)
    save_weights(summarizer.model, output)
    print(f"Wrote {output}")
