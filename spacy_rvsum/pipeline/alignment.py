"""`align`: the passage of a source behind each statement of a summary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.tokens import Doc, Span

from ..alignment import Comparison, extract
from ..alignment.differences import Checker, Difference
from ..alignment.matching import THRESHOLD, Ranking, gather_sources, rank
from ..display.alignment_text import alignment_text
from ..display.alignment_view import render_alignment
from ..display.page import page
from ..errors import check_choice, check_count, check_share
from ..selection.budget import Budget
from ..selection.task import Selection, Task
from ..text.units import Unit
from .alignment_examples import write_examples
from .alignment_inputs import compare, find_similarity, locate, read_units, span_of
from .summary import Summary
from .tasks import make_summary

if TYPE_CHECKING:
    from .reducer import VocabReducer

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Pair:
    source: Span
    target: Span
    score: float


@dataclass(frozen=True)
class Statement:
    """A unit of the target, and what the source has for it."""

    span: Span
    text: str  # clean; for a frame, only its own pieces
    sources: tuple[Span, ...]  # the passages that it draws on, the best first
    passages: tuple[int, ...]  # the same, as indices into `Alignment.source_units`
    support: float  # the share of the statement that they hold, in 0..1
    matched: bool
    differences: tuple[Difference, ...]

    @property
    def status(self) -> str:
        if not self.matched:
            return "unmatched"
        return "differs" if self.differences else "matched"


def align(
    source: Doc,
    target: Doc,
    *,
    unit: str = "sentence",
    similarity: str = "lexical",
    top_k: int = 1,
    threshold: float = THRESHOLD,
    vectors: Any = None,
    reducer: "VocabReducer | None" = None,
) -> "Alignment":
    """Pair each unit of `target` with the `top_k` most similar units of `source`.

    `vectors` (a word2vec or GloVe file, KeyedVectors or WordVectors) stand in for the pipeline's,
    and `reducer` for a `vocab_reducer` with default settings.
    """
    score = find_similarity(similarity, vectors)
    check_count("top_k", top_k)
    check_share("threshold", threshold)
    passages, statements = read_units(source, unit, "source"), read_units(target, unit, "target")
    texts = compare(
        [source, target],
        [u.words for u in passages],
        [u.words for u in statements],
        vectors,
        reducer,
    )
    ranking = rank(score, texts, max(top_k, extract.DEPTH))
    return Alignment(
        source, target, passages, statements, similarity, top_k, threshold, texts, ranking
    )


@dataclass(frozen=True, repr=False, eq=False)
class Alignment:
    """What `align` found. Iterating gives its pairs."""

    source: Doc
    target: Doc
    source_units: Sequence[Unit]
    target_units: Sequence[Unit]
    similarity: str
    top_k: int
    threshold: float
    _texts: Comparison
    _ranking: Ranking

    @cached_property
    def pairs(self) -> list[Pair]:
        """Each statement's `top_k` pairs, in the target's order and then the best first."""
        return [
            Pair(self._span(passage), span_of(self.target, unit), score)
            for statement, unit in enumerate(self.target_units)
            for passage, score in self.best_passages(statement)
        ]

    def best_passages(self, statement: int) -> list[tuple[int, float]]:
        """A statement's pairs, as indices into `source_units` with their scores."""
        rows = (self._ranking.passages, self._ranking.scores)
        return list(zip(*(row[statement, : self.top_k].tolist() for row in rows), strict=True))

    @cached_property
    def statements(self) -> list[Statement]:
        checker = Checker(self._texts)
        statements = []
        for number, unit in enumerate(self.target_units):
            passages, support = gather_sources(self._texts, number, self._ranking.passages[number])
            matched = bool(passages) and support >= self.threshold
            differences = checker.differences(unit.text, passages) if matched else []
            span, sources = span_of(self.target, unit), tuple(map(self._span, passages))
            statements.append(
                Statement(span, unit.text, sources, passages, support, matched, tuple(differences))
            )
        return statements

    @property
    def unmatched(self) -> list[Statement]:
        return [statement for statement in self.statements if not statement.matched]

    def extract(self, max_words: int | None = None, *, order: str | None = None) -> Summary:
        """The passages of the top pairs, within `max_words` (unset: the target's length).

        `order="score"` takes the best pairs first, as the paper does. `"coverage"` takes first
        what adds most of the target, and is the default for the lexical similarity alone.
        """
        order = order or ("coverage" if self.similarity == "lexical" else "score")
        check_choice("order", order, ("score", "coverage"))
        if max_words is None:
            max_words = max(sum(unit.word_count for unit in self.target_units), 1)
        budget, units = Budget(max_words=max_words), self.source_units
        if not self._ranking.best.any():
            return Summary([self.source], [])
        task = Task(units, np.zeros(len(units), int), self._texts.words, self._texts.lang, budget)
        lengths = np.where(task.eligible, task.words, np.inf)
        if order == "score":
            ranges = [unit.ranges for unit in units]
            chosen = extract.by_score(self._ranking, self.top_k, lengths, ranges, max_words)
        else:
            chosen = extract.by_coverage(self._ranking, lengths, self._texts, max_words)
        return make_summary([self.source], [units], task, Selection(chosen, self._ranking.best))

    def examples(self) -> list[dict[str, Any]]:
        """Each passage as an example of content selection: positive if a statement draws on it."""
        drawn_on = {passage for s in self.statements if s.matched for passage in s.passages}
        return [
            {**self._located(passage), "selected": passage in drawn_on, "score": round(score, 4)}
            for passage, score in enumerate(self._ranking.best.tolist())
        ]

    def write_examples(self, path: str | Path) -> tuple[int, int]:
        """Save `examples()` as JSON Lines (`.jsonl`) or as a DocBin (`.spacy`)."""
        return write_examples([self], path)

    def to_html(self) -> str:
        """A whole page, with the two texts side by side."""
        return page("Alignment", render_alignment(self))

    def to_dict(self) -> dict[str, Any]:
        statements = [
            {
                **locate(self.target_units[number]),
                "status": statement.status,
                "support": round(statement.support, 4),
                "sources": [self._located(passage) for passage in statement.passages],
                "differences": [difference._asdict() for difference in statement.differences],
                "pairs": [
                    {**self._located(passage), "score": round(score, 4)}
                    for passage, score in self.best_passages(number)
                ],
            }
            for number, statement in enumerate(self.statements)
        ]
        settings = {"similarity": self.similarity, "threshold": self.threshold}
        return {"version": FORMAT_VERSION, **settings, "statements": statements}

    def _span(self, passage: int) -> Span:
        return span_of(self.source, self.source_units[passage])

    def _located(self, passage: int) -> dict[str, Any]:
        return locate(self.source_units[passage])

    def __iter__(self) -> Iterator[Pair]:
        return iter(self.pairs)

    def __len__(self) -> int:
        return len(self.pairs)

    def __repr__(self) -> str:
        return alignment_text(self)

    def _repr_html_(self) -> str:
        return render_alignment(self)
