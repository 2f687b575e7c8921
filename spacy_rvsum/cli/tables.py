"""`rvsum summarize` on CSV and JSON Lines: each record comes out again, with its summary."""

import csv
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from ..errors import InputError
from ..files import STDIN, display_name
from ..pipeline.batches import Outcome, summarize_batch
from ..pipeline.engine import Setup, check_setup
from ..records import Row, Table, format_of, read_rows
from .files import is_document
from .output import delimiter_named_by, inert_cell, open_output, progress_beside
from .terminal import note, printable, printable_json
from .workers import map_in_order

# Where all of a file's first records are bad, the column's name or the file itself is wrong.
_RECORDS_ON_TRIAL = 100
_MOST_WARNINGS = 10


class Columns(NamedTuple):
    text: str
    summary: str
    with_sentences: bool

    @property
    def added(self) -> tuple[str, str, str]:
        return self.summary, f"{self.summary}_error", f"{self.summary}_sentences"


def summarize_tables(
    setup: Setup,
    paths: Sequence[str],
    columns: Columns,
    output: Path | None,
    format: str | None,
    processes: int,
) -> int:
    """Returns how many records failed."""
    if format == "html":
        raise InputError("HTML shows documents. For the records of a table, use json or csv.")
    for path in paths:
        # Spreadsheets save tab-separated tables as .txt, and pipes have no suffix.
        if is_document(Path(path)) and Path(path).suffix.lower() not in ("", ".txt"):
            raise InputError(f"{path} isn't CSV or JSON Lines. Summarize it on its own.")
    check_setup(setup)
    jobs = (
        ((display_name(path), row), None if row.error else row.fields[columns.text])
        for path in paths
        for row in _rows(path, columns)
    )
    results = map_in_order(partial(summarize_batch, setup), jobs, _length, processes)
    total = failed = warned = 0
    with (
        open_output(output) as file,
        progress_beside(file, "records", partial(_count, paths, columns)) as advance,
    ):
        writer = _Writer(file, columns, format, output)
        for (name, row), outcome in results:
            place = f"{name}, line {row.line}"
            if row.error:
                outcome = Outcome(error=f"The record on line {row.line} {row.error}.")
                note(f"Error: {place}: The record {row.error}.")
            elif outcome.error:
                note(f"Error: {place}: {outcome.error}")
            elif outcome.warning and (warned := warned + 1) <= _MOST_WARNINGS:
                note(f"Warning: {place}: {outcome.warning}")
            writer.write(name, row, outcome)
            total += 1
            failed += outcome.error is not None
            advance()
    if warned > _MOST_WARNINGS:
        note(f"Warning: {warned:,} records in all had such a warning.")
    if not total:
        note("Warning: There are no records to summarize.")
    if failed:
        note(f"{failed:,} of {total:,} records have no summary. See their {columns.added[1]}.")
    return failed


def _rows(path: str, columns: Columns) -> Iterator[Row]:
    rows = read_rows(path, format=format_of(path) or "auto", columns=[columns.text])
    first = list(islice(rows, _RECORDS_ON_TRIAL))
    if first and all(row.error for row in first) and not any(row.table for row in first):
        hint = " Name the text's field with --text-column." if first[0].fields else ""
        raise InputError(f"{display_name(path)}, line {first[0].line} {first[0].error}.{hint}")
    for row in chain(first, rows):
        if taken := [name for name in columns.added if name in row.fields]:
            raise InputError(
                f"{display_name(path)} already has a field {taken[0]!r} (line {row.line}). "
                "Name another for the result with --summary-column."
            )
        yield row


def _length(value: object) -> int:
    texts = value if isinstance(value, list) else [value]
    return sum(len(text) for text in texts if isinstance(text, str))


def _count(paths: Sequence[str], columns: Columns) -> int | None:
    """The number of records, where the files can be read twice, and quickly."""
    files = [Path(path) for path in paths if path != STDIN and Path(path).is_file()]
    if len(files) < len(paths) or sum(file.stat().st_size for file in files) > 500_000_000:
        return None
    return sum(1 for path in paths for _ in _rows(path, columns))


class _Writer:
    """Writes records in the format that they came in, unless another is asked for."""

    def __init__(
        self, file: IO[str], columns: Columns, format: str | None, output: Path | None
    ) -> None:
        self.file = file
        self.columns = columns
        self.format = format
        self.delimiter = delimiter_named_by(output)
        self.is_csv_file = output is not None and output.suffix.lower() == ".csv"
        self.header: list[str] | None = None

    def write(self, name: str, row: Row, outcome: Outcome) -> None:
        self.format = self.format or ("csv" if row.table else "json")
        if self.format == "text":
            print(printable(" ".join((outcome.text or "").split("\n"))), file=self.file)
        elif self.format == "json":
            print(printable_json(row.fields | self._added(outcome)), file=self.file)
        elif row.table is None:
            raise InputError(f"{name} is JSON Lines, which CSV can't hold. Write JSON Lines.")
        else:
            self._write_csv(name, row.table, row.cells, outcome)

    def _added(self, outcome: Outcome) -> dict[str, Any]:
        summary, error, sentences = self.columns.added
        if outcome.error:
            return {summary: None, error: outcome.error}
        details = {sentences: outcome.sentences} if self.columns.with_sentences else {}
        return {summary: outcome.text, **details}

    def _write_csv(self, name: str, table: Table, cells: list[str], outcome: Outcome) -> None:
        if self.header is None:
            self.header = table.header
            kept = "," if self.is_csv_file and table.delimiter == "\t" else table.delimiter
            self.csv = csv.writer(self.file, delimiter=self.delimiter or kept)
            if self.is_csv_file and table.encoding != "utf-8":
                self.file.write("\ufeff")  # it came from a spreadsheet, which needs this for UTF-8
            self._write_cells([*table.header, *self.columns.added[:2]])
        elif table.header != self.header:
            raise InputError(
                f"{name} has other columns than the file before it. Summarize it on its own, or "
                "write JSON Lines."
            )
        width = len(self.header)
        added = [inert_cell(printable(outcome.text or "")), outcome.error or ""]
        beyond = cells[width:] if outcome.error else []
        self._write_cells([*cells[:width], *[""] * (width - len(cells)), *added, *beyond])

    def _write_cells(self, cells: list[str]) -> None:
        self.csv.writerow(map(printable, cells) if self.file.isatty() else cells)
