"""Words that are broken at a line's end: "infor-mation" loses its hyphen, "well-known" doesn't."""

import re
from collections.abc import Container
from functools import cached_property

from .language import language_data
from .words import split_words

BREAK = re.compile(r"[-\u2010][ \t]*+[\r\n\f]\s*+")
_TAIL = re.compile(r"[^\W\d_]{0,40}")
_COMPOUND_TAIL = re.compile(r"[-\u2010]([^\W\d_]{1,40})")
# A hyphen before one of these is suspended ("pre- and post-war").
_CONJUNCTIONS = frozenset({"and", "or", "to", "et", "ou", "und", "oder"})
_PREFIXES = frozenset({"anti", "co", "ex", "hyper", "multi", "non", "post", "quasi", "semi"})
_BENEFIT_OF_DOUBT = 3
_LONGEST_WORD = 40


class Hyphens:
    """Decides by the text's own spellings, then by the language's words."""

    def __init__(self, text: str, lang: str) -> None:
        self._text = text
        self._lang = lang

    def mend(self, broken: re.Match[str]) -> str:
        """What should stand in place of a match of `BREAK`."""
        text, at = broken.string, broken.start()
        head, tail = _halves(broken)
        if not head and text[max(at - 2, 0) : at].rstrip("-")[-1:].isspace():
            return "- "
        is_chain = text.startswith("-", broken.end() + len(tail))
        if tail in _CONJUNCTIONS and not is_chain and not self._is_word((head + tail).lower()):
            return "- "
        if not (head and tail) or text[at - len(head) - 1].isdigit():
            return "-"
        is_broken = self._evidence(head, tail)
        if is_broken is None:
            is_broken = self._typeset_lead >= self._lead_needed(head.lower(), tail.lower())
        return "" if is_broken else "-"

    def _evidence(self, head: str, tail: str) -> bool | None:
        """True for the halves of one word, False for a compound, None where nothing tells."""
        if tail[0].isupper() != head[-1].isupper() or min(len(head), len(tail)) == 1:
            return False
        head, tail = head.lower(), tail.lower()
        if (head, tail) in self._compounds:
            return False
        is_whole = self._is_word(head + tail)
        if self._is_word(tail) and (self._is_word(head) or head in _PREFIXES):
            return None if is_whole else False
        return True if is_whole else None

    def _lead_needed(self, head: str, tail: str) -> int:
        """Where in doubt, "makeup" for "make-up" does less harm than "govern-ment"."""
        if self._is_word(head + tail) and head not in _PREFIXES:
            return -_BENEFIT_OF_DOUBT
        return 1 if self._is_word(tail) else 0

    @cached_property
    def _typeset_lead(self) -> int:
        """Broken words less compounds. Most programs that wrap lines break only the second."""
        halves = map(_halves, BREAK.finditer(self._text))
        votes = [self._evidence(head, tail) for head, tail in halves if head and tail]
        return votes.count(True) - votes.count(False)

    def _is_word(self, word: str) -> bool:
        return any(word in words for words in self._word_lists)

    @cached_property
    def _word_lists(self) -> list[Container[str]]:
        from ..vocabulary.lexicon import load_lexicon

        whole = set(split_words(BREAK.sub("0", self._text).lower()))
        return [whole, language_data(self._lang).stop_words, load_lexicon(self._lang).families]

    @cached_property
    def _compounds(self) -> set[tuple[str, str]]:
        text = self._text.lower()
        return {(_head(text, tail.start()), tail[1]) for tail in _COMPOUND_TAIL.finditer(text)}


def _halves(broken: re.Match[str]) -> tuple[str, str]:
    tail = _TAIL.match(broken.string, broken.end())[0]  # type: ignore[index]
    return _head(broken.string, broken.start()), tail


def _head(text: str, end: int) -> str:
    backwards = text[max(end - _LONGEST_WORD, 0) : end][::-1]
    return _TAIL.match(backwards)[0][::-1]  # type: ignore[index]
