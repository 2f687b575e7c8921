"""`rvsum summarize`."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from ...errors import InputError
from ..app import app

_LENGTH = "Length (100 words unless one is given; all that are given hold)"
_METHOD = "Method"
_TABLES = "CSV and JSON Lines"


class Format(StrEnum):
    text = "text"
    json = "json"
    html = "html"
    csv = "csv"


def _option(*names: str, help: str, panel: str | None = None, **options: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, show_default=False, **options)


# fmt: off
@app.command()
def summarize(
    inputs: Annotated[list[str] | None, typer.Argument(metavar="FILE", show_default=False,
        help="Text, Markdown, HTML, PDF, DOCX, CSV or JSON Lines files, or folders of them. "
        "'-' is standard input.")] = None,
    joint: Annotated[bool, _option("--joint",
        help="Give one summary of all the files, with each sentence's source.")] = False,
    query: Annotated[str | None, _option("--query", "-q",
        help="Favour the sentences on this topic.")] = None,
    format: Annotated[Format | None, _option("--format", "-f",
        help="json adds offsets and scores; html highlights the summary in its source. "
        "Default: what the output's name says, else text.")] = None,
    output: Annotated[Path | None, _option("--output", "-o", metavar="FILE",
        help="Write here, not to standard output.")] = None,
    processes: Annotated[int, _option("--processes", "-j", min=1, metavar="N",
        help="Share files or records among N processes. Default: 1.")] = 1,
    words: Annotated[int | None, _option("--words", "-w", min=1, metavar="N", panel=_LENGTH,
        help="At most N words.")] = None,
    sentences: Annotated[int | None, _option("--sentences", "-s", min=1, metavar="N", panel=_LENGTH,
        help="At most N sentences.")] = None,
    chars: Annotated[int | None, _option("--chars", min=1, metavar="N", panel=_LENGTH,
        help="At most N characters.")] = None,
    ratio: Annotated[float | None, _option("--ratio", metavar="R", panel=_LENGTH,
        help="At most this share of the words, such as 0.2.")] = None,
    lang: Annotated[str | None, _option("--lang", "-l", metavar="CODE", panel=_METHOD,
        help="The language, such as en or fr. Default: detected in each text.")] = None,
    model: Annotated[str | None, _option("--model", "-m", metavar="NAME", panel=_METHOD,
        help="An installed spaCy pipeline, or a saved one's folder. Default: none.")] = None,
    method: Annotated[str | None, _option("--method", metavar="NAME", panel=_METHOD,
        help="coverage (the default), base, mmr, sasi, textrank or lead.")] = None,
    representation: Annotated[str | None, _option("--representation", metavar="NAME", panel=_METHOD,
        help="reduced (the default), words, or embeddings (needs vectors).")] = None,
    unit: Annotated[str | None, _option("--unit", metavar="NAME", panel=_METHOD,
        help="sentence (the default), or predarg for key facts (needs --model).")] = None,
    vectors: Annotated[str | None, _option("--vectors", metavar="SOURCE", panel=_METHOD,
        help="auto (the default), pipeline, bundled, or a word2vec or GloVe file.")] = None,
    text_column: Annotated[str | None, _option("--text-column", "-c", metavar="NAME", panel=_TABLES,
        help="The field to summarize. Default: text.")] = None,
    summary_column: Annotated[str, _option("--summary-column", metavar="NAME", panel=_TABLES,
        help="The field to add. Default: summary.")] = "summary",
) -> None:
    # fmt: on
    """Summarize files by choosing their best sentences.

    \b
    rvsum summarize report.pdf --words 60
    rvsum summarize notes/ --joint --query "budget cuts" -o notes.html
    rvsum summarize news.jsonl --text-column body -j 4 -o summarized.jsonl
    """
    from ...files import STDIN
    from ...records import format_of
    from ..files import find_files, is_document
    from ..output import check_output, format_named_by

    if not inputs and sys.stdin.isatty():
        raise InputError("Name a file to summarize, or pipe text in. See: rvsum summarize --help")
    paths = find_files(inputs or [STDIN], format_of if text_column else is_document)
    are_tables = bool(text_column) or any(map(format_of, paths))
    if are_tables and joint:
        raise InputError("--joint takes documents. Each record of a table gets its own summary.")
    output = None if str(output) == STDIN else output
    check_output(output, paths)
    shape = format.value if format else format_named_by(output)
    settings = {
        "method": method, "representation": representation, "unit": unit, "vectors": vectors,
        "max_words": words, "max_sentences": sentences, "max_chars": chars, "ratio": ratio,
        "query": query,
    }  # fmt: skip
    if processes > 1:  # else each one's NumPy starts a thread for every core
        os.environ.setdefault("OMP_NUM_THREADS", "1")
    with _collector_paused():
        from ...pipeline.engine import make_setup
        from .. import documents, tables

    setup = make_setup(model, lang, settings)._replace(frames=shape == "html")
    if are_tables:
        columns = tables.Columns(text_column or "text", summary_column, format is Format.json)
        failed = tables.summarize_tables(setup, paths, columns, output, shape, processes)
    elif joint or len(paths) == 1:
        failed = documents.summarize_together(setup, paths, output, shape or "text", joint)
    else:
        failed = documents.summarize_each(setup, paths, output, shape or "text", processes)
    raise typer.Exit(1 if failed else 0)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Importing spaCy makes many objects and no garbage, so collecting meanwhile is lost time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
