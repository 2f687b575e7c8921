"""`Summary`, and how a Doc stores it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from spacy.tokens import Doc, Span, SpanGroup

from ..errors import InputError, check_version
from ..selection.budget import CUT_MARK
from ..text.cleaning import Cleaner
from ..text.sentences import ends_with_stop
from ..text.source import span_at
from ..text.units import Range

FORMAT_VERSION = 1
_CUT = "cut"
_CONTINUED = "continued"


class Excerpt(TypedDict):
    """A chosen sentence as plain data. Offsets count characters in its own Doc."""

    text: str
    document: int
    start_char: int
    end_char: int
    pieces: list[list[int]]
    score: float | None
    cut: bool
    terms: list[str]


def make_excerpt(
    text: str,
    ranges: Sequence[Range],
    score: float | None,
    *,
    document: int = 0,
    cut: bool = False,
    terms: Sequence[str] = (),
) -> Excerpt:
    return Excerpt(
        text=text,
        document=document,
        start_char=ranges[0][0],
        end_char=ranges[-1][1],
        pieces=[list(piece) for piece in ranges],
        score=score,
        cut=cut,
        terms=list(terms),
    )


class ScoredSentence(NamedTuple):
    span: Span
    score: float


class Summary:
    """Sentences of one or more Docs, in their order. Iterating gives their Spans."""

    def __init__(
        self,
        docs: Sequence[Doc],
        excerpts: Sequence[Excerpt],
        candidates: Sequence[Sequence[Any]] = (),
        missed_query: bool = False,
    ) -> None:
        """`candidates` has a (document, start_char, end_char, score) for every sentence."""
        self.docs = list(docs)
        self.excerpts = list(excerpts)
        self._candidates = candidates
        self.missed_query = missed_query  # there was a query, and no sentence matched it

    @property
    def text(self) -> str:
        return "".join(e["text"] + _separator(e["text"]) for e in self.excerpts).rstrip()

    @property
    def sentences(self) -> list[Span]:
        return [self._span(e["document"], e["start_char"], e["end_char"]) for e in self.excerpts]

    @property
    def pieces(self) -> list[list[Span]]:
        """The Spans that each sentence is made of: one, or several for a key fact."""
        return [[self._span(e["document"], *piece) for piece in e["pieces"]] for e in self.excerpts]

    @property
    def scores(self) -> list[float]:
        return [math.nan if e["score"] is None else e["score"] for e in self.excerpts]

    @property
    def documents(self) -> list[int]:
        """For each sentence, the index of its Doc."""
        return [excerpt["document"] for excerpt in self.excerpts]

    @property
    def terms(self) -> list[list[str]]:
        """For each sentence, the terms that earned its place."""
        return [list(excerpt["terms"]) for excerpt in self.excerpts]

    @property
    def cut(self) -> bool:
        """Whether no sentence fitted, so that the best one was cut short."""
        return any(excerpt["cut"] for excerpt in self.excerpts)

    @property
    def candidates(self) -> list[ScoredSentence]:
        """Every sentence of the source with its score, chosen or not."""
        return [ScoredSentence(self._span(*place), score) for *place, score in self._candidates]

    def to_dict(self) -> dict[str, Any]:
        sentences = [
            {**e, "pieces": [list(piece) for piece in e["pieces"]], "terms": list(e["terms"])}
            for e in self.excerpts
        ]
        return {"text": self.text, "sentences": sentences}

    def toDict(self) -> dict[str, Any]:
        """The stored form. srsly looks for this name, so `Doc.to_json` accepts a Summary."""
        return {
            "version": FORMAT_VERSION,
            "sentences": self.excerpts,
            "candidates": self._candidates,
            "missed_query": self.missed_query,
        }

    @classmethod
    def from_doc(cls, doc: Doc, attr: str = "summary") -> "Summary | None":
        """The summary that `doc` stores, or None. It needs no pipeline."""
        if attr not in doc.spans:
            return None
        group = doc.spans[attr]
        return (
            cls._from_data(doc, group.attrs)
            if "version" in group.attrs
            else cls([doc], _excerpts_of_spans(group))
        )

    @classmethod
    def _from_data(cls, doc: Doc, data: Mapping[str, Any]) -> "Summary":
        check_version("This summary", data["version"], FORMAT_VERSION)
        return cls([doc], data["sentences"], data["candidates"], data["missed_query"])

    def _span(self, document: int, start_char: int, end_char: int) -> Span:
        return span_at(self.docs[document], start_char, end_char)

    def __iter__(self) -> Iterator[Span]:
        return iter(self.sentences)

    def __len__(self) -> int:
        return len(self.excerpts)

    def __getitem__(self, index: int) -> Span:
        return self.sentences[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Summary) and self.to_dict() == other.to_dict()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from ..display.summary_view import render_summary

        return render_summary(self)


def _separator(text: str) -> str:
    if not ends_with_stop(text):
        return "\n"  # or a list item would run into the next sentence
    return "" if text.rstrip("」』”）").endswith(("。", "！", "？")) else " "


def _excerpts_of_spans(spans: SpanGroup) -> list[Excerpt]:
    """`Doc.from_docs` and a plain `Doc.to_json` keep the Spans, but not the scores and terms."""
    statements: list[list[Span]] = []
    for span in spans:
        if not statements or statements[-1][-1].label_ != _CONTINUED:
            statements.append([])
        statements[-1].append(span)
    clean = Cleaner(spans.doc.text, spans.doc.lang_ or "xx")
    return [
        make_excerpt(
            clean(" ".join(span.text for span in pieces))
            + CUT_MARK * (cut := pieces[-1].label_ == _CUT),
            [(span.start_char, span.end_char) for span in pieces],
            None,
            cut=cut,
        )
        for pieces in statements
    ]


def store_summary(doc: Doc, value: Summary | Mapping[str, Any] | None, attr: str) -> None:
    """Keep a Summary, or its stored form as `Doc.from_json` brings it, in `doc.spans[attr]`."""
    if value is None:
        doc.spans.pop(attr, None)
        return
    if isinstance(value, Summary):
        if len(value.docs) != 1 or (value.docs[0] is not doc and value.docs[0].text != doc.text):
            raise InputError("A Doc can only store a summary of its own text.")
        value = value.toDict()
    spans = []
    for excerpt in Summary._from_data(doc, value).excerpts:
        labels = [_CONTINUED] * (len(excerpt["pieces"]) - 1) + [_CUT if excerpt["cut"] else ""]
        spans += [
            span_at(doc, start, end, label)
            for (start, end), label in zip(excerpt["pieces"], labels, strict=True)
        ]
    doc.spans[attr] = SpanGroup(doc, name=attr, spans=spans, attrs=dict(value))
