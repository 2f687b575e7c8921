"""Page furniture: the numbers, headers and footers that text from a PDF is strewn with."""

import re
from collections import defaultdict
from itertools import pairwise

from .lines import TEXT, Line, Mark, is_wrapped

_PAGE_NUMBER = re.compile(
    r"(?i)[-–— ]{0,3}(?:page |p\. ?)?(\d{1,4})(?: ?(?:/|of|sur) ?\d{1,4})?[-–— ]{0,3}$"
)
_NAMES_PAGE = re.compile(r"(?i)\bpage \d+(?: (?:of|sur) \d+)?\W*$|^page \d+ *[-–—|·•]")
_SUBTITLE_TIMES = re.compile(r"[\d:.,]{5,12} --> \d")
_NOTICE = re.compile(r"(?i)confidenti|proprietary|internal use|rights reserved|not distribute")
_LIST_OR_LABEL = re.compile(r"[-*+•`(]|\d{1,3}[.)] |[^:]{1,30}: ")
_DIGITS = re.compile(r"\d+")
_LONGEST_NUMBER_LINE, _LONGEST_HEADER = 20, 120
# How many lines a header or a footer may have.
_DEPTH = 2
# A page holds at least this many times the characters of its header.
_PAGE_TO_HEADER = 3
# With no page numbers or form feeds to go by, a header must recur this often.
_REPEATS = 3


def mark_page_furniture(lines: list[Line]) -> None:
    lines = [line for line in lines if line.mark is TEXT]
    numbers = _page_numbers(lines)
    edges = {i + step for i in numbers for step in range(-_DEPTH, _DEPTH + 1)}
    breaks = [i for i, line in enumerate(lines) if line.opens_page]
    edges |= {i + step for i in breaks for step in range(-_DEPTH, _DEPTH)}
    if edges:
        edges |= {0, len(lines) - 1}
    places = defaultdict(list)
    for index, line in enumerate(lines):
        if len(line.text) <= _LONGEST_HEADER:
            # Only a line that is at a page's edge or names a page can hold a page's number.
            is_numbered = index in edges or "age " in line.text or not (line.finished or line.full)
            places[_DIGITS.sub("0", line.text) if is_numbered else line.text].append(index)
    furniture = numbers + [
        index
        for index, line in enumerate(lines)
        if "-->" in line.text and _SUBTITLE_TIMES.match(line.text)
    ]
    for indices in places.values():
        if len(indices) > 1 and _is_running_header(lines, indices, edges):
            furniture += indices
    for index in furniture:
        lines[index].mark = Mark.PAGE_FURNITURE


def _page_numbers(lines: list[Line]) -> list[int]:
    numbers = {
        index: int(number[1])
        for index, line in enumerate(lines)
        if len(line.text) <= _LONGEST_NUMBER_LINE and (number := _PAGE_NUMBER.match(line.text))
    }
    seen = set(numbers.values())
    return [
        index
        for index, number in numbers.items()
        if not (lines[index].text.isdigit() and _ends_paragraph(lines, index))
        or {number - 1, number + 1} & seen
    ]


def _is_running_header(lines: list[Line], indices: list[int], edges: set[int]) -> bool:
    first = lines[indices[0]]
    page = min(lines[later].start - lines[index].start for index, later in pairwise(indices))
    if page < _PAGE_TO_HEADER * len(first.text) or first.text[-1] in ",;:":
        return False
    if _NAMES_PAGE.search(first.text):
        return True
    if 2 * sum(index in edges for index in indices) > len(indices):
        # Prose that happens to differ only in its numbers is punctuated; a header seldom is.
        is_same = len({lines[index].text for index in indices}) == 1
        return is_same or not first.finished
    if len(indices) < _REPEATS or first.text[0].islower() or _LIST_OR_LABEL.match(first.text):
        return False
    if _NOTICE.search(first.text) and not all(is_wrapped(lines, index) for index in indices):
        return True
    if first.finished or ". " in first.text:
        return False
    # Elsewhere such a line is harmless: it is read as a heading, or as the refrain that it is.
    return any(_interrupts_sentence(lines, index) for index in indices)


def _ends_paragraph(lines: list[Line], index: int) -> bool:
    is_last = index + 1 == len(lines) or lines[index + 1].after_gap
    return is_last and is_wrapped(lines, index)


def _interrupts_sentence(lines: list[Line], index: int) -> bool:
    if not 0 < index < len(lines) - 1 or lines[index].full:
        return False
    before = lines[max(index - _DEPTH, 0) : index]
    return any(line.full and not line.finished for line in before) and any(
        line.text[0].islower() for line in lines[index + 1 : index + 1 + _DEPTH]
    )
