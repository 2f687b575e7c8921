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
# A control character that `split_words` keeps, so that many texts can be split in one call.
SEPARATOR = "\x01"

# By code point: itself for a word's character, else a space, and 0 until it is first met.
_KEPT = np.zeros(sys.maxunicode + 1, dtype="<u4")
_KEPT[ord(SEPARATOR)] = ord(SEPARATOR)


def split_words(text: str) -> list[str]:
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), dtype="<u4")
    kept = _KEPT.take(codes)
    if not kept.all():
        for code in set(codes[kept == 0].tolist()):
            _KEPT[code] = code if unicodedata.category(chr(code))[0] in "LMN" else ord(" ")
        kept = _KEPT.take(codes)
    return kept.tobytes().decode("utf-32-le").split()
