"""The words that ROUGE counts."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import regex
import Stemmer

from ..errors import check_choice
from ..text.stems import stem_algorithm, stemmer

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_UNICODE_WORD = regex.compile(
    rf"(?V1)[[\p{{L}}\p{{N}}]--{_UNSPACED}][[\p{{L}}\p{{N}}--{_UNSPACED}]\p{{M}}]*"
    rf"|[\p{{L}}\p{{N}}]\p{{M}}*"
)
_ASCII_WORD = re.compile(r"[A-Za-z0-9]+")
_INVISIBLE_JOINER = re.compile("[\u00ad\u200d\u2060]")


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
    stem_word = stemmer(lang) if stem else None
    stem_name = f"snowball-{Stemmer.version()}-{stem_algorithm(lang)}" if stem_word else "no"
    return Tokenizer(_WORD_RULES[tokens], stem_word, f"tokens:{tokens}|stem:{stem_name}")
