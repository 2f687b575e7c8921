"""A text's lines, with those that hold no prose marked: code, tables, page headers."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from statistics import median

from .sentences import ends_with_stop


class Mark(Enum):
    TEXT = auto()
    BLANK = auto()
    HEADING = auto()
    MARKUP = auto()
    PAGE_FURNITURE = auto()


@dataclass(slots=True)
class Line:
    start: int
    text: str  # without the whitespace around it
    indent: int
    mark: Mark
    opens_page: bool


_FENCE = re.compile(r"(```+|~~~+)[^`]*$")
_HEADING = re.compile(r"(?:#{1,6}|={2,6})\s+")
_UNDERLINE = re.compile(r"([-=~^])\1{2,}$")
_MARKUP = re.compile(
    r"\|"  # a table's row
    r"|[-=*_+|:~#\s]{3,}$"  # a rule
    r"|\[[^\]]{1,99}\]:\s"  # a link's or a footnote's definition
    r"|\[?!\[.*[)\]]$"  # images and badges
    r"|</?[a-zA-Z!][^>]*>$|<[a-zA-Z].*</\w+>$"
    r"|>>> |\$ |\.\. [\w-]+::"
)
_MARKUP_OPENERS = frozenset("|-=*_+:~#[!<>$.`^")
_CODE = re.compile(r"[=;{}]|\w\(|\w_\w|^(?:import|from|return|pip|def|class) |\s--?\w")
_COLUMNS = re.compile(r"\S(?:\t+| {3,}| \| )(?=\S)")
_PAGE_NUMBER = re.compile(
    r"[-–—\s]*(?:page\s)?\d{1,4}(?:\s?(?:/|of|sur)\s?\d{1,4})?[-–—\s]*$", re.I
)
_DIGITS = re.compile(r"\d+")
_LONGEST_FURNITURE = 100


def read_lines(text: str, offset: int) -> list[Line]:
    lines = []
    opens_page = False
    for raw in text.splitlines(keepends=True):
        content = raw.lstrip().lstrip("\ufeff")
        indent = len(raw) - len(content)
        content = content.rstrip()
        if content:
            width = indent + 3 * raw.count("\t", 0, indent)
            lines.append(Line(offset + indent, content, width, Mark.TEXT, opens_page))
            opens_page = False
        elif raw != "\f":
            lines.append(Line(offset, "", 0, Mark.BLANK, False))
        opens_page = opens_page or raw[-1] == "\f"
        offset += len(raw)
    _mark_front_matter(lines)
    _mark_markup(lines)
    return lines


def _mark_front_matter(lines: list[Line]) -> None:
    if len(lines) > 2 and lines[0].text in ("---", "+++") and re.search("[:=]", lines[1].text):
        closing = [
            i for i, line in enumerate(lines[1:200], 1) if line.text in (lines[0].text, "...")
        ]
        for line in lines[: closing[0] + 1] if closing else ():
            line.mark = Mark.MARKUP


def _mark_markup(lines: list[Line]) -> None:
    fence = ""
    previous = Line(0, "", 0, Mark.BLANK, False)
    for line in lines:
        text = line.text
        if fence:
            line.mark = Mark.MARKUP
            fence = "" if text.startswith(fence) and not text.strip(fence[0]) else fence
        elif line.mark is not Mark.TEXT:
            pass
        elif line.indent >= 4 and previous.mark is not Mark.TEXT and _is_code(text):
            line.mark = Mark.MARKUP
        elif text[0] in _MARKUP_OPENERS and (opening := _FENCE.match(text)):
            line.mark, fence = Mark.MARKUP, opening[1]
        elif text[0] in "#=" and (hashes := _HEADING.match(text)):
            line.mark, line.start = Mark.HEADING, line.start + hashes.end()
            line.text = text[hashes.end() :].rstrip("#= ")
        elif text[0] in _MARKUP_OPENERS and _MARKUP.match(text):
            line.mark = Mark.MARKUP
            underlines = previous.mark is Mark.TEXT and _UNDERLINE.match(text)
            if underlines and not previous.text.endswith("."):
                previous.mark = Mark.HEADING
        elif _is_table_row(text):
            line.mark = Mark.MARKUP
        previous = line


def _is_code(text: str) -> bool:
    return not ends_with_stop(text) and _CODE.search(text) is not None


def _is_table_row(text: str) -> bool:
    if ends_with_stop(text) or not ("|" in text or "\t" in text or "   " in text):
        return False
    columns = len(_COLUMNS.findall(text)) + 1
    return columns > (1 if "|" in text else 2) and len(text.split()) <= 5 * columns


def wrap_width(lines: list[Line]) -> float | None:
    """The usual length of a full line where the text is hard-wrapped, else None."""
    followed = [a.text for a, b in pairwise(lines) if a.mark is Mark.TEXT and b.mark is Mark.TEXT]
    unfinished = [len(text) for text in followed if len(text) > 15 and not ends_with_stop(text)]
    if not unfinished:
        return None
    width = median(unfinished)
    lengths = [len(line.text) for line in lines if line.mark is Mark.TEXT]
    overlong = sum(length > 1.5 * width for length in lengths)
    return width if 2 * overlong < len(unfinished) else None


def is_full(line: Line, following: Line, width: float | None) -> bool:
    """Whether `line` seems to end only because the next word didn't fit."""
    if width is None:
        return False
    next_word = following.text[:99].split(maxsplit=1)[0]
    return len(line.text) + 1 + len(next_word) > 0.9 * width and len(line.text) < 1.5 * width


def mark_page_furniture(lines: list[Line], width: float | None) -> None:
    """Mark page numbers, and the short lines that recur as headers and footers do."""
    filled = [line for line in lines if line.mark is Mark.TEXT]
    short = {
        i: _DIGITS.sub("0", line.text)
        for i, line in enumerate(filled)
        if len(line.text) <= _LONGEST_FURNITURE
    }
    numbers = {i for i, shape in short.items() if "0" in shape and _PAGE_NUMBER.match(shape)}
    pages = {i for i, line in enumerate(filled) if line.opens_page}
    edges = {i + step for i in pages for step in (-2, -1, 0, 1)}
    edges |= {i + step for i in numbers for step in (-1, 1)}
    if pages:
        edges |= {0, len(filled) - 1}
    everywhere = Counter(short.values())
    at_edges = Counter(shape for i, shape in short.items() if i in edges)
    for i, shape in short.items():
        line = filled[i]
        wrapped = 0 < i < len(filled) - 1 and is_full(filled[i - 1], line, width)
        if i in numbers:
            is_furniture = i in edges or not wrapped or not shape.isdigit()
        elif i in edges and at_edges[shape] >= 2:
            is_furniture = True
        else:
            is_furniture = (
                everywhere[shape] >= 3
                and not ends_with_stop(shape)
                and not shape[0].islower()
                and shape[0] not in "-*+•"
                and shape[-1] not in ",;:"
                and not (width and len(shape) > 0.8 * width)
                and not re.match(r"0[.)] |[^:]{1,30}: ", shape)
            )
        if is_furniture:
            line.mark = Mark.PAGE_FURNITURE
