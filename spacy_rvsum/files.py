"""Read text in any encoding, and write files whole or not at all."""

import codecs
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import chardet

from .errors import InputError

STDIN = "-"
_TERMINAL_CODES_AS_SPACES = bytes.maketrans(b"\a\b\v\f\x1b", b"     ")


def display_name(path: str | Path) -> str:
    return "standard input" if str(path) == STDIN else str(path)


def read_text(path: str | Path) -> str:
    """A file's text, with no byte-order mark and with `\\n` line ends."""
    return decode(Path(path).read_bytes(), str(path))


def decode(data: bytes, name: str) -> str:
    try:
        text = data.decode(encoding_of(data, name)).removeprefix("\ufeff")
    except UnicodeError as error:
        raise InputError(f"{name} is damaged or cut short: {error}") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes, name: str) -> str:
    if _is_damaged_utf8(data):
        return "utf-8"
    # A terminal's bell and colour codes don't make a file binary, and "~{" doesn't make it Chinese.
    plain = data.translate(_TERMINAL_CODES_AS_SPACES)
    found = chardet.detect(plain, max_bytes=len(data) + 1, exclude_encodings=["hz", "utf-7"])
    # chardet takes some very short binary files for text, but text holds no NUL.
    if found["encoding"] is None or "\0" in data[:99].decode(found["encoding"], "replace"):
        raise InputError(
            f"{name} is a binary file, not a text file. Save it as plain text, in UTF-8."
        )
    return codecs.lookup(found["encoding"]).name


def _is_damaged_utf8(data: bytes) -> bool:
    """One stray byte makes chardet take UTF-8 for Windows-1252, which garbles every accent."""
    text = data.decode("utf-8", "replace")
    stray = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - stray
    return 0 < 2 * stray < sound


@contextmanager
def atomic_write(path: str | Path, mode: str = "w") -> Iterator[IO[Any]]:
    """Open a file ("w" for UTF-8 text, or "wb") that replaces `path` only if the block ends well.

    Missing folders are made.
    """
    options: dict[str, Any] = {} if "b" in mode else {"encoding": "utf-8", "newline": ""}
    if Path(path).exists() and not Path(path).is_file():  # such as /dev/stdout or a named pipe
        with Path(path).open(mode, **options) as file:
            yield file
        return
    target = Path(path).resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open(mode, **options) as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
