"""A file of any supported kind as text."""

import sys
from pathlib import Path

from ..files import decode, read_text


def read_document(path: str | Path) -> str:
    """The text of a file, or of standard input for "-"."""
    if str(path) == "-":
        return decode(sys.stdin.buffer.read(), "standard input")
    return read_text(path)
