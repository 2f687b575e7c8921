"""A corpus from the named columns of a CSV or JSON Lines file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

from ..errors import InputError
from ..records import Row, read_rows
from .corpus import Record


def read_columns(
    path: str | Path,
    *,
    text: Sequence[str],
    summary: Sequence[str],
    id: str | None = None,
    lang: str = "en",
) -> tuple[list[Record], list[str]]:
    """The good rows as records, and what is wrong with each other row.

    All records get one budget, the median length of their references: a record's own length would
    tell a summarizer something of the answer.
    """
    records: list[Record] = []
    problems: list[str] = []
    for row in read_rows(path, columns=[*text, *summary, *([id] if id else [])]):
        try:
            if row.error:
                raise InputError(row.error)
            key = str(row.fields[id]).strip() if id else str(len(records) + len(problems) + 1)
            records.append(
                Record(key, lang.lower(), _texts(row, text), _texts(row, summary), max_words=1)
            )
        except InputError as error:
            problems.append(f"{path}, line {row.line}: the row {error}.")
    lengths = [len(reference.split()) for record in records for reference in record.references]
    budget = round(median(lengths or [1]))
    return [replace(record, max_words=budget) for record in records], problems


def _texts(row: Row, columns: Sequence[str]) -> list[str]:
    texts = []
    for column in columns:
        cell = row.fields[column]
        for value in cell if isinstance(cell, list) else [cell]:
            if value is not None and not isinstance(value, str):
                raise InputError(f"holds {type(value).__name__} in {column!r}, not text")
            if value and value.strip():
                texts.append(value.strip())
    if not texts:
        raise InputError(f"has no text in {' or '.join(map(repr, columns))}")
    return texts
