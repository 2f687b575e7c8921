"""The command groups that the modules in `commands` register on."""

from typing import Annotated

import typer

app = typer.Typer(
    name="rvsum",
    help="Summarize text by extraction, and trace summaries to their source.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
build = typer.Typer(help="Build tables, vectors and models.", no_args_is_help=True)
reproduce = typer.Typer(help="Measure the figures that the docs report.", no_args_is_help=True)
app.add_typer(build, name="build")
app.add_typer(reproduce, name="reproduce")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"spacy-rvsum {version('spacy-rvsum')} (spaCy {version('spacy')})")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass
