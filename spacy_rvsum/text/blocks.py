"""A text's paragraphs, list items and headings, however its lines are broken."""

import re
from dataclasses import dataclass
from enum import IntEnum

from .lines import Line, Mark, is_full, mark_page_furniture, read_lines, wrap_width
from .sentences import ends_with_stop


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


_BULLET = re.compile(
    r"(?:[-*+•◦▪‣●·]\s+(?:\[[ xX]\]\s+)?|\d{1,3}[.)]\s+|(?:`{0,2}\(\w{1,4}\)\s?)+(?<=\s)|[a-z]\)\s+)"
    r"(?:[A-Z][^.]{1,80}\.--)?(?=\S)"
)
_QUOTE_MARK = re.compile(r"(?:>\s?)+")
_SPEAKER = re.compile(
    r"(?:[\[(]?[\d:]{4,8}[\])]?\s)?((?:[^\W\d_][\w.'’-]{0,20}\s?){1,4}?"
    r"(?:\d{1,2}|\([^()]{1,60}\))?)\s?:\s"
)
_DATELINE = re.compile(
    r"(?:[A-Z][A-Z.'’ -]{2,30}(?:,\s[\w. ]{2,20}){0,2}(?:\s\([\w .]{2,20}\))?|\([A-Z][\w ]{1,12}\))"
    r"\s{0,2}(?:[–—]|--?\s)\s*(?=\S)"
)
_ASIDE = re.compile(
    r"[*_(\[]*(?:(?i:fig(?:ure|\.)?|table(?:au)?|chart|exhibit|listing)\s\d[\d.]{0,4}\s?[:.–—-]\s"
    r"|(?i:photo|image|picture|caption|credit|source|file photo|keywords|updated|published)s?\s?:"
    r"|(?i:copyright)\s(?:©|\(c\)|\d)|©|\[\d{1,3}\]\s[A-Z]"
    r"|By(?:\s[A-Z][\w.'-]+){2,3}(?:,[^.]{1,60})?\.?$)"
)
_REFERENCES = re.compile(
    r"[\W\d]*(?:references?|bibliograph(?:y|ie)|works cited|literature cited|further reading|"
    r"external links|footnotes|r\w{1,2}f\w{1,2}rences|literatur|referencias)\W*$",
    re.I,
)
_LONGEST_HEADING = 20


def find_blocks(text: str, start: int, end: int) -> tuple[list[Block], list[tuple[int, int]]]:
    """The blocks of `text[start:end]`, and the ranges inside them that a reader skips."""
    lines = read_lines(text[start:end], start)
    width = wrap_width(lines)
    mark_page_furniture(lines, width)
    skipped = [
        (line.start, line.start + len(line.text))
        for line in lines
        if line.mark is Mark.PAGE_FURNITURE
    ]
    for line in lines:
        if (
            line.mark is Mark.TEXT
            and line.text[0] == ">"
            and (mark := _QUOTE_MARK.match(line.text))
        ):
            skipped.append((line.start, line.start + mark.end()))
            line.start, line.text = line.start + mark.end(), line.text[mark.end() :]
            line.mark = Mark.TEXT if line.text else Mark.BLANK
    blocks = _join_lines(lines, width)
    _classify(blocks, text)
    return blocks, sorted(skipped)


def _join_lines(lines: list[Line], width: float | None) -> list[Block]:
    speakers = _speaker_lines(lines)
    blocks: list[Block] = []
    last: Line | None = None
    gap = page_break = False
    for line in lines:
        if line.mark is Mark.BLANK:
            gap = True
            continue
        if line.mark is Mark.PAGE_FURNITURE:
            page_break = True
            continue
        end = line.start + len(line.text)
        if line.mark is Mark.HEADING:
            blocks.append(Block(line.start, end, Kind.HEADING))
        elif line.mark is Mark.TEXT:
            bullet = _BULLET.match(line.text)
            if line.start in speakers:
                blocks.append(Block(line.start, end, Kind.SPEECH))
            elif last and _continues(
                last, line, width, blocks[-1].kind, bool(bullet), gap, page_break or line.opens_page
            ):
                blocks[-1].end = end
            elif bullet:
                blocks.append(Block(line.start + bullet.end(), end, Kind.ITEM))
            else:
                blocks.append(Block(line.start, end, Kind.PROSE))
        last = line if line.mark is Mark.TEXT else None
        gap = page_break = False
    return blocks


def _speaker_lines(lines: list[Line]) -> set[int]:
    """The starts of lines that open with a label, where labels recur as in a transcript."""
    labels = {
        line.start: match[1]
        for line in lines
        if ":" in line.text[:90] and (match := _SPEAKER.match(line.text)) and not match[1].islower()
    }
    recur = len(labels) >= 3 and len(set(labels.values())) <= 0.75 * len(labels)
    return set(labels) if recur else set()


def _continues(
    last: Line, line: Line, width: float | None, kind: Kind, bullet: bool, gap: bool, new_page: bool
) -> bool:
    if gap and not new_page:
        return False
    finished = ends_with_stop(last.text)
    full = is_full(last, line, width)
    if bullet:
        return full and not finished and kind is not Kind.ITEM and not last.text.endswith(":")
    runs_on = line.text[0].islower() or last.text[-1] in ",-\xad"
    if gap:
        return not finished and (runs_on or full)
    return full or (runs_on and not finished) or (kind is Kind.ITEM and line.indent > 0)


def _classify(blocks: list[Block], text: str) -> None:
    """Find the headings and asides that no markup names."""
    passages = [text[block.start : block.end] for block in blocks]
    finished = [ends_with_stop(passage) for passage in passages]
    stopped = sum(len(passage) for passage, done in zip(passages, finished, strict=True) if done)
    longest = max(map(len, passages), default=0)
    punctuated = 4 * stopped > sum(map(len, passages))
    has_lower_case = any(not passage.isupper() for passage in passages if len(passage) == longest)
    in_references = False
    for block, passage, done in zip(blocks, passages, finished, strict=True):
        short = len(passage) < 200 and len(passage.split()) <= _LONGEST_HEADING
        if short and _REFERENCES.match(passage):
            block.kind, in_references = Kind.HEADING, True
            continue
        if short and block.kind is Kind.PROSE:
            bare = not done and passage[-1] not in ",;" and not passage[0].islower()
            if (bare and (punctuated or longest > 400)) or (has_lower_case and passage.isupper()):
                block.kind = Kind.HEADING
        if block.kind is Kind.HEADING:
            in_references = in_references and re.search(r"\d{4}|,|http", passage) is not None
        if in_references or (block.kind is not Kind.HEADING and _ASIDE.match(passage)):
            block.kind = Kind.ASIDE
        elif block.kind is Kind.PROSE and has_lower_case and (place := _DATELINE.match(passage)):
            block.start += place.end()
