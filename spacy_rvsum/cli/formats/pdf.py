"""A PDF's text. A PDF has only lines, so paragraphs and headings are told from their geometry."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from ctypes import c_double
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from ...errors import InputError, import_extra
from ...limits import check_length

# PDFium ends a line with CRLF, or with this mark where it has a hyphen.
_HYPHEN = "\ufffe"
_LINE = re.compile(rf"\S[^\r\n{_HYPHEN}]*{_HYPHEN}?")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_BULLET = re.compile(r"[•◦▪‣●\uf0b7]\s")
_FOOTNOTE = re.compile(r"(?:\d{1,3}|[*∗†‡])\s?[^\d.]")
_FEWEST_LETTERS_A_PAGE = 20


class _Line(NamedTuple):
    text: str
    left: float
    right: float
    first_baseline: float
    last_baseline: float  # PDFium now and then joins two lines
    size: float


def read_pdf(data: bytes, name: str) -> str:
    pdfium = import_extra("pypdfium2", extra="pdf", purpose="Reading PDF")
    pages: list[list[_Line]] = []
    characters = 0
    try:
        with pdfium.PdfDocument(data) as document:
            for page in document:
                text_page = page.get_textpage()
                check_length(characters := characters + text_page.count_chars(), name)
                pages.append(list(_lines(text_page, pdfium.raw)))
                page.close()
    except pdfium.PdfiumError as error:
        cause = "locked with a password" if "password" in str(error) else "damaged or cut short"
        raise InputError(f"{name} is a PDF that is {cause}. Save a new copy of it.") from error
    _check_not_scanned(pages, name)
    sizes = Counter(line.size for lines in pages for line in lines for _ in line.text[::10])
    body_size = sizes.most_common(1)[0][0]
    text = "\n\f".join("\n\n".join(_paragraphs(lines, body_size)) for lines in pages)
    return _LIGATURE.sub(lambda sign: unicodedata.normalize("NFKC", sign[0]), text)


def _lines(page: Any, raw: Any) -> Iterator[_Line]:
    matrix, x, y = raw.FS_MATRIX(), c_double(), c_double()

    def place(offset: int) -> tuple[float, float, float, float]:
        index = max(raw.FPDFText_GetCharIndexFromTextIndex(page, offset), 0)
        left, _, right, _ = page.get_charbox(index, loose=True)
        raw.FPDFText_GetMatrix(page, index, matrix)
        raw.FPDFText_GetCharOrigin(page, index, x, y)
        scale = abs(complex(matrix.c, matrix.d))
        return left, right, y.value, round(raw.FPDFText_GetFontSize(page, index) * scale, 1)

    for line in _LINE.finditer(page.get_text_range()):
        text = line[0].rstrip()
        first, middle, last = (place(line.start() + i) for i in (0, _letter(text), len(text) - 1))
        yield _Line(text, first[0], last[1], first[2], last[2], middle[3])


def _letter(text: str) -> int:
    """A letter near the middle, whose size isn't that of a bullet or a footnote's mark."""
    return next((i for i in range(len(text) // 2, len(text)) if text[i].isalpha()), 0)


def _check_not_scanned(pages: list[list[_Line]], name: str) -> None:
    letters = [sum(map(str.isalpha, "".join(line.text for line in lines))) for lines in pages]
    blank = sum(count < _FEWEST_LETTERS_A_PAGE for count in letters)
    if not any(letters) or (len(pages) > 1 and blank > 0.75 * len(pages)):
        raise InputError(
            f"{name} looks like a scanned PDF: {blank} of its {len(pages)} pages hold no text. "
            "Run OCR on it first, with a tool such as ocrmypdf."
        )


def _paragraphs(lines: list[_Line], body_size: float) -> Iterator[str]:
    steps = [
        a.last_baseline - b.first_baseline
        for a, b in pairwise(lines)
        if a.size == b.size == body_size
    ]
    downward = sorted(step for step in steps if step > body_size / 2)
    leading = downward[len(downward) // 4] if len(downward) > 3 else 1.3 * body_size
    widths = sorted(line.right - line.left for line in lines)
    width = median(widths[len(widths) // 2 :] or [0])
    groups: list[list[_Line]] = []
    for line in lines:
        if groups and _continues(groups[-1][-1], line, leading / body_size, width):
            groups[-1].append(line)
        else:
            groups.append([line])
    # Footnotes would split the sentence that runs on to the next page.
    is_small = [group[0].size < 0.93 * body_size for group in groups]
    prose = [i for i, group in enumerate(groups) if len(group) > 1 and not is_small[i]]
    for number, group in enumerate(groups):
        if is_small[number] and prose and number > prose[-1] and _FOOTNOTE.match(group[0].text):
            continue
        text = " ".join(line.text for line in group).replace(f"{_HYPHEN} ", "-\n")
        is_heading = group[0].size > 1.12 * body_size and len(group) <= 3 and text[-1] != "."
        yield "# " * is_heading + text.replace(_HYPHEN, "-").replace("\uf0b7", "•")


def _continues(last: _Line, line: _Line, spacing: float, width: float) -> bool:
    from ...text.sentences import ends_with_stop  # it loads spaCy, which other formats don't need

    if last.text.endswith(_HYPHEN):
        return True
    finished = ends_with_stop(last.text)
    runs_on = not finished and line.text[0].islower()
    step = last.last_baseline - line.first_baseline
    if _BULLET.match(line.text) or step > (1.6 if runs_on else 1.25) * spacing * max(
        last.size, line.size
    ):
        return False
    if runs_on:
        return True
    if abs(line.size - last.size) > 0.1 * last.size:
        return False
    next_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    is_full = last.right - last.left + next_word > 0.85 * width
    return is_full and not (finished and line.left - last.left > line.size / 2)
