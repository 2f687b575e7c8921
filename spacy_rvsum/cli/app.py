"""The command groups that the modules in `commands` register on."""

import typer

app = typer.Typer(
    name="rvsum",
    help="Summarize text by extraction, and trace summaries to their source.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
build = typer.Typer(help="Build tables, vectors and models.", no_args_is_help=True)
reproduce = typer.Typer(help="Measure the figures that the docs report.", no_args_is_help=True)
app.add_typer(build, name="build")
app.add_typer(reproduce, name="reproduce")
