"""A text's lines, and which of them only ran out of room."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from .sentences import ends_with_stop
from .words import UNSPACED


class Mark(Enum):
    TEXT = auto()
    HEADING = auto()
    MARKUP = auto()
    PAGE_FURNITURE = auto()


@dataclass(slots=True)
class Line:
    """A line that isn't blank. `text` has neither the margin nor the whitespace at its end."""

    start: int
    text: str
    margin: str  # the indent, and the marks of a quotation
    width: int  # with the margin
    after_gap: bool
    opens_page: bool
    finished: bool  # it ends with a stop
    mark: Mark = Mark.TEXT
    full: bool = False  # the next word would not have fitted

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def indent(self) -> int:
        return len(self.margin.expandtabs(4))

    def skip(self, length: int) -> None:
        """Count a marker at the start of `text` as margin."""
        self.start += length
        self.margin += " " * length
        self.text = self.text[length:]

    def wraps_into(self, following: "Line") -> bool:
        """Whether a sentence goes on in the next line, whatever that starts with."""
        return self.full and not self.finished and not following.after_gap and self.mark is TEXT


TEXT = Mark.TEXT

_QUOTE_MARGIN = re.compile(r"\s*(?:>(?!>> |[\d=])\s*)*")
_NARROWEST, WIDEST = 24, 200
# As shares of the usual line: the longest that is still wrapped, and the least that a line and the
# next word come to where a person or a proportional font broke the lines.
_OVERLONG, _LOOSELY_FULL = 1.35, 0.9
# Lines are taken as wrapped by a program when this many, and this share, fit that exactly.
_EXACT_LINES, _EXACT_SHARE = 5, 0.95
# With a smaller share of lines that are even loosely full, the text is chat or notes.
_LOOSE_SHARE = 0.7
_FEWEST_VERSES = 3


def read_lines(text: str, offset: int) -> list[Line]:
    lines = []
    after_gap, opens_page = True, False
    for raw in text.splitlines(keepends=True):
        content = raw.lstrip()
        if content[:1] == ">":
            content = raw[_QUOTE_MARGIN.match(raw).end() :]  # type: ignore[union-attr]
        if content:
            margin = raw[: len(raw) - len(content)]
            content = content.rstrip()
            start, width = offset + len(margin), len(margin) + len(content)
            finished = content[-1] == "." or ends_with_stop(content)
            lines.append(Line(start, content, margin, width, after_gap, opens_page, finished))
            after_gap = opens_page = False
        elif raw != "\f":
            after_gap = True
        if raw[-1] == "\f":
            opens_page = True
        offset += len(raw)
    return lines


def is_wrapped(lines: list[Line], index: int) -> bool:
    return index > 0 and lines[index - 1].wraps_into(lines[index])


def mark_full_lines(lines: list[Line]) -> None:
    """Find the width at which the text was wrapped, if it was, and the lines that reach it."""
    lines = [line for line in lines if line.mark is TEXT]
    if widths := _wrapping(lines):
        limit, longest = widths
        for line, following in pairwise(lines):
            line.full = line.width <= longest and _reach(line, following) > limit


def _wrapping(lines: list[Line]) -> tuple[float, float] | None:
    """The width that a full line and the next word exceed, and the most that a full line has."""
    broken = [
        (line, following)
        for line, following in pairwise(lines)
        if not (following.after_gap or line.finished)
        and (line.width >= _NARROWEST or _is_wide(line))
        and line.text[0] != "|"
    ]
    if not broken or _has_a_thought_a_line(lines, [following.text for _, following in broken]):
        return None
    usual = sorted(line.width for line, _ in broken)[len(broken) // 2]
    longest = _OVERLONG * usual
    fitting = [line for line in lines if line.width <= longest]
    if usual > WIDEST or 2 * (len(lines) - len(fitting)) >= len(broken):
        return None
    sure = [_reach(line, following) for line, following in broken if following.text[0].islower()]
    widest = max((line.width for line in fitting if " " in line.text), default=usual)
    if sum(reach > widest for reach in sure) >= max(_EXACT_LINES, _EXACT_SHARE * len(sure)):
        return widest, longest
    is_ragged = sum(reach > _LOOSELY_FULL * usual for reach in sure) < _LOOSE_SHARE * len(sure)
    return None if is_ragged else (_LOOSELY_FULL * usual, longest)


def _is_wide(line: Line) -> bool:
    """Whether a line of few characters is long all the same, as in Chinese."""
    return 2 * line.width >= _NARROWEST and UNSPACED.match(line.text) is not None


def _has_a_thought_a_line(lines: list[Line], continuations: list[str]) -> bool:
    """In lists and verse each line starts with a capital, as the lines of wrapped prose don't."""
    if not all(text[0].isupper() and not text.isupper() for text in continuations):
        return False
    sentences = sum(line.finished and not after.after_gap for line, after in pairwise(lines))
    return len(continuations) >= _FEWEST_VERSES or sentences > len(continuations)


def _reach(line: Line, following: Line) -> int:
    """How wide `line` would be with the next word on it."""
    text = following.text
    if not text.isascii() and UNSPACED.match(text):
        return line.width + 1
    space = text.find(" ")
    return line.width + 1 + (space if space > 0 else len(text))
