"""From a text to its blocks, step by step."""

from itertools import pairwise

from .blocks import Block, join_lines
from .kinds import classify
from .language import LanguageData
from .lines import Line, Mark, mark_full_lines, read_lines
from .markup import mark_fenced, mark_markup
from .pages import mark_page_furniture


def find_blocks(
    text: str, document_starts: list[int], language: LanguageData
) -> tuple[list[list[Block]], str]:
    """Each document's blocks, and `text` with spaces in place of what a reader skips in them."""
    documents = []
    pieces = [text[: document_starts[0]]]
    for start, end in pairwise([*document_starts, len(text)]):
        lines = read_lines(text[start:end], start)
        mark_fenced(lines)
        mark_full_lines(lines)
        mark_markup(lines)
        mark_page_furniture(lines)
        documents.append(join_lines(lines, language))
        pieces += _blank_out(text, start, end, lines)
    readable = "".join(pieces)
    for blocks in documents:
        classify(blocks, readable, language)
    return documents, readable


def _blank_out(text: str, position: int, end: int, lines: list[Line]) -> list[str]:
    pieces = []
    for line in lines:
        is_furniture = line.mark is Mark.PAGE_FURNITURE
        if is_furniture or (">" in line.margin and line.mark is Mark.TEXT):
            left, right = line.start - len(line.margin), line.end if is_furniture else line.start
            pieces += [text[position:left], " " * (right - left)]
            position = right
    return [*pieces, text[position:end]]
