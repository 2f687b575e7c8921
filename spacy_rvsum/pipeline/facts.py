"""A parsed Doc as short statements."""

from bisect import bisect_left, bisect_right

from spacy.tokens import Doc, Span

from ..roles.phrases import Phrases
from ..roles.reading import read_tree
from ..roles.statements import find_statements
from ..text.source import token_starts
from ..text.units import find_units


def find_facts(doc: Doc, predicates: list[int]) -> list[tuple[Span, ...]]:
    """The statements of each sentence that has one of the predicates, given in order.

    Sentences are the summarizer's. The parser's run over headings, and may end before a condition.
    """
    starts = token_starts(doc)
    sentences = [
        range(bisect_right(starts, start) - 1, bisect_left(starts, end))
        for unit in find_units(doc)
        if unit.is_statement
        for start, end in unit.ranges
    ]
    verbal = [
        s for s in sentences if bisect_left(predicates, s.start) < bisect_left(predicates, s.stop)
    ]
    if not verbal:
        return [(doc[sentence.start : sentence.stop],) for sentence in sentences]
    phrases = Phrases(read_tree([doc]))
    return [
        tuple(doc[run.start : run.stop] for run in runs)
        for sentence in verbal
        for runs in find_statements(phrases, sentence)
    ]
