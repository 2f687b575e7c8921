"""Users' text, made safe for a terminal, and what a command says while it works."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Python's splitlines() breaks at the last two, which would cut a JSON line in half.
_UNSAFE_IN_JSON = re.compile(r"[\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\u2028\u2029]")


def printable(text: str) -> str:
    """Spell out control characters, so that escape sequences show instead of acting."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def printable_json(value: Any) -> str:
    """One line of JSON, in which only control characters are escaped."""
    line = json.dumps(value, ensure_ascii=False)
    return _UNSAFE_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", line)


def note(message: str) -> None:
    print(printable(message), file=sys.stderr)


def describe(error: Exception) -> str:
    """A user's mistake in one line, with no error number."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)


@contextmanager
def progress(unit: str, total: Callable[[], int | None]) -> Iterator[Callable[[], None]]:
    """A function that advances a bar on standard error, where that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), unit, TimeRemainingColumn())
    # No refreshing thread: one that holds a lock when workers are forked would hang them.
    bar = Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task(unit, total=total())
    drawn = 0.0

    def advance() -> None:
        nonlocal drawn
        bar.advance(task)
        if bar.get_time() - drawn > 0.1:
            drawn = bar.get_time()
            bar.refresh()

    with bar:
        yield advance
