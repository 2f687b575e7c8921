from typing import Annotated, Any

import typer

from ...errors import check_choice
from ..app import app
from ..terminal import printable, printable_json


@app.command()
def vocabulary(
    files: Annotated[list[str], typer.Argument(help="Files or folders, as one text. - is stdin.")],
    lang: Annotated[str | None, typer.Option(help="The language.", show_default="detected")] = None,
    model: Annotated[str | None, typer.Option(help="An installed or saved pipeline.")] = None,
    vectors: Annotated[
        str | None, typer.Option(help="auto, pipeline, bundled, or a file of vectors.")
    ] = None,
    n: Annotated[int | None, typer.Option("--n", help="Nearest words a link may reach.")] = None,
    guards: Annotated[
        bool | None, typer.Option("--guards/--no-guards", help="Without them: Algorithm 1.")
    ] = None,
    protect: Annotated[
        list[str] | None, typer.Option(help="A word that never merges. Can be repeated.")
    ] = None,
    group: Annotated[
        list[str] | None, typer.Option(help="Words that always merge: bug,defect. Can be repeated.")
    ] = None,
    explain: Annotated[
        tuple[str, str] | None, typer.Option(help="Say why these two words merge or stay apart.")
    ] = None,
    format: Annotated[str, typer.Option(help="text or json.")] = "text",
) -> None:
    """Show the groups of words that the reducer merges, and the compression."""
    from dataclasses import asdict

    from ...pipeline.loading import REDUCER, component_name, load_pipeline
    from ...text.detection import detect_language
    from ...text.tokenizing import tokenize
    from ...vocabulary.words import compression
    from ..files import find_files, is_document, read_document

    check_choice("format", format, ("text", "json"))
    own_groups = [[word.strip() for word in words.split(",")] for words in group or ()]
    given: dict[str, Any] = {"vectors": vectors, "n": n, "guards": guards}
    given |= {"protect": protect or None, "groups": own_groups or None}
    texts = [read_document(file) for file in find_files(files, is_document)]
    lang = lang or detect_language("\n".join(texts))
    nlp = load_pipeline(model, lang, {k: v for k, v in given.items() if v is not None})
    name = component_name(nlp, REDUCER) or REDUCER
    reducer: Any = nlp.get_pipe(name)
    later = nlp.pipe_names[nlp.pipe_names.index(name) :]
    docs = list(nlp.pipe((tokenize(nlp, text) for text in texts), disable=later))
    if explain:
        explanation = reducer.explain(*explain, docs)
        shown = printable_json(asdict(explanation)) if format == "json" else str(explanation)
        typer.echo(printable(shown))
        return
    groups, counts = reducer.groups(docs), reducer.count_words(docs)
    saved = compression(groups, len(counts))
    if format == "json":
        typer.echo(printable_json({"words": len(counts), "compression": saved, "groups": groups}))
        return
    for words in sorted(
        ([canonical, *others] for canonical, others in groups.items()),
        key=lambda words: (-sum(counts[word] for word in words), words),
    ):
        first, *rest = (f"{word} ({counts[word]})" for word in words)
        typer.echo(printable(f"{first} <- {', '.join(rest)}"))
    left = len(counts) - sum(map(len, groups.values()))
    typer.echo(f"{len(counts):,} distinct words -> {left:,}: {saved:.1%} compression")
