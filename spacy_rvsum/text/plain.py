"""One spelling of a text, however it was saved, and the way back to the original's offsets."""

import re
import unicodedata
from bisect import bisect_left, bisect_right

Range = tuple[int, int]

_INVISIBLE = "\x00\x01\ufeff\u200b\u2060"
_FIXED_SPACES = "\xa0\u2007\u2009\u202f"
_DROPPED = rf"([{_INVISIBLE}]|\r(?=\n)|\xad(?![ \t]{{0,9}}[\r\n\f]))"
# A character and its combining marks, which `\w` doesn't match, or a syllable of Hangul in parts.
_COMPOSABLE = r"[^\r](?:[^\w\s\x00-\u02ff\u2000-\u206f\u3000-\u303f\ufeff]|[\u1160-\u11ff]){1,9}"
_GREEK_QUESTION_MARK = "\u037e"


class PlainText:
    """`text` has composed accents, plain spaces, no CRLF and nothing invisible.

    A soft hyphen stays only at a line's end.
    """

    def __init__(self, original: str) -> None:
        # The ranges of `text` that stand for more or fewer characters of the original.
        self._starts = [-1]
        self._ends = [0]
        self._original_ends = [0]
        text = original.replace(_GREEK_QUESTION_MARK, ";")
        for space in _FIXED_SPACES:
            text = text.replace(space, " ")
        if not unicodedata.is_normalized("NFC", text):
            text = re.sub(f"{_DROPPED}|{_COMPOSABLE}", self._replace, text)
        elif any(mark in text for mark in _INVISIBLE + "\r\xad"):
            text = re.sub(_DROPPED, self._replace, text)
        self.text = text
        self.is_shifted = len(self._ends) > 1

    def _replace(self, match: re.Match[str]) -> str:
        plain = "" if match[1] else unicodedata.normalize("NFC", match[0])
        if len(plain) != len(match[0]):
            start = match.start() - self._shift(-1)
            self._starts.append(start)
            self._ends.append(start + len(plain))
            self._original_ends.append(match.end())
        return plain

    def _shift(self, change: int) -> int:
        return self._original_ends[change] - self._ends[change]

    def to_original(self, start: int, end: int) -> Range:
        """The same range in the original, without what was dropped on either side of it."""
        inside_or_before = bisect_left(self._starts, start) - 1
        before = bisect_right(self._ends, start) - 1
        first = self._shifted(start, max(before, inside_or_before))
        return first, self._shifted(end, bisect_left(self._starts, end) - 1)

    def _shifted(self, offset: int, change: int) -> int:
        return max(offset, self._ends[change]) + self._shift(change)

    def from_original(self, offsets: list[int]) -> list[int]:
        if not self.is_shifted:
            return offsets
        return [at - self._shift(bisect_right(self._original_ends, at) - 1) for at in offsets]
