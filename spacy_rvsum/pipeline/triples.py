"""`align_triples`: the sentence that expresses each RDF triple."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from spacy.tokens import Doc, Span

from ..alignment.matching import rank
from ..alignment.rdf import read_triples
from ..alignment.triples import verbalize_triple
from ..errors import InputError
from ..text.units import Unit
from ..text.words import split_words
from .alignment_inputs import compare, find_similarity, locate, read_units, span_of


@dataclass(frozen=True)
class TripleMatch:
    triple: tuple[Any, ...]
    words: str  # the triple as it was read
    source: Span
    score: float
    unit: Unit = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        triple, score = [str(node) for node in self.triple], round(self.score, 4)
        return {"triple": triple, "words": self.words, "source": locate(self.unit), "score": score}

    def __str__(self) -> str:
        return f"[{self.score:.2f}] {self.words}\n   <- {self.unit.text}"


def align_triples(
    triples: Iterable[Sequence[Any]] | str | PathLike[str],
    doc: Doc,
    *,
    similarity: str = "lexical",
    vectors: Any = None,
) -> list[TripleMatch]:
    """The best sentence of `doc` for each (subject, property, object), in order.

    `triples` may also be an rdflib Graph, which has no order and is sorted, or the path of a
    Turtle or N-Triples file.
    """
    measure = find_similarity(similarity, vectors)
    units = read_units(doc, "sentence", "text")
    listed = _listed(triples)
    if listed and not units:
        raise InputError("The text has no words, so no sentence can express a triple.")
    phrases = [verbalize_triple(triple, doc.lang_) for triple in listed]
    words = split_words(" . ".join(phrases))
    docs = [doc, Doc(doc.vocab, words=words)]
    texts = compare(docs, [unit.words for unit in units], phrases, vectors)
    ranking = rank(measure, texts, 1)
    best = [units[passage] for passage in ranking.passages.ravel()]
    found = zip(listed, phrases, best, ranking.scores.ravel().tolist(), strict=True)
    return [
        TripleMatch(triple, phrase, span_of(doc, unit), score, unit)
        for triple, phrase, unit, score in found
    ]


def _listed(triples: Any) -> list[tuple[Any, ...]]:
    if isinstance(triples, str | PathLike):
        return read_triples(Path(triples))
    listed = sorted(triples) if hasattr(triples, "namespace_manager") else list(triples)
    for triple in listed:
        if isinstance(triple, str) or not isinstance(triple, Sequence) or len(triple) != 3:
            raise InputError(
                f"Give a list of (subject, property, object). This isn't one: {triple!r:.80}"
            )
    return [tuple(triple) for triple in listed]
