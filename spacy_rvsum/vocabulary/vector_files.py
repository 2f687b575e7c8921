"""word2vec and GloVe files. gensim's reader fails on GloVe keys that hold spaces, must be told
the format, and takes a second to import."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO

import numpy as np

from ..errors import InputError

_HEADER = re.compile(rb"\s*(\d+)\s+([1-9]\d*)\s*")
_LONGEST_LINE = 1 << 20

Entry = tuple[bytes, np.ndarray]


def read_vector_file(path: Path) -> tuple[list[str], np.ndarray]:
    """The file's keys, and their float32 matrix."""
    if not path.is_file():
        raise InputError(f"There is no file of vectors at {str(path)!r}.")
    keys, numbers = [], bytearray()
    try:
        with _open(path) as file:
            for key, vector in _entries(file):
                keys.append(key.decode("utf-8", "replace"))
                numbers += vector.tobytes()
        if not keys:
            raise ValueError("it holds no vectors")
        matrix = np.frombuffer(numbers, dtype="<f4").reshape(len(keys), -1)
        if not np.isfinite(matrix).all():
            raise ValueError("it holds values that are not finite")
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"Can't read {path} as word2vec or GloVe vectors: {error}.") from error
    return keys, matrix


def _open(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        start = file.read(2)
    if start.startswith(b"\x80"):
        raise ValueError(
            "it is a pickle, which is never loaded. Save it with gensim's save_word2vec_format, "
            "or pass the KeyedVectors to the component's set_vectors"
        )
    if start in (b"PK", codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        raise ValueError("it is an archive or UTF-16 text. Unpack it, or save it as UTF-8")
    return gzip.open(path) if start == b"\x1f\x8b" else path.open("rb")  # type: ignore[return-value]


def _entries(file: IO[bytes]) -> Iterator[Entry]:
    lines = (line for line in iter(lambda: file.readline(_LONGEST_LINE), b"") if line.strip())
    first = next(lines, b"").removeprefix(codecs.BOM_UTF8)
    if b"\r" in first.strip():
        raise ValueError("its lines end in carriage returns alone. Save it with Unix line ends")
    header = _HEADER.fullmatch(first)
    if not header:
        yield from _text_entries(chain([first], file), _count_numbers(first), first_line=1)
        return
    promised, width = int(header[1]), int(header[2])
    start = file.tell()
    is_text = _count_numbers(next(lines, b"")) >= min(width, 2)
    file.seek(start)
    found = 0
    for entry in _text_entries(file, width, first_line=2) if is_text else _binary(file, width):
        found += 1
        yield entry
    if found != promised:
        raise ValueError(f"its header promises {promised:,} words, and it holds {found:,}")


def _count_numbers(line: bytes) -> int:
    """How many numbers end the line, after at least one field for the key."""
    fields = line.split()[1:]
    for count, field in enumerate(reversed(fields)):
        try:
            float(field)
        except ValueError:
            return count
    return len(fields)


def _text_entries(lines: Iterable[bytes], width: int, first_line: int) -> Iterator[Entry]:
    if not width:
        raise ValueError("its first line is neither a header nor a word and its numbers")
    for number, line in enumerate(lines, first_line):
        if line.strip():
            key, *fields = line.rsplit(None, width)
            try:
                if _count_numbers(key):
                    raise ValueError
                vector = np.array(fields, dtype="<f4").reshape(width)
            except ValueError:
                raise ValueError(f"line {number} is not a word and {width} numbers") from None
            yield key.strip(), vector


def _binary(file: IO[bytes], width: int) -> Iterator[Entry]:
    rest = b""
    while chunk := file.read(_LONGEST_LINE):
        data, start = rest + chunk, 0
        while 0 <= (space := data.find(b" ", start)) < len(data) - 4 * width:
            yield data[start:space].strip(), np.frombuffer(data, "<f4", width, space + 1)
            start = space + 1 + 4 * width
        rest = data[start:]
        if len(rest) > _LONGEST_LINE:
            break
    if rest.strip():
        raise ValueError("it ends in the middle of a vector")
