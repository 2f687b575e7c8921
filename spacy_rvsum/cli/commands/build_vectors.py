"""`rvsum build word2vec`, `neighbours` and `tables`."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import InputError, check_choice
from ..app import build
from ..terminal import note, progress


@build.command()
def word2vec(
    texts: Annotated[list[str], typer.Argument(help="Folders or files of text.")],
    output: Annotated[Path, typer.Argument(help="The vectors: binary, or text for .txt or .vec.")],
    lang: Annotated[str, typer.Option(help="The language of the text.")] = "en",
    dimensions: Annotated[int, typer.Option(min=1, help="Numbers in a vector.")] = 300,
    window: Annotated[int, typer.Option(min=1, help="Words of context on each side.")] = 6,
    min_count: Annotated[int, typer.Option(min=1, help="Rarer words get no vector.")] = 5,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the text.")] = 5,
    workers: Annotated[int, typer.Option(min=1, help="Threads. Only 1 is repeatable.")] = 1,
) -> None:
    """Train skip-gram vectors on your own text, for vocab_reducer's `vectors`."""
    from collections.abc import Iterator

    from ...files import atomic_write
    from ...pipeline.loading import blank_pipeline
    from ...vocabulary.vector_files import read_vector_file
    from ...vocabulary.word2vec import train_word2vec, write_word2vec
    from ...vocabulary.words import word_type
    from ..files import find_files, is_document, read_document
    from ..output import check_output

    nlp, paths = blank_pipeline(lang), find_files(texts, is_document)
    check_output(output, paths)
    if output.is_file():
        # `rvsum build word2vec *.txt` would otherwise replace the last text.
        try:
            read_vector_file(output)
        except InputError as error:
            raise InputError(f"{output} exists and holds no vectors. Name a new file.") from error

    def documents() -> Iterator[list[str]]:
        with progress("files", lambda: len(paths)) as advance:
            for path in paths:
                yield [
                    word for token in nlp(read_document(path)) if (word := word_type(token.text))
                ]
                advance()

    with atomic_write(output, "wb") as file:
        vectors = train_word2vec(
            documents(),
            min_count=min_count,
            vector_size=dimensions,
            window=window,
            epochs=epochs,
            workers=workers,
        )
        write_word2vec(vectors, file, output.name)
    note(f"Wrote the vectors of {len(vectors):,} words to {output}")


@build.command()
def neighbours(
    vectors: Annotated[Path, typer.Argument(help="A word2vec or GloVe file.")],
    output: Annotated[Path, typer.Argument(help="The table, a .npz file.")],
    n: Annotated[int, typer.Option("--n", min=1, max=1000, help="Neighbours a word.")] = 10,
    words: Annotated[
        int | None, typer.Option(min=1, help="List only the file's first, commonest words.")
    ] = None,
) -> None:
    """Turn a large file of vectors into a small table, for vocab_reducer's `vectors`."""
    from ...files import atomic_write
    from ...vocabulary.neighbours import VectorSearch
    from ...vocabulary.vectors import load_vectors
    from ..output import check_output

    if output.suffix != ".npz":
        raise InputError(f"A neighbour table's name ends in .npz, unlike {output}.")
    check_output(output, [str(vectors)])
    search = VectorSearch(load_vectors(vectors))
    listed = list(search.rows)[:words]
    with atomic_write(output, "wb") as file, progress("words", lambda: len(listed)) as advance:
        file.write(search.tabulate(listed, n, advance).to_bytes())
    note(f"Wrote the {n} nearest words of {len(listed):,} words to {output}")


@build.command()
def tables(
    output: Annotated[Path, typer.Argument(help="The folder: spacy_rvsum/data in a checkout.")],
    lang: Annotated[list[str] | None, typer.Option(help="en or fr. Unset: both.")] = None,
) -> None:
    """Rebuild the bundled lexicons and neighbour tables, from spaCy's models and WordNet."""
    from ...files import atomic_write
    from ...vocabulary.building.tables import build_lexicon, build_neighbours
    from ...vocabulary.neighbours import BUNDLED_LANGUAGES

    for each in lang or BUNDLED_LANGUAGES:
        check_choice("lang", each, BUNDLED_LANGUAGES)
        with atomic_write(output / f"lexicon-{each}.json.gz", "wb") as file:
            file.write(build_lexicon(each).to_bytes())
        with (
            atomic_write(output / f"neighbours-{each}.npz", "wb") as file,
            progress("words", lambda: None) as advance,
        ):
            file.write(build_neighbours(each, advance).to_bytes())
        note(f"Wrote the tables for {each!r} to {output}")
