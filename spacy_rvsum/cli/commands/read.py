"""`rvsum read`."""

import sys
from typing import Annotated

import typer

from ..app import app


@app.command()
def read(
    file: Annotated[str, typer.Argument(help="A document, or '-' for standard input.")],
) -> None:
    """Print a document's text as it is summarized. Offsets in JSON count its characters."""
    from ..files import read_document
    from ..terminal import printable

    text = read_document(file)
    sys.stdout.write(printable(text) + "\n" if sys.stdout.isatty() else text)
