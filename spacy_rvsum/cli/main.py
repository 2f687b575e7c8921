"""The entry point: load the commands, and turn users' mistakes into one-line messages."""

import pkgutil
import sys
from importlib import import_module

from ..errors import InputError
from . import commands
from .app import app
from .terminal import printable


def main() -> None:
    for command in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{command.name}")
    try:
        app(prog_name="rvsum")
    except (InputError, OSError) as error:
        sys.exit(f"Error: {printable(str(error))}")
