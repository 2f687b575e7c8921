"""Words as runs of letters, digits and combining marks, in any script."""

import re
import sys
import unicodedata

import numpy as np

# Thai, Lao, Tibetan, Myanmar, Khmer, kana and Han.
UNSPACED = re.compile(
    "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\U00020000-\U0003134f]"
)
# A letter or a digit.
WORD_CHARACTER = re.compile(r"[^\W_]")
# A word of letters between spaces, as prose has them and code hasn't.
PLAIN_WORD = re.compile(r"(?<!\S)[(\"“]?[^\W\d_]++(?:['’-]\w++)?[,.;:)\"”]{0,2}(?!\S)")

# No clean passage holds this, so many can be joined by it and worked on in one call.
SEPARATOR = "\x01"
SPACE = ord(" ")
# By code point: itself for a word's character, else a space, and 0 until it is first met.
_KEPT = np.zeros(sys.maxunicode + 1, dtype="<u4")


def split_words(text: str) -> list[str]:
    return from_codes(blank_between_words(to_codes(text))).split()


def to_codes(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "replace"), dtype="<u4")


def from_codes(codes: np.ndarray) -> str:
    return codes.tobytes().decode("utf-32-le")


def blank_between_words(codes: np.ndarray) -> np.ndarray:
    kept = _KEPT.take(codes)
    if not kept.all():
        for code in set(codes[kept == 0].tolist()):
            _KEPT[code] = code if unicodedata.category(chr(code))[0] in "LMN" else SPACE
        kept = _KEPT.take(codes)
    return kept
