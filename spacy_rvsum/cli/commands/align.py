"""`rvsum align`, `rvsum align-triples` and `rvsum build examples`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ...errors import InputError, check_choice
from ..app import app, build
from ..files import STDIN, display_name, read_document
from ..output import check_output, format_named_by, open_output
from ..terminal import note, printable, printable_json

FLAGGED = 3

Source = Annotated[str, typer.Argument(help="Text, Markdown, HTML, PDF or DOCX; - reads stdin.")]
Similarity = Annotated[
    str,
    typer.Option(
        help="lexical, rouge, add-cosine, add-euclidean, product-cosine, product-euclidean, or "
        "wordnet- with path, lch, wup, res, jcn or lin."
    ),
]
Model = Annotated[str | None, typer.Option(help="A spaCy pipeline, for its parser or vectors.")]
Lang = Annotated[str | None, typer.Option(help="Language code. Unset: detected.")]
Vectors = Annotated[Path | None, typer.Option(help="A word2vec or GloVe file.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write to this file.")]


@app.command("align")
def align_files(
    source: Source,
    summary: Annotated[str, typer.Argument(help="A summary of it, in any of those formats.")],
    format: Annotated[
        str | None, typer.Option(help="text, json or html. Unset: by the output's name, else text.")
    ] = None,
    output: Output = None,
    check: Annotated[
        bool, typer.Option("--check", help=f"Exit with {FLAGGED} if any statement is flagged.")
    ] = False,
    threshold: Annotated[
        float | None, typer.Option(help="The least support, in 0..1, of a matched statement.")
    ] = None,
    unit: Annotated[str, typer.Option(help="sentence, or predarg with --model.")] = "sentence",
    similarity: Similarity = "lexical",
    top_k: Annotated[int, typer.Option(min=1, help="Pairs to list for each statement.")] = 1,
    extract: Annotated[
        int | None,
        typer.Option(min=1, metavar="WORDS", help="Give the extract of the top pairs instead."),
    ] = None,
    examples: Annotated[
        Path | None, typer.Option(help="Also save training examples, as .jsonl or .spacy.")
    ] = None,
    model: Model = None,
    lang: Lang = None,
    vectors: Vectors = None,
) -> None:
    """Show the passage behind each statement of a summary, and the statements that have none."""
    from ...alignment.matching import THRESHOLD
    from ...display.page import page
    from ...pipeline.alignment import align
    from ...pipeline.alignment_inputs import process

    format = _format(format, output, ("text", "json", "html"))
    _protect([source, summary, vectors], [output, examples])
    if source == summary == STDIN:
        raise InputError("Only one of the two texts can come from standard input.")
    docs, reducer = process([_read(source), _read(summary)], model, lang, unit)
    alignment = align(
        *docs,
        unit=unit,
        similarity=similarity,
        top_k=top_k,
        threshold=THRESHOLD if threshold is None else threshold,
        vectors=vectors,
        reducer=reducer,
    )
    if examples:
        _note_examples(examples, *alignment.write_examples(examples))
    result: Any = alignment.extract(extract) if extract else alignment
    if format == "html":
        _write(page(f"{Path(summary).name} and {Path(source).name}", result._repr_html_()), output)
    else:
        _write(
            printable_json(result.to_dict()) if format == "json" else printable(repr(result)),
            output,
        )
    if check and any(statement.status != "matched" for statement in alignment.statements):
        raise typer.Exit(FLAGGED)


@app.command("align-triples")
def align_triple_file(
    source: Source,
    triples: Annotated[Path, typer.Argument(help="A Turtle or N-Triples file.")],
    format: Annotated[str | None, typer.Option(help="text or json.")] = None,
    output: Output = None,
    similarity: Similarity = "lexical",
    model: Model = None,
    lang: Lang = None,
    vectors: Vectors = None,
) -> None:
    """Show the sentence that expresses each RDF triple."""
    from ...pipeline.alignment_inputs import process
    from ...pipeline.triples import align_triples

    format = _format(format, output, ("text", "json"))
    _protect([source, triples, vectors], [output])
    (doc,), _ = process([_read(source)], model, lang)
    matches = align_triples(triples, doc, similarity=similarity, vectors=vectors)
    if not matches:
        raise InputError(f"{triples} holds no triples.")
    if format == "json":
        _write(printable_json([match.to_dict() for match in matches]), output)
    else:
        _write(printable("\n\n".join(map(str, matches))), output)


@build.command("examples")
def build_examples(
    corpus: Annotated[Path, typer.Argument(help="A corpus file of documents and references.")],
    output: Annotated[Path, typer.Argument(help="A .jsonl or .spacy file to write.")],
) -> None:
    """Label each sentence of a corpus by whether its first reference draws on it."""
    from functools import cache

    from ...pipeline.alignment import align
    from ...pipeline.alignment_examples import write_examples
    from ...pipeline.loading import blank_pipeline
    from ...text.tokenizing import tokenize
    from ...training.corpus import read_corpus

    _protect([corpus], [output])
    blank = cache(blank_pipeline)
    alignments = (
        align(*(tokenize(blank(r.lang), t) for t in ("\n\n".join(r.documents), r.references[0])))
        for r in read_corpus(corpus)
    )
    _note_examples(output, *write_examples(alignments, output))


def _read(path: str) -> str:
    text = read_document(path)
    if not any(map(str.isalnum, text)):
        raise InputError(f"{display_name(path)} has no words to align.")
    return text


def _format(given: str | None, output: Path | None, choices: Sequence[str]) -> str:
    format = given or format_named_by(output) or "text"
    check_choice("format", format, choices)
    return format


def _protect(inputs: Sequence[str | Path | None], outputs: Sequence[Path | None]) -> None:
    for output in outputs:
        check_output(output, [str(path) for path in inputs if path])
    if len({output and output.resolve() for output in outputs}) < len(outputs) and all(outputs):
        raise InputError("--output and --examples name the same file.")


def _write(text: str, output: Path | None) -> None:
    with open_output(output) as file:
        print(text, file=file)


def _note_examples(path: Path, positives: int, negatives: int) -> None:
    note(f"Wrote {positives:,} positive and {negatives:,} negative examples to {path}")
