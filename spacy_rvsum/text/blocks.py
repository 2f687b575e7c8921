"""A text's paragraphs, list items and turns of speech, however its lines are broken."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import IntEnum

from .language import LanguageData
from .lines import TEXT, Line, Mark
from .sentences import abbreviates, word_at, word_before


class Kind(IntEnum):
    PROSE = 0
    ITEM = 1
    SPEECH = 2
    HEADING = 3
    ASIDE = 4  # captions, bylines and reference lists


@dataclass(slots=True)
class Block:
    start: int
    end: int
    kind: Kind
    first_line: Line
    bullet: str = ""


_BULLET = re.compile(
    r"(?:[-*+–•◦▪■‣●○·➢✓\uf0b7]\s+(?:\[[ xX]\]\s+)?|[•◦▪●]|\d{1,3}[.)]\s+|[a-z]\)\s+"
    r"|(?:`{0,2}\((?:\d{1,3}[A-Z]?|[a-zA-Z]{1,2}|[ivxIVX]{3,5})\)\s?){1,4}(?<=\s))(?=\S)"
)
_CLOSES_CLAUSE = re.compile(r"(?:[:;,—]|--|[;,] (?:and|or|et|ou))$")
_SPEAKER = re.compile(
    r"(?:[\[(]?[\d:]{4,8}[\])]? )?[*_]{0,2}((?:[^\W\d_][\w.'’-]{0,20}+ ?){1,6}+"
    r"(?:\d{1,2}|\([^()]{1,90}\))?) ?:[*_]{0,2}(?:\s|$)"
)
_LONGEST_LABEL = 130
# A transcript has this many turns, and its speakers come back.
_FEWEST_TURNS, _SPEAKERS_A_TURN = 3, 0.75
# Lines with no stop that are this long are seldom headings, even where no width is known.
_LONG_LINE = range(60, 130)


def join_lines(lines: list[Line], language: LanguageData) -> list[Block]:
    turns = _turn_starts(lines)
    blocks: list[Block] = []
    last: Line | None = None
    new_page = False
    for line, stop_ahead in zip(lines, _stops_ahead(lines), strict=True):
        if line.mark is Mark.PAGE_FURNITURE:
            new_page = True
            continue
        if line.mark is Mark.HEADING:
            blocks.append(Block(line.start, line.end, Kind.HEADING, line))
        elif line.start in turns:
            blocks.append(Block(line.start, line.end, Kind.SPEECH, line))
        elif line.mark is TEXT:
            bullet = _BULLET.match(line.text)
            if last is None:
                joins = False
            elif new_page or line.opens_page:
                joins = not bullet and _crosses_page(last, line)
            elif line.after_gap:
                joins = False
            elif bullet:
                joins = _only_looks_like_bullet(blocks[-1], last, line)
            else:
                joins = _continues(blocks[-1], last, line, stop_ahead, language)
            if joins:
                blocks[-1].end = line.end
            elif bullet:
                blocks.append(
                    Block(line.start + bullet.end(), line.end, Kind.ITEM, line, bullet[0])
                )
            else:
                blocks.append(Block(line.start, line.end, Kind.PROSE, line))
        last = line if line.mark is TEXT else None
        new_page = False
    return blocks


def _stops_ahead(lines: list[Line]) -> list[bool]:
    """For each line, whether a stop or a colon comes before the next blank line."""
    found = []
    ahead = False
    for line in reversed(lines):
        ahead = ahead or line.finished or line.text[-1] == ":" or ". " in line.text
        found.append(ahead)
        ahead = ahead and not line.after_gap
    return found[::-1]


def _turn_starts(lines: list[Line]) -> set[int]:
    """The starts of lines that open with a label, where labels recur as in a transcript."""
    labels = {
        index: label[1]
        for index, line in enumerate(lines)
        if ":" in line.text[:_LONGEST_LABEL]
        and line.mark is TEXT
        and (label := _SPEAKER.match(line.text))
        and not label[1].rsplit(None, 1)[-1].islower()
    }
    turns = Counter(labels.values())
    if len(labels) < _FEWEST_TURNS or len(turns) > _SPEAKERS_A_TURN * len(labels):
        return set()
    return {
        lines[index].start
        for index, label in labels.items()
        if turns[label] > 1 or not (index and lines[index - 1].wraps_into(lines[index]))
    }


def _crosses_page(last: Line, line: Line) -> bool:
    return not last.finished and (line.text[0].islower() or (last.full and line.full))


def _only_looks_like_bullet(block: Block, last: Line, line: Line) -> bool:
    """As in "the year\\n- and more" or "see section\\n(b) of the act"."""
    if not last.wraps_into(line) or _CLOSES_CLAUSE.search(last.text[-8:]):
        return False
    marker, previous = line.text[0], block.bullet[:1]
    is_next_item = marker == previous != "(" or (marker.isdigit() and previous.isdigit())
    return not is_next_item and not (previous and line.margin != last.margin)


def _continues(
    block: Block, last: Line, line: Line, stop_ahead: bool, language: LanguageData
) -> bool:
    if line.margin != last.margin and line.margin.count(">") != last.margin.count(">"):
        return line.text[0].islower() and not last.finished
    if block.bullet and len(line.margin) > len(block.first_line.margin):
        return True
    if last.finished:
        if last.full:
            return len(line.margin) <= len(last.margin) or last is block.first_line
        word = word_before(last.text, 0, len(last.text) - 1)
        return word in language.leading_abbreviations or (
            line.text[0].islower() and abbreviates(word, "", language)
        )
    if last.full:
        return last is not block.first_line or not _is_title(block, line, language)
    if block.kind is Kind.SPEECH and last is block.first_line and last.text[-1] in ":*":
        return True
    if not stop_ahead:
        return False
    if line.text[0].islower() or last.text[-1] == "\xad":
        return True
    if last.text[-1] == ",":
        return last.text.count(" ") > 2  # or else it is a letter's greeting
    return last.width in _LONG_LINE and line.width < _LONG_LINE.stop


def _is_title(block: Block, following: Line, language: LanguageData) -> bool:
    """Whether a line that happens to be full stands above a paragraph, and isn't its start."""
    title = block.first_line.text
    last_word = title.rsplit(None, 1)[-1]
    if not last_word.isalnum() or last_word.lower() in language.stop_words or ". " in title:
        return False
    return following.text[0].isupper() and language.is_opener(word_at(following.text, 0))
