"""Where the sentences of one paragraph start."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise

from .language import LanguageData

_STOPS = ".!?…؟۔।॥։።\u037e"
_WIDE_STOPS = "。！？｡"
_CLOSERS = "\"'”’»)\\]*_」』）"
_END = re.compile(
    rf"([{_STOPS}{_WIDE_STOPS}])[{_STOPS}{_WIDE_STOPS}]{{0,9}}"
    rf"(?:[{_CLOSERS}]|\s{{1,2}}[»”]|\[\^?\d{{1,3}}\]| \[\d{{1,3}}\](?= [A-Z\[])){{0,6}}(\s*)"
)
_ENDS_WITH_STOP = re.compile(rf"[{_STOPS}{_WIDE_STOPS}](?:[{_CLOSERS}\s]|\[\^?\d+\])*$")
_NEXT_WORD = re.compile(r"[\W_]{0,6}(\w*)")
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.-?)+[^\W\d_]{1,2}")
_WORD_CHARACTER = re.compile(r"\w")
_CHUNK = re.compile(r"\S+")

_LONGEST_UNPUNCTUATED = 60
_LONGEST_SENTENCE = 250
_PIECE_WORDS = 20
_CLAUSE_OPENERS = frozenset(["so", "but", "then", "now", "okay", "well", "and", "i", "we", "alors", "mais", "donc", "et"])


def ends_with_stop(text: str) -> bool:
    return text[-1:] == "." or _ENDS_WITH_STOP.search(text[-16:]) is not None


def rule_starts(text: str, start: int, end: int, language: LanguageData) -> list[int]:
    """The offsets after `start` at which punctuation opens a new sentence."""
    return [
        match.end()
        for match in _END.finditer(text, start, end)
        if match.end() < end and _closes_sentence(text, start, match, language)
    ]


def _closes_sentence(text: str, start: int, stop: re.Match[str], language: LanguageData) -> bool:
    mark, space = stop.groups()
    if mark in _WIDE_STOPS:
        return True
    following = _NEXT_WORD.match(text, stop.end())[1]  # type: ignore[index]
    if not space:
        # Text from a PDF often loses the space, as in "the end.The next".
        glued = text[max(start, stop.start() - 2) : stop.start()]
        return (
            stop[0] == "."
            and glued.isalpha()
            and glued.islower()
            and _opens_sentence(following, language)
        )
    if following.islower() and text[stop.start() - 1] != " ":
        # Only a writer who doesn't capitalize starts a sentence in lower case.
        writes_capitals = not _NEXT_WORD.match(text, start)[1].islower()  # type: ignore[index]
        if writes_capitals and (stop[0].strip() != "." or following not in language.stop_words):
            return False
    return mark != "." or not _abbreviates(text, start, stop.start(), following, language)


def _opens_sentence(word: str, language: LanguageData) -> bool:
    return word.istitle() and word.lower() in language.stop_words


def _abbreviates(text: str, start: int, stop: int, following: str, language: LanguageData) -> bool:
    """Whether the stop at `stop` belongs to an abbreviation inside a sentence."""
    before = text[max(start, stop - 12) : stop]
    if not before[-1:].isalnum():
        return False
    word = before.split()[-1].lstrip("([\"'“‘«*_\ufeff")
    lowered = word.lower()
    if lowered in language.leading_abbreviations and not (word == "mm" or word == "ms"):
        return True
    if lowered in language.number_abbreviations and following[:1].isdigit():
        return True
    if word.isdigit():
        is_ordinal = language.code in ("de", "cs", "da", "fi", "hu", "nb", "sk") and len(word) < 3
        return (is_ordinal or len(word) == stop - start) and not _opens_sentence(
            following, language
        )
    if (
        word in language.abbreviations
        or len(word) == 1
        or ("." in word and _DOTTED.fullmatch(word))
    ):
        return len(following) == 1 and following != "I" or not _opens_sentence(following, language)
    return False


def pipeline_starts(
    text: str, start: int, end: int, given: list[int], language: LanguageData, *, parsed: bool
) -> list[int]:
    """The pipeline's sentence starts inside a paragraph, less those after an abbreviation.

    A parser's boundaries shift with line breaks, so in punctuated prose it can't split where
    there is no punctuation, and can't run over a stop.
    """
    by_rule = set(rule_starts(text, start, end, language))
    strict = parsed and (bool(by_rule) or ends_with_stop(text[max(start, end - 16) : end]))
    starts = set(by_rule) if parsed else set()
    for offset in given[bisect_right(given, start) : bisect_left(given, end)]:
        offset = _beside_punctuation(text, offset, start, end)
        before = text[max(start, offset - 40) : offset].rstrip()
        if offset in by_rule:
            starts.add(offset)
        elif strict and not before.endswith(";"):
            continue
        elif not before.endswith(".") or not _abbreviates(before, 0, len(before) - 1, "", language):
            starts.add(offset)
    return sorted(offset for offset in starts if start < offset < end)


def _beside_punctuation(text: str, offset: int, start: int, end: int) -> int:
    """Move a boundary off whitespace, and to the right side of a quotation mark."""
    if not text[offset - 1].isspace() and not text[offset].isspace():
        head = text[max(start, offset - 8) : offset].split()[-1]
        tail = text[offset : min(end, offset + 8)].split()[0]
        if not _WORD_CHARACTER.search(head):
            return offset - len(head)
        if not _WORD_CHARACTER.search(tail):
            offset += len(tail)
    while offset < end and text[offset].isspace():
        offset += 1
    return offset


def break_runs(text: str, starts: list[int], end: int) -> list[int]:
    """Add starts that cut overlong runs, as in speech with no punctuation, into pieces."""
    added = [
        offset
        for left, right in pairwise([*starts, end])
        if right - left > 2 * _LONGEST_UNPUNCTUATED and _is_run(text[left:right])
        for offset in _piece_starts(list(_CHUNK.finditer(text, left, right)))
    ]
    return sorted(starts + added) if added else starts


def _is_run(sentence: str) -> bool:
    if len(sentence) < 4 * _LONGEST_UNPUNCTUATED:
        return False
    words = len(sentence.split())
    unpunctuated = not ends_with_stop(sentence) and sentence.count(",") * 30 < words
    return words > (_LONGEST_UNPUNCTUATED if unpunctuated else _LONGEST_SENTENCE)


def _piece_starts(words: list[re.Match[str]]) -> list[int]:
    def clause_break(at: int) -> tuple[bool, bool, int]:
        opens = words[at][0].lower() in _CLAUSE_OPENERS
        return words[at - 1][0][-1] in ",;:", opens, -abs(at - position - _PIECE_WORDS)

    starts = []
    position = 0
    while len(words) - position > 2 * _PIECE_WORDS:
        nearest = position + _PIECE_WORDS // 2
        position = max(range(nearest, nearest + _PIECE_WORDS), key=clause_break)
        starts.append(words[position].start())
    return starts
