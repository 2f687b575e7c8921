"""`rvsum summarize` on whole files: a summary of each, or one of them all."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from ..display.page import page
from ..display.summary_view import render_summary
from ..errors import InputError
from ..files import STDIN, display_name
from ..limits import check_length
from ..pipeline.engine import Setup, check_setup, summarize_texts
from ..pipeline.summary import Summary
from .files import read_document
from .output import delimiter_named_by, inert_cell, open_output, progress_beside
from .terminal import describe, note, printable, printable_json
from .workers import map_in_order


class _Report(NamedTuple):
    """A summary in the format asked for, or None; and what to tell the user about it."""

    body: str | None
    message: str | None = None


def summarize_each(
    setup: Setup, paths: Sequence[str], output: Path | None, format: str, processes: int
) -> int:
    """Returns how many files failed."""
    check_setup(setup)
    reports = map_in_order(
        partial(_report_on_each, setup, format),
        zip(paths, paths, strict=True),
        _file_size,
        1 if STDIN in paths else processes,
    )
    failed = []

    def bodies(advance: Callable[[], None]) -> Iterator[tuple[str, str]]:
        for path, (body, message) in reports:
            advance()
            if message:
                note(message)
            if body is None:
                failed.append(path)
            else:
                yield display_name(path), body
        if len(failed) == len(paths):
            raise InputError("None of the files could be summarized.")

    with open_output(output) as file, progress_beside(file, "files", paths.__len__) as advance:
        _write(file, output, format, bodies(advance), "Summaries", headed=True)
    return len(failed)


def summarize_together(
    setup: Setup, paths: Sequence[str], output: Path | None, format: str, joint: bool
) -> int:
    """With `joint`, each sentence names its file. Returns how many files could not be read."""
    texts = {}
    characters = 0
    for path in paths:
        try:
            texts[display_name(path)] = text = read_document(path)
        except (InputError, OSError) as error:
            if len(paths) == 1:
                raise
            note(f"Error: {describe(error)}")
            continue
        check_length(characters := characters + len(text), "The text of these files")
    if not texts:
        raise InputError("None of the files could be summarized.")
    body, message = _report(setup, format, texts, joint)
    if message:
        note(message)
    name = ", ".join(texts)
    with open_output(output) as file:
        _write(file, output, format, [(name, body or "")], f"Summary of {name:.200}", headed=False)
    return len(paths) - len(texts)


def _file_size(path: str) -> int:
    with suppress(OSError):
        return Path(path).stat().st_size
    return 0


def _report_on_each(setup: Setup, format: str, paths: list[str]) -> list[_Report]:
    reports = []
    for path in paths:
        name = display_name(path)
        try:
            reports.append(_report(setup, format, {name: read_document(path)}, joint=False))
        except (InputError, OSError) as error:
            cause = describe(error)
            reports.append(_Report(None, f"Error: {'' if name in cause else f'{name}: '}{cause}"))
    return reports


def _report(setup: Setup, format: str, texts: dict[str, str], joint: bool) -> _Report:
    names = list(texts)
    summary, warning = summarize_texts(setup, list(texts.values()))
    if format == "html":
        body = render_summary(summary, names, whole=True)
    elif format == "json":
        body = printable_json(_as_json(summary, names, joint))
    elif joint and format == "text":
        body = "\n".join(f"{e['text']} [{names[e['document']]}]" for e in summary.excerpts)
    else:
        body = summary.text
    warning = warning if summary.excerpts else "There are no words to summarize."
    return _Report(body, warning and f"Warning: {'' if joint else f'{names[0]}: '}{warning}")


def _as_json(summary: Summary, names: list[str], joint: bool) -> dict[str, Any]:
    data = summary.to_dict()
    for sentence in data["sentences"]:
        sentence["source"] = names[sentence["document"]]
    sources = {"sources": names} if joint else {"source": names[0]}
    return {**sources, "lang": summary.docs[0].lang_, **data}


def _write(
    file: IO[str],
    output: Path | None,
    format: str,
    bodies: Iterable[tuple[str, str]],
    title: str,
    *,
    headed: bool,
) -> None:
    if format == "html":
        file.write(page(title, "\n".join(body for _, body in bodies)))
    elif format == "csv":
        table = csv.writer(file, delimiter=delimiter_named_by(output) or ",")
        table.writerow(["source", "summary"])
        table.writerows([inert_cell(printable(cell)) for cell in row] for row in bodies)
    else:
        for number, (name, body) in enumerate(bodies):
            if headed and format == "text":
                body = "\n" * bool(number) + f"==> {name} <==\n{body}"
            if body:
                print(printable(body), file=file)
