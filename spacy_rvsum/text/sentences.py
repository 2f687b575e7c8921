"""Where punctuation ends the sentences of a paragraph."""

import re
from functools import cache

from .language import LanguageData

_SPACED_STOPS = ".!?…‼⁇⁈⁉؟۔।॥։።፧။។"
_WIDE_STOPS = "。！？｡"
_STOPS = _SPACED_STOPS + _WIDE_STOPS
_CLOSERS = "\"'”’»›)]*_」』）\u200e\u200f"
WORDED_FOOTNOTE = r"\[(?:[a-z]|note \d{1,2}|[a-z]{4,13} needed)\]"
_FOOTNOTE = rf"(?:\[\^?\d{{1,3}}\]|{WORDED_FOOTNOTE}|[⁰¹²³⁴-⁹])"
_TRAILERS = re.compile(rf"(?: ?{_FOOTNOTE}|</\w+>)+$")
_NEXT_WORD = re.compile(r"[\W_]{0,9}([^\W\d]\.|\w{0,40})")
_OPENING_MARKS = "([\"'`“‘„«*_"
_INITIALS = re.compile(r"(?:(?:[^\W\d_]{1,2}|[\u0900-\u0dff]{1,4})(?:\.-?|$)){2,}")
_ATTRIBUTION = re.compile(r"(?:[A-Z]\w{0,20}\.?\s+){1,3}(?:said|asked|replied|shouted|cried)[.,]")
_NAME_PARTICLES = frozenset({"Le", "La", "De", "Du", "Di", "Da", "Van", "Von", "El", "Al"})
# How far to look back from a stop, or from a passage's end.
_REACH = 16
# A word of up to this many letters, before a stop and lower case, may be an unlisted abbreviation.
_LONGEST_ABBREVIATION = 4


def ends_with_stop(text: str) -> bool:
    if text[-1:] == ".":
        return True
    tail = text[-2 * _REACH :]
    if tail[-1:] in "]>⁰¹²³⁴⁵⁶⁷⁸⁹":
        tail = _TRAILERS.sub("", tail)
    tail = tail.rstrip(_CLOSERS + " \r\n")
    return tail != "" and tail[-1] in _STOPS


@cache
def _stop_pattern(code: str) -> re.Pattern[str]:
    """A stop, the marks that cling to it, and the space after them.

    The group `plain` tells the usual cases, such as a long word and then a capital, at once.
    """
    stop = f"[{_STOPS}{';' if code == 'el' else ''}]"
    # Czech and German close a quotation with the mark that opens an English one.
    closer = rf"[{re.escape(_CLOSERS)}]|[“‘«](?=\s)|\s{{1,2}}[»”›](?!\w)|\s\"(?=\s)"
    footnote = rf"{_FOOTNOTE}|\s{_FOOTNOTE}(?=\s[A-Z\[])"
    surely_ends = r"(?<=[a-z\d]{5}\.\s)(?<!approx\.\s|Messrs\.\s)|(?<=[ )]\.\s|.[?!]\s)"
    return re.compile(
        rf"{stop}(?:\s(?=[A-Z])(?:{surely_ends})(?P<plain>)"
        rf"|(?:\s?{stop})*+(?:{closer}|{footnote})*+(?P<space>\s*))"
    )


def rule_starts(text: str, start: int, end: int, language: LanguageData) -> list[int]:
    """The offsets after `start` at which punctuation opens a new sentence."""
    return [
        stop.end()
        for stop in _stop_pattern(language.code).finditer(text, start, end)
        if stop.lastgroup == "plain"
        or (stop.end() < end and _closes_sentence(text, start, stop, language))
    ]


def _closes_sentence(text: str, start: int, stop: re.Match[str], language: LanguageData) -> bool:
    at, after = stop.span()
    mark = text[at]
    if mark in _WIDE_STOPS:
        return text[after] not in "とっ"  # These tie a Japanese quotation to its verb.
    if not stop["space"]:
        return _lost_its_space(text, at, after, language)
    if text[after] in ",;:" or text[at - 1] in "([":
        return False
    word, following = word_before(text, start, at), word_at(text, after)
    is_bare = after - at == 1 + len(stop["space"])
    if following.islower() and not word_at(text, start).islower():
        # A writer who uses capitals starts in lower case only by a slip, or with a name ("npm").
        is_whole_word = len(word) > _LONGEST_ABBREVIATION or word in language.stop_words
        if not (mark == "." and is_bare and (is_whole_word or not word)):
            return False
    if mark != ".":
        return is_bare or not _ATTRIBUTION.match(text, after)
    if word.isdigit():
        is_ordinal = language.has_dotted_ordinals and len(word) <= 2
        return not (is_ordinal or len(word) == at - start) or language.is_opener(following)
    return not abbreviates(word, following, language)


def _lost_its_space(text: str, at: int, after: int, language: LanguageData) -> bool:
    """As in "the end.The next", which is common in text from a PDF or a web page."""
    ending = text[at - 2 : at]
    if not (after == at + 1 and text[after].isupper() and ending.isalpha() and ending.islower()):
        return False
    following = word_at(text, after)
    is_code = text[after + len(following) : after + len(following) + 1] in ("(", ".", "`")
    return language.is_opener(following) and not is_code


def word_before(text: str, start: int, stop: int) -> str:
    """What touches the stop at `stop`, back to a space and less any opening marks."""
    before = text[max(start, stop - _REACH) : stop]
    return before.split()[-1].lstrip(_OPENING_MARKS) if before[-1:].strip() else ""


def word_at(text: str, offset: int) -> str:
    """The next word. An initial keeps its stop, which tells it from "A" and "I"."""
    return _NEXT_WORD.match(text, offset)[1]  # type: ignore[index]


def abbreviates(word: str, following: str, language: LanguageData) -> bool:
    """Whether a stop between these two words is an abbreviation's, inside a sentence."""
    if word in language.leading_abbreviations:
        # "PR" and "MS" are titles only in a text that is all in capitals.
        return len(word) == 1 or not (word.isupper() and language.is_opener(following))
    if word in language.number_abbreviations:
        is_label = following.isupper() and following != "I" and not word.isupper()
        if is_label or not following.isalpha():
            return True
    is_initial = word.isalpha() if len(word) == 1 else "." in word and _INITIALS.fullmatch(word)
    if is_initial and following in _NAME_PARTICLES:
        return True
    return bool(is_initial or word in language.abbreviations) and not language.is_opener(following)
