"""A passage as it should be read: one line, composed accents, no markup."""

import html
import re

from .hyphens import BREAK, Hyphens
from .plain import PlainText

_TAGS = "a|b|i|u|p|em|strong|code|tt|kbd|span|sup|sub|br|li|ul|ol|img|div|small|summary|h[1-6]"
# Each is a sign without which the pattern can't match, the pattern, and its replacement.
_MARKUP = (
    ("![", r"!\[[^\[\]]{0,300}\]\([^()]{0,500}\)", ""),
    ("[^", r"\[\^\w{1,20}\]", ""),
    ("](", r"\[([^\[\]]{0,300})\]\((?:[^()]|\([^()]{0,99}\)){0,500}+\)", r"\1"),
    ("[", r"(?<=[.,;!?\"”])(?:\[\d{1,3}\])+|(?<=[.!?\"”])(?: ?\[\d{1,3}\]){1,9}$", ""),
    ("][", r"(?<![\w\]])\[(?!\d+\])([^\[\]]{1,300})\]\[[^\[\]]{0,50}\]", r"\1"),
    ("</", rf"</(?:{_TAGS})>", ""),
    ("<", rf"<(?:{_TAGS})(?:\s[^<>=]{{1,30}}=[^<>]{{0,500}})? ?/?>|<!--[^<>]{{0,500}}-->", ""),
    (">`", r"`([^`<]{1,200}?) ?<[^`<>]{1,500}>`_{0,2}", r"\1"),
    (":`", r":[a-z:]{2,20}:`[~!]?([^`]{1,200})`", r"\1"),
    ("``", r"``((?:[^`']|'(?!')){1,200})``", r"\1"),
    ("`", r"(?<!`)`([^`]{1,200})`(?![`\w])|(?<!`)`([^`]{1,200})`__?", r"\1\2"),
    ("*", r"(?<![\w*])(\*{1,3})([^\s*](?:[^*]{0,500}[^\s*])?)\1(?![\w*])", r"\2"),
    # Emphasis that runs over several sentences leaves each of them one mark.
    ("*", r"^\*{1,3}(?=[^\W\d])|(?<=[.!?:])\*{1,3}$|(?<!\S)\*\*(?=[A-Z])", ""),
    ("_", r"(?<![\w`./])_([^\s_](?:[^_]{0,300}[^\s_])?)_(?![\w`])", r"\1"),
    ("__", r"(?<!\w)__([^\s_]{1,40} [^_]{1,300})__(?!\w)", r"\1"),
    ("\\", r"(?<![\w:])\\([*_#\[\]])", r"\1"),
)
_MARKUP_SIGNS = "[<`*_\\&{"
# All but the single space, and the soft hyphen.
_ODD_SPACES = (
    *"\n\t\r\f\v\x1c\x1d\x1e\x1f\x85\xad\u1680\u2028\u2029\u205f\u3000",
    *map(chr, range(0x2000, 0x200B)),
    "  ",
)
_ENTITY = r"&(?:[a-z]{2,6}|#\d{2,5});"
_NOISE_TAG = re.compile(r"\{[a-z]{3,15}\}|\[(?:[a-z]{3,15}|[A-Z][a-z]{4,14})\]")


class Cleaner:
    """Cleans passages of one text, whose spellings tell how to mend its broken words."""

    def __init__(self, text: str, lang: str = "xx") -> None:
        self._hyphens = Hyphens(text, lang)
        self._signs = [sign for sign in _MARKUP_SIGNS if sign in text]
        self._dirt = self._signs + [space for space in _ODD_SPACES if space in text]

    def __call__(self, passage: str, *, spoken: bool = False) -> str:
        plain = PlainText(passage).text
        return _strip_markup(self._in_one_line(plain), spoken)

    def is_clean(self, passage: str) -> bool:
        """Whether a passage of the text, if that is a `PlainText`, needs nothing done."""
        return not any(map(passage.__contains__, self._dirt))

    def clean_plain(self, passage: str, spoken: bool) -> str:
        """Clean a passage of a `PlainText`."""
        passage = self._in_one_line(passage)
        has_markup = any(map(passage.__contains__, self._signs))
        return _strip_markup(passage, spoken) if has_markup else passage

    def _in_one_line(self, passage: str) -> str:
        if "\xad" in passage:
            passage = re.sub(r"\xad\s*", "", passage)
        if "-" in passage or "\u2010" in passage:
            passage = BREAK.sub(self._hyphens.mend, passage)
        return " ".join(passage.split())


def _strip_markup(passage: str, spoken: bool) -> str:
    for sign, pattern, replacement in _MARKUP:
        if sign in passage:
            passage = re.sub(pattern, replacement, passage)
    if "&" in passage:
        passage = re.sub(_ENTITY, lambda entity: html.unescape(entity[0]), passage)
    if spoken:
        passage = _NOISE_TAG.sub("", passage)
    return " ".join(passage.split())
