"""Read text in any encoding, and write files whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from charset_normalizer import CharsetMatch, from_bytes

from .errors import InputError


def read_text(path: str | Path) -> str:
    """A file's text, with no byte-order mark and with `\\n` line ends."""
    return decode(Path(path).read_bytes(), str(path))


def decode(data: bytes, name: str) -> str:
    text = str(match_charset(data, name)).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def match_charset(data: bytes, name: str) -> CharsetMatch:
    match = from_bytes(data).best()
    if match is None or "\0" in str(match):
        raise InputError(f"{name} is not a text file. Save it as plain text, in UTF-8.")
    return match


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
    finally:
        draft.unlink(missing_ok=True)
