"""Porter's stems for English, and Snowball's for the other languages that it has."""

from collections.abc import Callable
from functools import cache, lru_cache

import Stemmer

from .language import language_code

_LONGEST_UNSTEMMED = 3  # ROUGE-1.5.5's rule


def stem_algorithm(lang: str) -> str:
    code = language_code(lang)
    return "porter" if code in ("en", "eng", "english") else code


@cache
def stemmer(lang: str) -> Callable[[str], str] | None:
    try:
        stem_word = Stemmer.Stemmer(stem_algorithm(lang), 0).stemWord
    except KeyError:
        return None

    @lru_cache(maxsize=100_000)
    def stem(word: str) -> str:
        return stem_word(word) if len(word) > _LONGEST_UNSTEMMED else word

    return stem
