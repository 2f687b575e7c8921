"""Stream the rows of CSV and JSON Lines files. A bad row is reported and the stream goes on."""

import codecs
import csv
import gzip
import io
import json
import re
import sys
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from .errors import InputError, check_choice
from .files import STDIN, display_name, encoding_of

FORMATS = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}
MAX_FIELD_CHARS = 100_000_000
_DELIMITERS = ",;\t|"
_HEADER_WITHIN_LINES = 20
_CHARSET_SAMPLE_BYTES = 1 << 20
_HEAD_BYTES = 16
_JSON_START = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*[{\[]")
_UNDECODED = re.compile("[\ud800-\udfff]")
_BAD_BYTES = "holds bytes that aren't text in the file's encoding; save the file as UTF-8"


@dataclass(frozen=True)
class Table:
    """How a CSV file is laid out."""

    header: list[str]  # as it is spelled in the file
    keys: list[str]  # the same, with the columns asked for spelled as they were asked
    delimiter: str
    encoding: str = "utf-8"


@dataclass(frozen=True)
class Row:
    """The fields of the row that starts on `line` (from 1), or why it can't be used."""

    line: int
    fields: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    table: Table | None = None
    cells: list[str] = field(default_factory=list)


def format_of(path: str | Path) -> str | None:
    """The format that a file's name promises, gzipped or not."""
    return FORMATS.get(Path(str(path).lower().removesuffix(".gz")).suffix)


def read_rows(
    path: str | Path, *, format: str | None = None, columns: Sequence[str] = ()
) -> Iterator[Row]:
    """Yield the rows of a file, or of standard input for "-". Empty rows are skipped.

    `columns` are those that every row must have. In CSV they match whatever their case, and they
    locate the header and its delimiter. Only a fault of the whole file raises InputError.
    With the format "auto", the first character tells.
    """
    name = display_name(path)
    format = format or format_of(path)
    if format is None:
        raise InputError(f"Can't tell the format of {name}. Expected a .csv, .tsv or .jsonl file.")
    check_choice("format", format, ("csv", "jsonl", "auto"))
    with ExitStack() as stack:
        stream: Any = sys.stdin.buffer
        if str(path) != STDIN:
            stream = stack.enter_context(Path(path).open("rb"))
        try:
            magic = stream.read(2)
            stream = _put_back(magic, stream)
            if magic == b"\x1f\x8b":
                stream = gzip.GzipFile(fileobj=stream)
            if format == "auto":
                head = stream.read(_HEAD_BYTES)
                stream = _put_back(head, stream)
                format = "jsonl" if _JSON_START.match(head) else "csv"
            read = _csv_rows if format == "csv" else _json_rows
            yield from read(stream, name, columns)
        except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError) as error:
            raise InputError(f"{name} is damaged or cut short: {error}") from error


def _json_rows(stream: Any, name: str, columns: Sequence[str]) -> Iterator[Row]:
    head = stream.read(4)
    lines = io.TextIOWrapper(_put_back(head, stream), json.detect_encoding(head), "surrogateescape")
    for number, line in enumerate(lines, 1):
        # Files joined by `cat` keep their byte-order marks.
        if text := line.lstrip("\ufeff").strip():
            if number == 1 and (text == "{" or text.startswith("[")):
                raise InputError(
                    f"{name} is one JSON value, not JSON Lines. Put one object on each line, "
                    "as `jq -c '.[]'` does for a list."
                )
            yield _json_row(number, text, columns)


def _json_row(number: int, text: str, columns: Sequence[str]) -> Row:
    if not text.isascii() and _UNDECODED.search(text):
        return Row(number, error=_BAD_BYTES)
    try:
        fields = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        return Row(number, error=f"isn't valid JSON ({error.msg}: column {error.colno})")
    except (ValueError, RecursionError) as error:
        return Row(number, error=f"isn't valid JSON ({error})")
    if not isinstance(fields, dict):
        return Row(number, error="isn't a JSON object")
    if missing := [column for column in columns if column not in fields]:
        return Row(number, fields, f"has no {_listed(missing)}; it has {_listed(list(fields))}")
    return Row(number, fields)


def _csv_rows(stream: Any, name: str, columns: Sequence[str]) -> Iterator[Row]:
    lines = _csv_lines(stream, name)
    top = list(islice(lines, _HEADER_WITHIN_LINES))
    if not any(line.strip() for line in top):
        return
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FIELD_CHARS))
    skipped, table = _find_header(top, name, columns)
    table = replace(table, encoding=lines.encoding)
    source = _Lines(chain(top[skipped:], lines), skipped)
    reader = csv.reader(source, delimiter=table.delimiter, skipinitialspace=True, strict=True)
    while True:
        number = source.start_row()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            # An unclosed quote swallows the rows after it, so those are read again.
            source.give_back(lambda line: len(_split(line, table.delimiter)) == len(table.keys))
            text = _UNDECODED.sub("\ufffd", "".join(source.taken).rstrip("\n"))
            yield Row(number, {}, f"has a stray or unclosed quote ({error})", table, [text])
            continue
        if any(cell.strip() for cell in cells):
            yield _csv_row(number, table, cells, columns)


