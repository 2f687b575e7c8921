"""The lines that markup makes headings, and those that hold no prose: code, tables, metadata."""

import re

from .lines import TEXT, Line, Mark
from .words import PLAIN_WORD

_FENCE = re.compile(r"(```+|~{3,4})[^`~]*$|(\$\$)$|<(!--|pre|script|style|table)")
_FRONT_MATTER_FENCES = ("---", "+++")
_MAIL_FIELD = re.compile(
    r"(?:From|To|Cc|Bcc|Subject|Date|Sent|Reply-To|Received|Return-Path|Message-I[Dd]|MIME-Version"
    r"|Content-[\w-]+|X-[\w-]+|De|À|Objet|Envoyé) ?: "
)
_SUBJECT = re.compile(r"(?:Subject|Objet) ?: +(?=\S)")
_HEADING = re.compile(r"(?:#{1,6}|={2,6}) +(?=[^#= ])|#{2,6}(?=\w)|<h[1-6]\b")
_UNDERLINE = re.compile(r"([-=~^*+#\"'`])\1{2,}$")
_MARKUP_OPENERS = frozenset("|│┌├└-=*_+:~#[!<>$.`^\"'{}")
_MARKUP = re.compile(
    r"[|│┌├└]"  # a table's row
    r"|[-=*_+|:~#^\"'`\s]{3,}$"  # a rule
    r"|\[[^\]]{1,99}\]:(?:\s|$)"  # a link's or a footnote's definition
    r"|-{4,} ?\w[\w ’']{1,30}-{4,}$"  # a rule with a label, as above a forwarded mail
    r"|\[?!\[.*[)\]]$"  # images and badges
    r"|(?:</?[a-zA-Z!][^<>]*+>\s*)++$|<(?:img|t[dhr]|source)[\s>]"  # HTML with no text
    r"|\.\. \S|:[\w -]{1,30}:(?: \S+){0,4}$|:::|!!! |\{[%{]"  # directives and their options
)
_PROSE_DIRECTIVE = re.compile(r"\.\. (?:note|warning|tip|important|caution|attention|hint):: *")
_STATEMENT = re.compile(
    r"(?:import [\w.]+(?: as \w+)?$|from [\w.]+ import |(?:def|class) \w+[(:]|#include\b"
    r"|[\w.\[\]]+ [-+:]?= \S|[\w.]+\(.*\);?$|[})\]][;,]?$|(?:sudo|pip3?|npm|conda) install )"
)
_CODE_SIGN = re.compile(r"[={}<>\\/$#@|]|\w[(\[]|\w[_.]\w|(?:^|\s)--?\w|\":")
_COLUMN_GAP = re.compile(r"\S(?:\t+| {3,}| \| )(?=\S)")
_CONTENTS_ENTRY = re.compile(r"\.(?: ?\.){3} *[\divx]{1,4}$")
_LONGEST_LEADER = 16
_CODE_INDENT = 4
_WORDS_A_CELL = 5
# An indented line is prose if it has this many plain words, and they are most of it.
_PROSE_WORDS, _PROSE_SHARE = 5, 0.6


def mark_fenced(lines: list[Line]) -> None:
    """Mark front matter, and whatever lies between two fences, such as code."""
    index = _front_matter_end(lines)
    for line in lines[:index]:
        line.mark = Mark.MARKUP
    unclosed: set[str] = set()
    for first, line in enumerate(lines):
        if first >= index and line.text[0] in "`~$<" and (fence := _FENCE.match(line.text)):
            is_underline = line.text[0] == "~" and first and _underlines(line, lines[first - 1])
            if not is_underline:
                index = _fenced_end(lines, first, fence, unclosed)
                for inside in lines[first:index]:
                    inside.mark = Mark.MARKUP


def _front_matter_end(lines: list[Line]) -> int:
    if len(lines) < 3 or lines[0].text not in _FRONT_MATTER_FENCES:
        return 0
    if not re.match(r"#|[\w\"-]+ ?[:=]", lines[1].text):
        return 0
    closers = (lines[0].text, "...")
    return next((i + 1 for i, line in enumerate(lines) if i and line.text in closers), 0)


def _fenced_end(lines: list[Line], first: int, fence: re.Match[str], unclosed: set[str]) -> int:
    """A fence that is never closed ends at the next blank line, so that no prose is lost."""
    if tag := fence[3]:
        closer, start = "-->" if tag == "!--" else f"</{tag}>", first
    else:
        closer, start = fence[0][: len(fence[1] or fence[2])], first + 1
    if closer not in unclosed:
        for index in range(start, len(lines)):
            text = lines[index].text
            if closer in text and (tag or not text.strip(closer[0])):
                return index + 1
        unclosed.add(closer)
    return next((i for i in range(first + 1, len(lines)) if lines[i].after_gap), len(lines))


