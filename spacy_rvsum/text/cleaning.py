"""A passage as it should be read: one line, composed accents, no markup."""

import re
import unicodedata

_INVISIBLE = re.compile(r"[\x00-\x01\ufeff\u200b\u2060]|\xad\s*")
_BROKEN_WORD = re.compile(r"([^\W\d_]{1,40})[-\u2010][ \t]*[\r\n]\s*([^\W\d_]{1,40})")
_HYPHEN_AT_LINE_END = re.compile(r"[-\u2010][ \t]*[\r\n]\s*")
_MAY_HAVE_MARKUP = re.compile(r"[*_`\[{]")
_MARKUP = (
    (re.compile(r"!\[[^\[\]]{0,300}\]\([^()]{0,500}\)|\[\^\w{1,20}\]"), ""),
    (re.compile(r"(?<=[.,;!?\"”])(?:\[\d{1,3}\])+|(?<=[.!?\"”])(?: ?\[\d{1,3}\])+$"), ""),
    (re.compile(r"\[([^\[\]]{1,300})\]\((?:[^()]|\([^()]{0,99}\)){0,500}\)"), r"\1"),
    (re.compile(r"(?<!\w)\[([^\[\]]{1,300})\]\[[^\[\]]{0,50}\]"), r"\1"),
    (re.compile(r"(?<![\w*])(\*{1,3})([^\s*](?:[^*]{0,300}[^\s*])?)\1(?![\w*])"), r"\2"),
    (re.compile(r"(?<![\w`.])_([^\s_](?:[^_]{0,300}[^\s_])?)_(?![\w`])"), r"\1"),
    (re.compile(r"(?<!`)`([^`']{1,200})`(?!`)"), r"\1"),
)
_NOISE_TAG = re.compile(r"[{\[][a-z]{3,15}[}\]]")
# A hyphen before one of these is suspended ("pre- and post-war"), not a broken word.
_CONJUNCTIONS = frozenset({"and", "or", "to", "et", "ou", "und", "oder"})


class Cleaner:
    """Cleans passages of one text. It looks the text over once, to skip needless steps."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._is_ascii = text.isascii()
        self._has_invisible = any(mark in text for mark in "\x00\x01\xad\ufeff\u200b\u2060")
        self._has_markup = any(mark in text for mark in "*_`[{")
        self._compounds: set[str] | None = None

    def __call__(self, passage: str, *, spoken: bool = False) -> str:
        if self._has_invisible:
            passage = _INVISIBLE.sub("", passage)
        if not self._is_ascii:
            passage = unicodedata.normalize("NFC", passage)
        if self._has_markup and _MAY_HAVE_MARKUP.search(passage):
            for pattern, replacement in _MARKUP:
                passage = pattern.sub(replacement, passage)
            if spoken:
                passage = _NOISE_TAG.sub("", passage)
        if passage.isprintable() and "  " not in passage:
            return passage.strip()
        if _HYPHEN_AT_LINE_END.search(passage):
            passage = _BROKEN_WORD.sub(self._mend, passage)
            passage = re.sub(r"(?<=\w)-[ \t]*[\r\n]\s*", "-", passage)
        return " ".join(passage.split())

    def _mend(self, broken: re.Match[str]) -> str:
        """Join a word's halves, keeping the hyphen where it seems to be the word's own."""
        head, tail = broken.groups()
        if tail in _CONJUNCTIONS:
            return f"{head}- {tail}"
        if self._compounds is None:
            text = unicodedata.normalize("NFC", self._text).lower()
            self._compounds = set(re.findall(r"\b(?=(\w{1,40}-\w{1,40}))", text))
        own = f"{head}-{tail}".lower() in self._compounds or head[-1].islower() != tail[0].islower()
        return f"{head}-{tail}" if own else head + tail
