"""The entry point: load the commands, and turn users' mistakes into one-line messages."""

import io
import pkgutil
import signal
import sys
from importlib import import_module

from typer import Typer

from ..errors import InputError
from . import commands
from .app import app
from .terminal import describe, printable


def load_app() -> Typer:
    for command in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{command.name}")
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Leaving by an exception stops the workers and removes a half-written file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        load_app()(prog_name="rvsum")
    except (InputError, OSError) as error:
        sys.exit(f"Error: {printable(describe(error))}")
