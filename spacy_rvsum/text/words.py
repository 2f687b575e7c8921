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
# A control character that `split_words` keeps, so that many texts can be split in one call.
SEPARATOR = "\x01"


@cache
def _is_word_character() -> np.ndarray:
    table = np.zeros(sys.maxunicode + 1, dtype=bool)
    table[:0x10000] = [unicodedata.category(chr(code))[0] in "LMN" for code in range(0x10000)]
    table[0x10000:0x1F000] = table[0x20000:0x31350] = table[ord(SEPARATOR)] = True
    return table


def split_words(text: str) -> list[str]:
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), dtype=np.uint32)
    blanked = np.where(_is_word_character().take(codes), codes, np.uint32(ord(" ")))
    return blanked.tobytes().decode("utf-32-le").split()
