"""A Doc as units: its sentences, list items and headings, clean and with their offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from spacy.tokens import Doc

from . import hints
from .blocks import Block, Kind, find_blocks
from .cleaning import Cleaner
from .language import language_data
from .sentences import break_runs, pipeline_starts, rule_starts
from .source import sentence_starts, text_of, token_starts
from .words import UNSPACED

Range = tuple[int, int]


class Unit(NamedTuple):
    ranges: tuple[Range, ...]  # character offsets in the Doc; a sentence has one range
    text: str  # clean to read
    words: str  # the same, with a space between words in scripts that write none
    kind: Kind
    paragraph: int
    part: int  # which of the documents joined in this Doc; nearly always 0

    @property
    def is_statement(self) -> bool:
        return self.kind < Kind.HEADING


_WORD_CHARACTER = re.compile(r"[^\W_]")
_LEADING_STOPS = re.compile(r"[.,;\s]*\s")
_UNSEGMENTED = re.compile(f"{UNSPACED.pattern}{{12,}}")
_LINE_BREAK_IN_UNSPACED = re.compile(f"(?<={UNSPACED.pattern})[\r\n]+(?={UNSPACED.pattern})")


def find_units(doc: Doc, statements: Iterable[Sequence[Range]] | None = None) -> list[Unit]:
    """The units of `doc` in order. Where the text has words, at least one is a statement.

    Given `statements`, each as ranges of characters, those replace the sentences.
    """
    text = text_of(doc)
    blocks: list[tuple[int, Block]] = []
    skipped: list[Range] = []
    bounds = [*doc.user_data.get(hints.DOCUMENT_STARTS, [0]), len(text)]
    for part, (start, end) in enumerate(pairwise(bounds)):
        found, gaps = find_blocks(text, start, end)
        blocks += [(part, block) for block in found]
        skipped += gaps
    reader = _Reader(doc, _blank_out(text, skipped))
    units = reader.sentences(blocks)
    if not any(unit.is_statement for unit in units):
        # A text that is all headings or markup is summarized by those.
        lines = [(0, Block(*line.span(), Kind.PROSE)) for line in re.finditer(r"\S.*", text)]
        return _Reader(doc, text).sentences(lines)
    return units if statements is None else reader.replace(units, statements)


def _blank_out(text: str, ranges: list[Range]) -> str:
    """Spaces in place of `ranges`, so that offsets hold."""
    pieces = []
    position = 0
    for start, end in ranges:
        pieces += [text[position:start], " " * (end - start)]
        position = end
    return "".join([*pieces, text[position:]])


class _Reader:
    def __init__(self, doc: Doc, text: str) -> None:
        self.text = text
        self.language = language_data(doc.lang_ or "xx")
        self.given_starts = sentence_starts(doc)
        self.parsed = self.given_starts is not None and doc.has_annotation("DEP")
        self.clean = Cleaner(text)
        unspaced = not text.isascii() and UNSPACED.search(text)
        self.token_starts = token_starts(doc) if unspaced else None

    def sentences(self, blocks: list[tuple[int, Block]]) -> list[Unit]:
        units = []
        for paragraph, (part, block) in enumerate(blocks):
            for start, end in pairwise([*self._starts(block), block.end]):
                passage = self.text[start:end].rstrip()
                if _WORD_CHARACTER.search(passage):
                    stray = _LEADING_STOPS.match(passage) if passage[0] in ".,;" else None
                    span = (start + (stray.end() if stray else 0), start + len(passage))
                    unit = self._unit((span,), block.kind, paragraph, part)
                    if unit.text:
                        units.append(unit)
        return units

    def replace(self, sentences: list[Unit], statements: Iterable[Sequence[Range]]) -> list[Unit]:
        """Units for the statements that lie inside prose, with the headings around them."""
        starts = [unit.ranges[0][0] for unit in sentences]
        units = []
        for ranges in statements:
            first, last = (
                sentences[max(bisect_right(starts, offset) - 1, 0)]
                for offset in (ranges[0][1] - 1, ranges[-1][1] - 1)
            )
            inside = first.paragraph == last.paragraph and ranges[-1][1] <= last.ranges[0][1]
            if inside and first.is_statement and ranges[0][0] >= first.ranges[0][0]:
                units.append(self._unit(tuple(ranges), first.kind, first.paragraph, first.part))
        units = [unit for unit in units if unit.text]
        if not units:
            return sentences
        return sorted(units + [unit for unit in sentences if unit.kind is Kind.HEADING])

    def _starts(self, block: Block) -> list[int]:
        if block.kind >= Kind.HEADING:
            return [block.start]
        if self.given_starts is None:
            inner = rule_starts(self.text, block.start, block.end, self.language)
        else:
            inner = pipeline_starts(
                self.text,
                block.start,
                block.end,
                self.given_starts,
                self.language,
                parsed=self.parsed,
            )
        return break_runs(self.text, [block.start, *inner], block.end)

    def _unit(self, ranges: tuple[Range, ...], kind: Kind, paragraph: int, part: int) -> Unit:
        spoken = kind is Kind.SPEECH
        passage = " ".join([self.text[start:end] for start, end in ranges])
        if self.token_starts is None or not UNSPACED.search(passage):
            text = words = self.clean(passage, spoken=spoken)
        else:
            text = self.clean(_LINE_BREAK_IN_UNSPACED.sub("", passage), spoken=spoken)
            words = self.clean(" ".join(self._tokens(ranges, self.token_starts)), spoken=spoken)
            # A tokenizer for another language leaves whole clauses in one token.
            words = _UNSEGMENTED.sub(lambda run: " ".join(run[0]), words)
        return Unit(ranges, text, words, kind, paragraph, part)

    def _tokens(self, ranges: tuple[Range, ...], starts: list[int]) -> Iterable[str]:
        for start, end in ranges:
            inner = starts[bisect_right(starts, start) : bisect_left(starts, end)]
            yield from (self.text[left:right] for left, right in pairwise([start, *inner, end]))
