"""Words as runs of letters, digits and combining marks, in any script."""

import re
import sys
import unicodedata
from functools import cache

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

_BASIC_PLANE = 0x10000
_BLOCKS_WITH_MARKS = (range(0x300, 0x3100), range(0xA600, 0xAC00), range(0xFB00, 0xFE30))
_HIGHER_SCRIPTS = (slice(0x10000, 0x1F000), slice(0x20000, 0x31350))


@cache
def _is_word_character() -> np.ndarray:
    table = np.zeros(sys.maxunicode + 1, dtype=bool)
    table[:_BASIC_PLANE] = np.char.isalnum(np.arange(_BASIC_PLANE, dtype=np.uint32).view("U1"))
    for block in _BLOCKS_WITH_MARKS:
        others = (np.flatnonzero(~table[block.start : block.stop]) + block.start).tolist()
        table[[code for code in others if unicodedata.category(chr(code))[0] == "M"]] = True
    for scripts in _HIGHER_SCRIPTS:
        table[scripts] = True
    table[ord(SEPARATOR)] = True
    return table


def split_words(text: str) -> list[str]:
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), dtype=np.uint32)
    blanked = np.where(_is_word_character().take(codes), codes, np.uint32(ord(" ")))
    return blanked.tobytes().decode("utf-32-le").split()
