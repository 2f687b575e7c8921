"""A Doc as units: its sentences, list items and headings, clean and with their offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from . import hints
from .blocks import Block, Kind
from .boundaries import Boundaries
from .cleaning import Cleaner
from .language import language_data
from .layout import find_blocks
from .lines import read_lines
from .plain import PlainText, Range
from .source import text_of, token_starts
from .words import UNSPACED, WORD_CHARACTER

__all__ = ["Kind", "Range", "Unit", "find_units"]


class Unit(NamedTuple):
    ranges: tuple[Range, ...]  # character offsets in the Doc; a sentence has one range
    text: str  # clean to read
    words: str  # the same, with a space between words in scripts that write none
    kind: Kind
    paragraph: int
    part: int  # which of the documents joined in this Doc; nearly always 0

    @property
    def word_count(self) -> int:
        return self.words.count(" ") + 1

    @property
    def is_statement(self) -> bool:
        return self.kind < Kind.HEADING


_STRAY_MARKS = re.compile(r"(?:[.,;\s]*\s)?")
# No word is this long. Such a run, as of encoded data, counts as many, so that budgets hold it.
_LONGEST_WORD = 200
_OVERLONG = re.compile(rf"(?<!\S)\S{{{_LONGEST_WORD},}}")
_PART_OF_OVERLONG = re.compile(r"\S{1,10}")
_SEGMENTING_LANGUAGES = ("ja", "th", "zh")
# Shorter runs are names, such as English text quotes.
_UNSEGMENTED = f"{UNSPACED.pattern}{{5,}}"
_WIDE = f"(?:{UNSPACED.pattern}|[\u3001-\u303f\uff01-\uff65])"
_LINE_BREAK_IN_UNSPACED = f"(?<={_WIDE})[\r\n]+|[\r\n](?={_WIDE})"


def find_units(
    doc: Doc, statements: Iterable[Sequence[Range]] | None = None, *, nlp: Language | None = None
) -> list[Unit]:
    """The units of `doc` in order. Where the text has words, at least one is a statement.

    Given `statements`, each as ranges of characters, those replace the sentences. Given `nlp`, the
    pipeline that made the Doc, boundaries that were set before its parser ran are honoured too.
    """
    plain = PlainText(text_of(doc))
    starts = plain.from_original(list(doc.user_data.get(hints.DOCUMENT_STARTS) or [0]))
    documents, text = find_blocks(plain.text, starts, language_data(doc.lang_ or "xx"))
    reader = _Reader(doc, plain, text, Cleaner(text, doc.lang_ or "xx"), nlp)
    units = reader.sentences(documents)
    if any(unit.is_statement for unit in units):
        return units if statements is None else reader.replace(units, statements)
    if units:
        # A text that is all headings and asides is summarized by those.
        for block in chain.from_iterable(documents):
            block.kind = Kind.PROSE
        return reader.sentences(documents)
    # One that is all markup is summarized by its lines, as they stand.
    lines = [Block(line.start, line.end, Kind.PROSE, line) for line in read_lines(plain.text, 0)]
    return _Reader(doc, plain, plain.text, Cleaner(plain.text, keep_markup=True), nlp).sentences(
        [lines]
    )


def _split_overlong(words: str) -> str:
    return _OVERLONG.sub(lambda run: " ".join(_PART_OF_OVERLONG.findall(run[0])), words)


class _Reader:
    def __init__(
        self, doc: Doc, plain: PlainText, text: str, cleaner: Cleaner, nlp: Language | None
    ) -> None:
        self._plain = plain
        self._text = text
        self._cleaner = cleaner
        self._boundaries = Boundaries(doc, plain, text, nlp)
        self._has_unspaced = not text.isascii() and UNSPACED.search(text) is not None
        is_segmented = self._has_unspaced and doc.lang_ in _SEGMENTING_LANGUAGES
        self._token_starts = plain.from_original(token_starts(doc)) if is_segmented else []

    def sentences(self, documents: list[list[Block]]) -> list[Unit]:
        blocks = [(part, block) for part, found in enumerate(documents) for block in found]
        units: list[Unit] = []
        for paragraph, (part, block) in enumerate(blocks):
            kind = block.kind
            bounds = [block.start, block.end]
            if kind < Kind.HEADING:
                bounds = self._boundaries.within(*bounds)
            # Nearly all prose needs no cleaning, and one look at its paragraph tells.
            is_clean = self._cleaner.is_clean(self._text[block.start : block.end])
            for start, end in pairwise(bounds):
                text = words = self._text[start:end].rstrip()
                end = start + len(text)
                if not text[:1].isalnum():
                    start += _STRAY_MARKS.match(text).end()  # type: ignore[union-attr]
                    text = words = self._text[start:end]
                if self._has_unspaced:
                    text, words = self._read([(start, end)], kind)
                elif not is_clean:
                    text = words = self._cleaner.clean_plain(text, kind is Kind.SPEECH)
                if len(words) >= _LONGEST_WORD:
                    words = _split_overlong(words)
                if text[:1].isalnum() or WORD_CHARACTER.search(text):
                    units.append(Unit(((start, end),), text, words, kind, paragraph, part))
        return self._in_original(units)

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
                plain = [self._plain.from_original(list(piece)) for piece in ranges]
                text, words = self._read(plain, first.kind)
                if text:
                    words = _split_overlong(words)
                    units.append(first._replace(ranges=tuple(ranges), text=text, words=words))
        if not units:
            return sentences
        headings = [unit for unit in sentences if unit.kind is Kind.HEADING]
        return sorted(units + headings, key=lambda unit: unit.ranges[0][0])

    def _in_original(self, units: list[Unit]) -> list[Unit]:
        if not self._plain.is_shifted:
            return units
        return [Unit((self._plain.to_original(*unit.ranges[0]),), *unit[1:]) for unit in units]

    def _read(self, ranges: Sequence[Sequence[int]], kind: Kind) -> tuple[str, str]:
        """A unit's `text` and `words`."""
        spoken = kind is Kind.SPEECH
        passage = " ".join([self._text[start:end] for start, end in ranges])
        if not (self._has_unspaced and UNSPACED.search(passage)):
            text = self._cleaner.clean_plain(passage, spoken)
            return text, text
        text = self._cleaner.clean_plain(re.sub(_LINE_BREAK_IN_UNSPACED, "", passage), spoken)
        if not self._token_starts:
            # A tokenizer for another language leaves whole clauses in one token.
            return text, re.sub(_UNSEGMENTED, lambda run: " ".join(run[0]), text)
        words = " ".join(token for start, end in ranges for token in self._tokens(start, end))
        return text, self._cleaner.clean_plain(words, spoken)

    def _tokens(self, start: int, end: int) -> list[str]:
        starts = self._token_starts
        inner = starts[bisect_right(starts, start) : bisect_left(starts, end)]
        return [self._text[left:right] for left, right in pairwise([start, *inner, end])]