class _Lines(Iterator[str]):
    """Lines, of which the last ones taken can be given back."""

    def __init__(self, lines: Iterator[str], skipped: int) -> None:
        self.lines, self.before = lines, skipped
        self.taken: list[str] = []
        self.returned: deque[str] = deque()

    def __next__(self) -> str:
        self.taken.append(self.returned.popleft() if self.returned else next(self.lines))
        return self.taken[-1]

    def start_row(self) -> int:
        self.before, self.taken = self.before + len(self.taken), []
        return self.before + 1

    def give_back(self, starts_row: Callable[[str], bool]) -> None:
        kept = next((i for i, line in enumerate(self.taken) if i and starts_row(line)), None)
        if kept:
            self.returned.extendleft(reversed(self.taken[kept:]))
            del self.taken[kept:]


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:MAX_FIELD_CHARS]], delimiter=delimiter, skipinitialspace=True))


def _csv_lines(stream: Any, name: str) -> io.TextIOWrapper:
    # The sample ends at a line's end, so that it splits no character. In UTF-16 a NUL follows.
    sample = stream.read(_CHARSET_SAMPLE_BYTES) + stream.readline()
    if stream.peek(1)[:1] == b"\0":
        sample += stream.read(1)
    encoding = encoding_of(sample, name)
    if encoding in ("ascii", "utf-8"):
        encoding = "utf-8-sig" if sample.startswith(codecs.BOM_UTF8) else "utf-8"
    return io.TextIOWrapper(_put_back(sample, stream), encoding, "surrogateescape")


def _find_header(top: list[str], name: str, columns: Sequence[str]) -> tuple[int, Table]:
    """The first line that names all the columns: its number, and the layout it shows."""
    spelling = {column.strip().casefold(): column for column in columns}
    seen = []
    for number, line in enumerate(top, 1):
        splits = {d: _split(line, d) for d in _DELIMITERS}
        delimiter = max(splits, key=lambda d: len(splits[d]))
        names = [cell.strip() for cell in splits[delimiter]]
        if not any(names) or line.lower().startswith("sep="):
            continue
        header = [spelling.get(cell.casefold(), cell) for cell in names]
        if set(columns) <= set(header):
            if repeated := sorted({cell for cell in header if cell and header.count(cell) > 1}):
                raise InputError(f"{name} has two columns named {_listed(repeated)}. Rename one.")
            return number, Table(names, header, delimiter)
        seen.append(header)
    likeliest = max(seen, key=lambda cells: len(set(columns) & set(cells)), default=[])
    missing = [column for column in columns if column not in likeliest]
    raise InputError(f"{name} has no column {_listed(missing)}. It has {_listed(likeliest)}.")


def _csv_row(number: int, table: Table, cells: list[str], columns: Sequence[str]) -> Row:
    if any(not cell.isascii() and _UNDECODED.search(cell) for cell in cells):
        return Row(number, {}, _BAD_BYTES, table, [_UNDECODED.sub("\ufffd", c) for c in cells])
    keys = table.keys
    named = enumerate(zip(keys, cells, strict=False), 1)
    fields = {key or f"column {i}": cell for i, (key, cell) in named if key or cell}
    error = None
    if any(cell.strip() for cell in cells[len(keys) :]):
        problem = f"has {len(cells)} fields where the header has {len(keys)}"
        error = f"{problem}; put quotes around text that holds the delimiter"
    elif missing := [column for column in columns if column not in fields]:
        error = f"ends before {_listed(missing)}"
    else:
        fields |= {key: "" for key in keys[len(cells) :] if key}
    return Row(number, fields, error, table, cells)


def _listed(names: list[str]) -> str:
    return ", ".join(repr(name[:40]) for name in names[:20]) or "nothing"


class _Replay(io.RawIOBase):
    def __init__(self, head: bytes, rest: Any) -> None:
        self.head, self.rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.head.read(len(buffer)) or self.rest.read1(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _put_back(head: bytes, rest: Any) -> io.BufferedReader:
    """The stream as it was before `head` was read from it. Pipes can't seek."""
    return io.BufferedReader(_Replay(head, rest))
