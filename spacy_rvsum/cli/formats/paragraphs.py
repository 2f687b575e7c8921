"""A formatted document's paragraphs as plain text."""

from collections.abc import Iterable
from typing import NamedTuple

# A break that the author made, unlike a newline in markup, which is only a space.
LINE_BREAK = "\u2028"
_FEWEST_WORDS_OF_PROSE = 12


class Paragraph(NamedTuple):
    text: str
    mark: str = ""  # "# " for a heading, "- " for a list's item
    in_table: bool = False


def join_paragraphs(paragraphs: Iterable[Paragraph]) -> str:
    """Tables are left out, unless they hold most of the prose and so only lay the page out."""
    counted = [(len(paragraph.text.split()), paragraph) for paragraph in paragraphs]
    outside = sum(words for words, paragraph in counted if not paragraph.in_table)
    inside = sum(
        words
        for words, paragraph in counted
        if paragraph.in_table and words >= _FEWEST_WORDS_OF_PROSE
    )
    return "\n\n".join(
        _written(paragraph)
        for words, paragraph in counted
        if words and (inside >= outside or not paragraph.in_table)
    )


def _written(paragraph: Paragraph) -> str:
    lines = [" ".join(line.split()) for line in paragraph.text.split(LINE_BREAK)]
    if paragraph.mark:
        return paragraph.mark + " ".join(filter(None, lines))
    return "\n".join(lines).strip()
