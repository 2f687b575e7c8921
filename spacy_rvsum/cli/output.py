"""Where a command's results go."""

import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import IO

from ..errors import InputError
from ..files import STDIN, atomic_write, display_name
from .terminal import progress

_FORMATS = {
    ".html": "html",
    ".htm": "html",
    ".json": "json",
    ".jsonl": "json",
    ".ndjson": "json",
    ".csv": "csv",
    ".tsv": "csv",
}


def format_named_by(output: Path | None) -> str | None:
    suffix = output.suffix.lower() if output else ""
    if suffix in (".pdf", ".docx", ".xlsx", ".parquet", ".gz"):
        raise InputError(f"Can't write a {suffix} file. Choose .txt, .html, .json, .jsonl or .csv.")
    return _FORMATS.get(suffix)


def delimiter_named_by(output: Path | None) -> str | None:
    return "\t" if output and output.suffix.lower() == ".tsv" else None


def check_output(output: Path | None, inputs: Iterable[str]) -> None:
    """Refuse to write over an input, under whichever name, link or redirection."""
    if output and output.is_dir():
        raise InputError(f"{output} is a folder. Name a file for the output.")
    target = _identity(output or sys.stdout)
    for path in inputs if target else ():
        if _identity(sys.stdin if path == STDIN else Path(path)) == target:
            raise InputError(
                f"The output would overwrite an input, {display_name(path)}. Write it elsewhere."
            )


def _identity(file: Path | IO[str]) -> tuple[int, int] | None:
    try:
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


@contextmanager
def open_output(output: Path | None) -> Iterator[IO[str]]:
    if output:
        with atomic_write(output) as file:
            yield file
    else:
        yield sys.stdout
        sys.stdout.flush()


def progress_beside(
    file: IO[str], unit: str, total: Callable[[], int | None]
) -> AbstractContextManager[Callable[[], None]]:
    """Results that scroll by on the terminal are their own progress bar."""
    return nullcontext(lambda: None) if file.isatty() else progress(unit, total)


def inert_cell(text: str) -> str:
    """A cell that a spreadsheet won't run as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
