"""The words that ROUGE counts."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import regex
import Stemmer

from ..errors import check_choice

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_UNICODE_WORD = regex.compile(
    rf"(?V1)[[\p{{L}}\p{{N}}]--{_UNSPACED}][[\p{{L}}\p{{N}}--{_UNSPACED}]\p{{M}}]*"
    rf"|[\p{{L}}\p{{N}}]\p{{M}}*"
)
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+")
_INVISIBLE_JOINER = re.compile("[\u00ad\u200d\u2060]")
_LONGEST_UNSTEMMED = 3  # ROUGE-1.5.5's rule


def _perl_words(text: str) -> list[str]:
    return " ".join(_ASCII_WORD.findall(text)).lower().split()


def _unicode_words(text: str) -> list[str]:
    """Runs of letters, digits and marks; single characters in scripts written without spaces."""
    if text.isascii():
        return _perl_words(text)
    folded = unicodedata.normalize("NFD", _INVISIBLE_JOINER.sub("", text)).casefold()
    return _UNICODE_WORD.findall(unicodedata.normalize("NFC", folded))


_WORD_RULES = {"unicode": _unicode_words, "perl": _perl_words}


@dataclass(frozen=True)
class Tokenizer:
    find_words: Callable[[str], list[str]]
    stem: Callable[[str], str] | None
    signature: str

    def __call__(self, text: str) -> list[str]:
        words = self.find_words(text)
        return list(map(self.stem, words)) if self.stem else words


@cache
def get_tokenizer(lang: str, stem: bool = True, tokens: str = "unicode") -> Tokenizer:
    """English gets Porter's stems, other languages Snowball's where it has them, else none."""
    check_choice("tokens", tokens, _WORD_RULES)
    code = re.split("[-_]", lang.lower())[0]
    algorithm = "porter" if code in ("en", "eng", "english") else code
    stemmer = _stemmer(algorithm) if stem else None
    stem_name = f"snowball-{Stemmer.version()}-{algorithm}" if stemmer else "no"
    return Tokenizer(_WORD_RULES[tokens], stemmer, f"tokens:{tokens}|stem:{stem_name}")


def _stemmer(algorithm: str) -> Callable[[str], str] | None:
    try:
        stem_word = Stemmer.Stemmer(algorithm, 0).stemWord
    except KeyError:
        return None

    @lru_cache(maxsize=100_000)
    def stem(word: str) -> str:
        return stem_word(word) if len(word) > _LONGEST_UNSTEMMED else word

    return stem
