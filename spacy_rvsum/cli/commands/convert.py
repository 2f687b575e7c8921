"""`rvsum convert`: other layouts into the corpus format."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...errors import InputError
from ..app import app
from ..terminal import printable

if TYPE_CHECKING:
    from ...training.published import Corpora

_PROBLEMS_SHOWN = 10


@app.command()
def convert(
    source: Annotated[
        str,
        typer.Argument(
            help="A CSV or JSON Lines file, MultiLing 2011 or MSS 2015 as a folder or zip, "
            "or the word 'aclsum'."
        ),
    ],
    output: Annotated[
        Path, typer.Argument(help="A folder, or one .jsonl, .jsonl.gz or .spacy file.")
    ],
    text: Annotated[
        list[str] | None, typer.Option(help="Column of documents; repeatable.", show_default="text")
    ] = None,
    summary: Annotated[
        list[str] | None,
        typer.Option(help="Column of references; repeatable.", show_default="summary"),
    ] = None,
    id: Annotated[
        str | None, typer.Option(help="Column of ids.", show_default="row number")
    ] = None,
    lang: Annotated[str, typer.Option(help="Language of the rows.")] = "en",
    words: Annotated[
        int | None,
        typer.Option(min=1, help="Budget.", show_default="the corpus's own, or its median summary"),
    ] = None,
    split: Annotated[str, typer.Option(help="Split in the output's name.")] = "test",
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="List bad rows and leave them out.")
    ] = False,
) -> None:
    """Convert documents and their reference summaries into a corpus."""
    from ...training.columns import read_columns
    from ...training.corpus import is_corpus, read_corpus
    from ...training.published import read_aclsum, read_loose_files

    path = Path(source)
    name = Path(path.name.removesuffix(".gz")).stem.removesuffix(f".{split}") + f".{split}"
    if source == "aclsum":
        corpora = read_aclsum()
    elif not path.exists():
        raise InputError(f"There is no file or folder at {source}.")
    elif path.is_dir() or path.suffix.lower() == ".zip":
        corpora = read_loose_files(path, split)
    elif not (text or summary) and is_corpus(path):
        corpora = {name: read_corpus(path)}
    else:
        records, problems = read_columns(
            path, text=text or ["text"], summary=summary or ["summary"], id=id, lang=lang
        )
        _report(problems, skip_bad)
        if not records:
            raise InputError(f"{source} holds no usable rows.")
        corpora = {name: records}
    _write(corpora, path, output, words)


def _write(corpora: "Corpora", source: Path, output: Path, words: int | None) -> None:
    from ...records import format_of
    from ...training.corpus import write_corpus

    kind = "spacy" if output.suffix == ".spacy" else format_of(output)
    if kind == "csv" or (kind and len(corpora) > 1):
        raise InputError(f"Give a folder to write to: {output} can't hold {', '.join(corpora)}.")
    for name, records in corpora.items():
        target = output if kind else output / f"{name}.jsonl.gz"
        if target.exists() and source.exists() and target.samefile(source):
            raise InputError(f"{target} is the input. Write to another file or folder.")
        records = [replace(record, max_words=words or record.max_words) for record in records]
        if kind == "spacy":
            from ...training.reader import write_docbin

            write_docbin(records, target)
        else:
            write_corpus(records, target)
        print(printable(f"{target}: {len(records)} records, {records[0].max_words} words"))


def _report(problems: list[str], skip_bad: bool) -> None:
    for problem in problems if skip_bad else problems[:_PROBLEMS_SHOWN]:
        typer.echo(printable(problem), err=True)
    if problems and not skip_bad:
        raise InputError(f"Bad rows: {len(problems)}. Correct them, or pass --skip-bad.")
