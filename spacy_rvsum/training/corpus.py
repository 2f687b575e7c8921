"""The corpus format: JSON Lines, one record a line, in files named NAME.SPLIT.jsonl[.gz]."""

import gzip
import json
import re
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..files import atomic_write
from ..records import read_rows

FORMAT_VERSION = 1
_REQUIRED = ("id", "lang", "documents", "references", "max_words")
_FILE_NAME = re.compile(r"(?P<name>[^.].*)\.(?P<split>[^.]+)\.jsonl(\.gz)?", re.IGNORECASE)


@dataclass(frozen=True)
class Record:
    """Texts to summarize together, what people wrote for them, and the budget to evaluate at."""

    id: str
    lang: str
    documents: list[str]
    references: list[str]
    max_words: int
    title: str | None = None
    genre: str | None = None


def read_corpus(path: str | Path) -> list[Record]:
    """Read one corpus file. A bad record is refused by file and line."""
    records = []
    for row in read_rows(path, format="jsonl", columns=_REQUIRED):
        try:
            if row.error:
                raise InputError(f"the record {row.error}")
            records.append(_parse_record(row.fields))
        except InputError as error:
            raise InputError(f"{path}, line {row.line}: {error}.") from None
    if not records:
        raise InputError(f"{path} holds no records.")
    return records


def is_corpus(path: str | Path) -> bool:
    """Whether a file starts as one in this format does."""
    first = next(read_rows(path), None)
    return first is not None and first.fields.keys() >= set(_REQUIRED)


def _parse_record(fields: dict[str, Any]) -> Record:
    if fields.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(
            f"format version {fields['version']!r} is unknown; this release of spacy-rvsum "
            f"reads version {FORMAT_VERSION}"
        )
    for key in ("documents", "references"):
        texts = fields[key]
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise InputError(f'{key!r} must be a list of texts, as in ["Some text."]')
        if not texts or not all(text.strip() for text in texts):
            raise InputError(f"{key!r} is empty or holds an empty text")
    if not isinstance(fields["lang"], str) or not fields["lang"].strip():
        raise InputError(f"'lang' must be a language code such as \"en\", not {fields['lang']!r}")
    max_words = fields["max_words"]
    if type(max_words) not in (int, float) or max_words < 1 or max_words % 1 != 0:
        raise InputError(f"'max_words' must be a whole number above 0, not {max_words!r}")
    return Record(
        id=str(fields["id"]),
        lang=fields["lang"].strip().lower(),
        documents=fields["documents"],
        references=fields["references"],
        max_words=int(max_words),
        title=fields.get("title"),
        genre=fields.get("genre"),
    )


def write_corpus(records: Iterable[Record], path: str | Path) -> None:
    """Write records, gzipped if the name ends in .gz."""
    zipped = str(path).lower().endswith(".gz")
    with (
        atomic_write(path, "wb") as file,
        gzip.GzipFile("", "wb", 6, file, mtime=0) if zipped else nullcontext(file) as out,
    ):
        for record in records:
            fields = {key: value for key, value in asdict(record).items() if value is not None}
            line = json.dumps(fields, ensure_ascii=False) + "\n"
            out.write(line.encode("utf-8", "backslashreplace"))


def read_corpora(
    path: str | Path, split: str | None, *, max_words: int | None = None, limit: int | None = None
) -> dict[str, list[Record]]:
    """Name -> the first `limit` records of each corpus found, at `max_words` if that is given."""
    return {
        name: [replace(r, max_words=max_words or r.max_words) for r in read_corpus(file)[:limit]]
        for name, file in find_corpora(path, split).items()
    }


def find_corpora(path: str | Path, split: str | None) -> dict[str, Path]:
    """Name -> file, for one corpus file, or for a split in a folder or in its `summaries/`."""
    path = Path(path)
    if not path.exists():
        raise InputError(f"There is no corpus file or folder at {path}.")
    if not path.is_dir():
        match = _FILE_NAME.fullmatch(path.name)
        return {match["name"] if match else path.name.partition(".")[0]: path}
    folder = path / "summaries" if (path / "summaries").is_dir() else path
    named = [
        match for file in sorted(folder.iterdir()) if (match := _FILE_NAME.fullmatch(file.name))
    ]
    if not named:
        raise InputError(f"{folder} holds no file named NAME.SPLIT.jsonl or NAME.SPLIT.jsonl.gz.")
    found: dict[str, Path] = {}
    for match in named:
        if match["split"] == split:
            if match["name"] in found:
                raise InputError(f"{found[match['name']]} and {match[0]} are one corpus. Keep one.")
            found[match["name"]] = folder / match[0]
    if not found:
        splits = ", ".join(sorted({match["split"] for match in named}))
        raise InputError(f"{folder} has no split {split!r}. Choose from: {splits}.")
    return found
