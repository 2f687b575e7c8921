"""A Word document's body, as it reads with tracked changes accepted."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

from ...errors import InputError, import_extra
from ...limits import check_length
from .paragraphs import LINE_BREAK, Paragraph, join_paragraphs

# No real document spends more bytes of markup on a character, so a larger one is past the limit.
_MOST_BYTES_A_CHARACTER = 30
_MARKS = {"heading": "# ", "title": "# ", "subtitle": "# ", "list bullet": "- ", "list num": "- "}
_SKIPPED_STYLES = ("toc ", "caption", "bibliography", "source code", "html preformatted")
_SHOWN = "[not(ancestor::w:txbxContent or ancestor::w:moveFrom or ../w:rPr/w:vanish)]"


def read_docx(data: bytes, name: str) -> str:
    docx = import_extra("docx", extra="docx", purpose="Reading DOCX")
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        check_length(sum(part.file_size for part in parts) // _MOST_BYTES_A_CHARACTER, name)
        document = docx.Document(io.BytesIO(data))
    except InputError:
        raise
    except Exception as error:  # from zipfile, zlib, lxml or python-docx itself
        raise InputError(
            f"{name} is damaged, or isn't a Word document. Save it as DOCX, PDF or plain text."
        ) from error
    text = join_paragraphs(_paragraphs(document))
    if not text:
        raise InputError(f"{name} holds no text. If it has scanned pages, run OCR on them first.")
    return text


def _paragraphs(document: Any) -> Iterator[Paragraph]:
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    for paragraph in document.element.xpath("w:body//w:p[not(ancestor::w:txbxContent)]"):
        style = styles.get(paragraph.style, "")
        if style.startswith(_SKIPPED_STYLES):
            continue
        pieces = paragraph.xpath(
            f"(.//w:t | .//w:r/w:tab | .//w:br | .//w:cr | .//w:noBreakHyphen){_SHOWN}"
        )
        text = "".join(
            LINE_BREAK if piece.tag.endswith(("}br", "}cr")) else str(piece) for piece in pieces
        )
        bullet = "- " if paragraph.xpath("w:pPr/w:numPr") else ""
        mark = next((mark for start, mark in _MARKS.items() if style.startswith(start)), bullet)
        yield Paragraph(text, mark, bool(paragraph.xpath("ancestor::w:tc")))
