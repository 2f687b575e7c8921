"""A file of any supported kind as text, and the files that a command's arguments stand for."""

import re
import sys
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from pathlib import Path

from ..errors import InputError
from ..files import STDIN, decode, display_name
from ..limits import MAX_CHARACTERS, check_length
from .formats.docx import read_docx
from .formats.html import read_html
from .formats.mail import read_mail
from .formats.pdf import read_pdf
from .terminal import note

_HEAD_BYTES = 4096
_MAX_TEXT_BYTES = 4 * MAX_CHARACTERS
_MAX_BINARY_BYTES = 500_000_000  # pictures make a PDF or a DOCX far larger than its text
_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_DOCUMENT_SUFFIXES = ("", ".txt", ".text", ".md", ".markdown", ".rst", ".pdf", ".docx", ".eml")
_HTML_START = re.compile(
    rb"\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*+<(?:!doctype html|html)", re.I | re.S
)
_OTHER_FORMATS = {
    b"{\\rtf": "an RTF file",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"%!PS": "a PostScript file",
    b"\x1f\x8b": "a gzip archive",
}


def read_document(path: str | Path) -> str:
    """The text of a file, or of standard input for "-". Its content tells its format."""
    name = display_name(path)
    if str(path) != STDIN and Path(path).is_dir():
        raise InputError(f"{name} is a folder. Name a file.")
    with nullcontext(sys.stdin.buffer) if str(path) == STDIN else Path(path).open("rb") as file:
        head = file.read(_HEAD_BYTES)
        read = _reader(head, Path(path).suffix.lower(), name)
        limit = _MAX_BINARY_BYTES if read in (read_pdf, read_docx) else _MAX_TEXT_BYTES
        data = head + file.read(limit) if len(head) == _HEAD_BYTES else head
    if len(data) > limit:
        raise InputError(
            f"{name} is too large: the limit for one summary is {MAX_CHARACTERS:,} characters, "
            f"in a file of at most {limit // 10**6} MB. Split it into parts."
        )
    text = read(data, name)
    check_length(len(text), name)
    return text


def _reader(head: bytes, suffix: str, name: str) -> Callable[[bytes, str], str]:
    if head.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in head):
        return read_pdf
    if head.startswith(b"PK\x03\x04"):
        return read_docx
    for start, kind in _OTHER_FORMATS.items():
        if head.startswith(start):
            raise InputError(f"{name} is {kind}. Save it as plain text, HTML, PDF or DOCX.")
    if suffix == ".eml":
        return read_mail
    # Without a byte-order mark and NULs, UTF-16 and UTF-32 start as UTF-8 does.
    if suffix in _HTML_SUFFIXES or _HTML_START.match(
        head.translate(None, b"\0\xef\xbb\xbf\xfe\xff")
    ):
        return read_html
    if suffix in (".pdf", ".docx"):
        raise InputError(
            f"{name} is damaged, or isn't the {suffix[1:].upper()} that its name says."
        )
    return decode


def is_document(path: Path) -> bool:
    return path.suffix.lower() in _DOCUMENT_SUFFIXES + _HTML_SUFFIXES


def find_files(arguments: Iterable[str], wanted: Callable[[Path], object]) -> list[str]:
    """The files named, and the `wanted` ones under the folders named, in order of name."""
    found = []
    for argument in arguments:
        if argument != STDIN and Path(argument).is_dir():
            found += _files_under(Path(argument), wanted)
        elif "://" in argument and not Path(argument).exists():
            raise InputError(f"{argument} is an address. Save the page, or pipe it in from curl.")
        else:
            found.append(argument)
    return list(dict.fromkeys(found))


def _files_under(folder: Path, wanted: Callable[[Path], object]) -> list[str]:
    visible = [
        path
        for path in sorted(folder.rglob("*"), key=_natural_order)
        # Word names its lock files "~$...".
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and path.is_file()
    ]
    found = [str(path) for path in visible if wanted(path)]
    skipped = ", ".join(sorted({path.suffix or path.name for path in visible if not wanted(path)}))
    if not found:
        others = f", only {skipped}" if skipped else ""
        raise InputError(
            f"{folder} has no files to summarize{others}. Text, Markdown, HTML, PDF and DOCX are "
            "read, or with --text-column, CSV and JSON Lines."
        )
    if skipped:
        note(f"Skipped {len(visible) - len(found)} of the files in {folder}: {skipped}")
    return found


def _natural_order(path: Path) -> list[list[str]]:
    """Chapter 2 comes before chapter 10."""
    return [[re.sub(r"\d+", lambda n: n[0].zfill(20), part), part] for part in path.parts]
