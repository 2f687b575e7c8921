"""A text's paragraphs, list items and turns of speech, however its lines are broken."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import IntEnum

from .language import LanguageData
from .lines import TEXT, WIDEST, Line, Mark, is_wrapped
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
    r"(?:\*\*\s+|[-*+–•◦▪■‣●○·➢✓\uf0b7]\s+(?:\[[ xX]\]\s+)?|[•◦▪●]|\d{1,3}[.)]\s+|[a-z]\)\s+"
    r"|(?:`{0,2}\((?:\d{1,3}[A-Z]?|[a-zA-Z]{1,2}|[ivxIVX]{3,5})\)\s?){1,4}(?<=\s))(?=\S)"
)
_CLAUSE_ENDS = (";", ",", "—", "--", "; and", "; or", ", and", ", or")
_SPEAKER = re.compile(
    r"(?:[\[(]?[\d:]{4,8}[\])]? )?[*_]{0,2}((?:[^\W\d_][\w.'’-]{0,20}+ ?){1,6}+"
    r"(?:\d{1,2}|\([^()]{1,90}\))?) ?:[*_]{0,2}(?:\s|$)"
)
_FIELD = re.compile(r"[*_]{0,2}(?:[A-Z]\w+ )?[^\W\d_][\w.-]+ ?:[*_]{0,2}\s")
_TIMESTAMP = len("[00:00:")
# A transcript has this many turns, and its speakers come back.
_FEWEST_TURNS, _SPEAKERS_A_TURN = 3, 0.75
# Lines with no stop that are this long are seldom headings, even where no width is known.
_LONG_LINE = range(60, 130)
# With fewer blank lines than one in so many, it is not they that part the paragraphs.
_LINES_A_PARAGRAPH = 40
_LINES_A_SENTENCE = 8
_LONGEST_GREETING = 3  # in words
_SHORT_LINE = 40


def join_lines(lines: list[Line], language: LanguageData) -> list[Block]:
    turns = _turn_starts(lines)
    has_gaps = sum(line.after_gap for line in lines[1:]) * _LINES_A_PARAGRAPH >= len(lines)
    blocks: list[Block] = []
    last: Line | None = None
    new_page = False
    for index, line in enumerate(lines):
        if line.mark is Mark.PAGE_FURNITURE:
            new_page = True
            continue
        end = line.start + len(line.text)
        if line.start in turns:
            blocks.append(Block(line.start, end, Kind.SPEECH, line))
        elif line.mark is TEXT:
            bullet = _BULLET.match(line.text)
            if last is None:
                joins = False
            elif new_page or line.opens_page:
                joins = not bullet and _crosses_page(last, line)
            elif line.after_gap:
                joins = False
            elif bullet:
                joins = _only_looks_like_bullet(blocks[-1], last, line, has_gaps)
            elif (_is_field(line) and _is_field(last)) or _signs_off(last, line):
                joins = False
            elif (by_margins := _margins_tell(blocks[-1], last, line)) is not None:
                joins = by_margins
            elif last.full:
                joins = has_gaps or not _ends_by_chance(blocks[-1], last, line, language)
            else:
                joins = _runs_on(blocks[-1], lines, index, has_gaps, language)
            if joins:
                blocks[-1].end = end
            elif bullet:
                blocks.append(Block(line.start + bullet.end(), end, Kind.ITEM, line, bullet[0]))
            else:
                blocks.append(Block(line.start, end, Kind.PROSE, line))
        elif line.mark is Mark.HEADING:
            blocks.append(Block(line.start, end, Kind.HEADING, line))
        last = line if line.mark is TEXT else None
        new_page = False
    return blocks


def _turn_starts(lines: list[Line]) -> set[int]:
    """The starts of lines that open with a label, where labels recur as in a transcript."""
    openings = {
        index: line.text[: colon + 2]
        for index, line in enumerate(lines)
        if (colon := line.text.find(":", _TIMESTAMP * (line.text[0] in "[(0123456789"))) > 0
        and line.mark is TEXT
    }
    speakers = {opening: _speaker(opening) for opening in set(openings.values())}
    labels = {index: speakers[opening] for index, opening in openings.items() if speakers[opening]}
    turns = Counter(labels.values())
    if len(labels) == len(lines) > 1:
        return {line.start for line in lines}
    if len(labels) < _FEWEST_TURNS or len(turns) > _SPEAKERS_A_TURN * len(labels):
        return set()
    return {
        lines[index].start
        for index, label in labels.items()
        if turns[label] > 1 or not is_wrapped(lines, index)
    }


def _speaker(opening: str) -> str:
    label = _SPEAKER.match(opening)
    if not label:
        return ""
    is_timed = not opening[0].isalpha() and opening[0] not in "*_"  # a chat's names may be small
    return label[1] if is_timed or not label[1].rsplit(None, 1)[-1].islower() else ""


def _is_field(line: Line) -> bool:
    """As in "Date: 12 May", or in a chat's "ann: is it open"."""
    return ":" in line.text[:_SHORT_LINE] and _FIELD.match(line.text) is not None