def mark_markup(lines: list[Line]) -> None:
    """Mark headings, code, tables and the like. It needs to know the full lines."""
    index = 0
    previous = Line(0, "-", "", 0, True, False, True, Mark.MARKUP)
    while index < len(lines):
        line = lines[index]
        end = index + 1
        is_prose = line.text[0].isalpha() and (
            (previous.wraps_into(line) and not line.text[-1].isdigit())
            or (line.finished and line.after_gap)
        )
        if line.mark is TEXT and not is_prose:
            end = _mark_line(lines, index, previous)
        previous, index = lines[end - 1], end


def _mark_line(lines: list[Line], index: int, previous: Line) -> int:
    """Mark one line and those that it governs. Return the index of the next."""
    line = lines[index]
    text = line.text
    is_wrapped = previous.wraps_into(line)
    end = index + 1
    if text[0] in _MARKUP_OPENERS:
        if _underlines(line, previous):
            line.mark, previous.mark = Mark.MARKUP, Mark.HEADING
        elif is_wrapped and text[0] in "#=$|:." and text[-1] != "|":
            pass
        elif opening := _HEADING.match(text):
            _make_heading(line, 0 if text[0] == "<" else opening.end())
        elif text.startswith((">>> ", "$ ")):
            return _mark_session(lines, index)
        elif (directive := _PROSE_DIRECTIVE.match(text)) and directive.end() < len(text):
            line.skip(directive.end())
            return end
        elif _MARKUP.match(text):
            line.mark = Mark.MARKUP
    elif _MAIL_FIELD.match(text) and end < len(lines) and _MAIL_FIELD.match(lines[end].text):
        return _mark_mail_header(lines, index)
    if text[-1].isalnum() and _CONTENTS_ENTRY.search(text[-_LONGEST_LEADER:]):
        line.mark = Mark.MARKUP
    elif line.mark is TEXT and not (is_wrapped or line.finished):
        opens_block = line.after_gap or previous.mark is not TEXT
        is_code = _is_statement(text) or (opens_block and _is_indented_code(line))
        if is_code or _is_table_row(lines, index):
            line.mark = Mark.MARKUP
    if (text.endswith("::") or text.startswith(".. ")) and not _PROSE_DIRECTIVE.match(text):
        while end < len(lines) and lines[end].indent > line.indent + 1:
            lines[end].mark = Mark.MARKUP
            end += 1
    return end


def _underlines(line: Line, previous: Line) -> bool:
    return (
        not line.after_gap
        and previous.mark is TEXT
        and previous.text[-1] not in ".:"
        and _UNDERLINE.match(line.text) is not None
    )


def _make_heading(line: Line, marker_length: int) -> None:
    line.mark = Mark.HEADING
    line.skip(marker_length)
    line.text = line.text.rstrip("#= ") or line.text


def _mark_session(lines: list[Line], first: int) -> int:
    """Mark a prompt and its output."""
    index = first
    while index == first or not (index == len(lines) or lines[index].after_gap):
        if lines[first].text[0] == "$" and index > first and _reads_as_prose(lines[index].text):
            break
        lines[index].mark = Mark.MARKUP
        index += 1
    return index


def _mark_mail_header(lines: list[Line], index: int) -> int:
    first = index
    while index < len(lines):
        line = lines[index]
        is_folded = index > first and not line.after_gap and line.indent > lines[first].indent
        if subject := _SUBJECT.match(line.text):
            _make_heading(line, subject.end())
        elif is_folded or _MAIL_FIELD.match(line.text):
            line.mark = Mark.MARKUP
        else:
            break
        index += 1
    return index


def _is_statement(text: str) -> bool:
    return bool(text.endswith((" {", ");")) or _STATEMENT.match(text)) and not _reads_as_prose(text)


def _is_indented_code(line: Line) -> bool:
    is_indented = line.indent >= _CODE_INDENT and line.text[:2] not in ("- ", "* ", "+ ")
    return is_indented and bool(_CODE_SIGN.search(line.text)) and not _reads_as_prose(line.text)


def _reads_as_prose(text: str) -> bool:
    return len(PLAIN_WORD.findall(text)) >= max(_PROSE_WORDS, _PROSE_SHARE * len(text.split()))


def _is_table_row(lines: list[Line], index: int) -> bool:
    text = lines[index].text
    around = lines[max(index - 1, 0) : index + 2] if " | " in text else ()
    has_bars = sum("|" in line.text for line in around) > 1
    if not (has_bars or "\t" in text or "   " in text):
        return False
    if not (has_bars or "\t" in text or " " * 5 in text) and _reads_as_prose(text):
        return False  # Justified text has wide spaces too.
    columns = len(_COLUMN_GAP.findall(text)) + 1
    return columns > (1 if has_bars else 2) and len(text.split()) <= _WORDS_A_CELL * columns
