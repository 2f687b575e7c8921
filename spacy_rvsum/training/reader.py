"""Corpus records as spaCy Examples, for `spacy train` and `spacy evaluate`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from ..errors import InputError
from ..files import atomic_write
from ..pipeline.loading import blank_pipeline
from ..text import hints
from .corpus import Record, read_corpora

_BETWEEN_DOCUMENTS = "\n\n"


def create_summary_reader(
    path: str | Path | None, split: str | None = None, limit: int = 0, exclude: Sequence[str] = ()
) -> Callable[[Language], Iterator[Example]]:
    """Read a corpus file, or a split of every corpus in a folder; at most `limit` records of each.

    A record in another language than the pipeline's gets that language's blank tokenizer and
    vocabulary, so that one model can be trained on several languages. Records whose id is in
    `exclude` are left out. Those of a small corpus weigh more, so that large ones don't drown it.
    """
    other_language = cache(blank_pipeline)

    def read(nlp: Language) -> Iterator[Example]:
        if path is None:
            raise InputError("No corpus is set. Pass --paths.train and --paths.dev.")
        corpora = read_corpora(path, split, limit=limit or None).values()
        usual_size = sum(map(len, corpora)) / len(corpora)
        for records in corpora:
            for record in records:
                if record.id not in exclude:
                    own = record.lang == nlp.lang
                    example = make_example(nlp if own else other_language(record.lang), record)
                    weight = (usual_size / len(records)) ** 0.5
                    example.reference.user_data[hints.TRAINING_WEIGHT] = weight
                    yield example

    return read


def make_doc(nlp: Language, record: Record) -> Doc:
    """All the record's documents as one Doc, with where they start and the budget."""
    doc = nlp.tokenizer(_BETWEEN_DOCUMENTS.join(record.documents))
    lengths = (len(text) + len(_BETWEEN_DOCUMENTS) for text in record.documents[:-1])
    doc.user_data[hints.DOCUMENT_STARTS] = list(accumulate(lengths, initial=0))
    doc.user_data[hints.MAX_WORDS] = record.max_words
    return doc


def make_example(nlp: Language, record: Record) -> Example:
    """Only the reference Doc knows the reference summaries."""
    predicted = make_doc(nlp, record)
    reference = predicted.copy()
    reference.user_data[hints.REFERENCES] = list(record.references)
    return Example(predicted, reference)


def write_docbin(records: Sequence[Record], path: Path) -> None:
    """The reference Docs as a .spacy file, the only kind that `spacy evaluate` reads."""
    pipeline = cache(blank_pipeline)
    docs = (make_example(pipeline(record.lang), record).reference for record in records)
    with atomic_write(path, "wb") as file:
        file.write(DocBin(attrs=["ORTH"], store_user_data=True, docs=docs).to_bytes())