def _signs_off(last: Line, line: Line) -> bool:
    is_short = not line.full and line.text.count(" ") < _LONGEST_GREETING
    return last.finished and line.text[-1] == "," and line.text[0].isupper() and is_short


def _crosses_page(last: Line, line: Line) -> bool:
    return not last.finished and (line.text[0].islower() or (last.full and line.full))


def _only_looks_like_bullet(block: Block, last: Line, line: Line, has_gaps: bool) -> bool:
    """As in "the year\\n- and more" or "see section\\n(b) of the act"."""
    if not last.wraps_into(line) or last.text[-1] == ":":
        return False
    if (block.bullet or not has_gaps) and last.text.endswith(_CLAUSE_ENDS):
        return False
    marker, previous = line.text[0], block.bullet[:1]
    is_next_item = marker == previous != "(" or (marker.isdigit() and previous.isdigit())
    return not is_next_item and not (previous and line.margin != last.margin)


def _margins_tell(block: Block, last: Line, line: Line) -> bool | None:
    """Whether the margins show that `line` goes on with the block, or None where they don't."""
    if not (line.margin or last.margin):
        return None
    if line.margin.count(">") != last.margin.count(">"):
        return line.text[0].islower() and not last.finished
    if block.bullet and line.indent > block.first_line.indent:
        return True
    if line.indent <= last.indent:
        return None
    if last is block.first_line:
        # A heading stands out to the left, but so does the first line of a hanging paragraph.
        is_heading = block.kind is Kind.PROSE and not last.full and last.width < _SHORT_LINE
        return False if is_heading else None
    return False if last.finished else None


def _ends_by_chance(block: Block, last: Line, line: Line, language: LanguageData) -> bool:
    """Whether a full line ends its block all the same, in a text with no blank lines to tell."""
    if block.kind is Kind.SPEECH:
        return False
    if last.finished:
        is_heading = line.text[0].isupper() and line.text[-1].isalnum() and not line.full
        return is_heading or line.text.isupper() != last.text.isupper()
    if last is not block.first_line or ". " in last.text:
        return False
    last_word, following = last.text.rsplit(None, 1)[-1], word_at(line.text, 0)
    may_be_title = last_word.isalnum() and last_word.lower() not in language.stop_words
    return may_be_title and len(following) > 1 and language.is_opener(following)


def _runs_on(
    block: Block, lines: list[Line], index: int, has_gaps: bool, language: LanguageData
) -> bool:
    """Whether a line goes on with the one before it, though that had room left."""
    last, line = lines[index - 1], lines[index]
    if last.finished:
        word = word_before(last.text, 0, len(last.text) - 1)
        return word in language.leading_abbreviations or (
            line.text[0].islower() and abbreviates(word, "", language)
        )
    if block.kind is Kind.SPEECH and last is block.first_line and last.text[-1] in ":*":
        return True
    if has_gaps and last.width in _LONG_LINE and line.text[0].islower():
        return True
    if last.width > WIDEST or not _is_punctuated(lines[index : index + _LINES_A_SENTENCE]):
        return False
    if line.text[0].islower() or last.text[-1] == "\xad":
        is_chat = block.kind is Kind.PROSE and block.first_line.text[0].islower()
        return not is_chat or last.width > _SHORT_LINE
    if last.text[-1] == ",":
        return last.text.count(" ") >= _LONGEST_GREETING
    return has_gaps and last.width in _LONG_LINE and line.width < _LONG_LINE.stop


def _is_punctuated(lines: list[Line]) -> bool:
    """Whether a sentence ends before the next blank line. In chat and in lists, none does."""
    for line in lines:
        if line.after_gap:
            break
        if line.finished or line.text[-1] in ":;" or ". " in line.text:
            return True
    return False
