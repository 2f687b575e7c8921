"""Sentence starts: the pipeline's own, combined with those that punctuation shows."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from spacy.attrs import IDX, SENT_START  # type: ignore[attr-defined]
from spacy.language import Language
from spacy.tokens import Doc

from .language import language_data
from .plain import PlainText
from .runs import SHORTEST_RUN, is_run, piece_starts
from .sentences import abbreviates, ends_with_stop, rule_starts, word_at, word_before
from .words import WORD_CHARACTER

_STATISTICAL = ("parser", "beam_parser", "senter")
# The most marks that may stand between a stop and the next space, or that and the next word.
_CLINGING_MARKS = 8


class Boundaries:
    """Boundaries that were set on purpose hold. Those that a model guessed shift with every line
    break, so they count only where there is no punctuation to go by."""

    def __init__(self, doc: Doc, plain: PlainText, text: str, nlp: Language | None) -> None:
        self._text = text
        self._language = language_data(doc.lang_ or "xx")
        self._given: list[int] = []
        self._refused: set[int] = set()
        self._are_guessed = self._obeys = False
        marks = doc.to_array(SENT_START).view("int64")[1:]
        if marks.any():
            offsets = doc.to_array(IDX)[1:]
            self._given = plain.from_original(offsets[marks == 1].tolist())
            self._are_guessed = _are_guessed(doc, nlp)
            self._obeys = not (self._are_guessed and self._is_punctuated())
            if self._obeys:
                self._refused = set(plain.from_original(offsets[marks == -1].tolist()))

    def _is_punctuated(self) -> bool:
        text = self._text
        return ends_with_stop(text.rstrip()) or bool(
            rule_starts(text, 0, len(text), self._language)
        )

    def within(self, start: int, end: int) -> list[int]:
        """The starts of a paragraph's sentences, and then its end."""
        inner = rule_starts(self._text, start, end, self._language)
        if self._obeys:
            inner = self._obey(inner, start, end)
        bounds = [start, *inner, end]
        if end - start > SHORTEST_RUN:
            for left, right in pairwise(bounds.copy()):
                if right - left > SHORTEST_RUN and is_run(self._text[left:right].rstrip()):
                    bounds += self._cut(left, right)
            bounds.sort()
        return bounds

    def _obey(self, by_rule: list[int], start: int, end: int) -> list[int]:
        """The rules decide only where the pipeline left a token unmarked."""
        agreed = set(by_rule)
        given = self._given_within(start, end)
        kept = {at for at in given if at in agreed or not self._is_mistaken(start, at)}
        return sorted(kept | (agreed - self._refused))

    def _cut(self, start: int, end: int) -> list[int]:
        guessed = [] if self._obeys else self._obey([], start, end)
        starts = list(guessed)
        for left, right in pairwise([start, *guessed, end]):
            if is_run(self._text[left:right].rstrip()):
                starts += piece_starts(self._text, left, right)
        return starts

    def _given_within(self, start: int, end: int) -> list[int]:
        given = self._given[bisect_right(self._given, start) : bisect_left(self._given, end)]
        moved = [start]
        for offset in given:
            if (
                offset > moved[-1]
                and (beside := self._beside_marks(offset, start, end)) > moved[-1]
            ):
                moved.append(beside)
        return [offset for offset in moved[1:] if offset < end]

    def _beside_marks(self, offset: int, start: int, end: int) -> int:
        """Move a boundary off whitespace, and to the right side of a quotation mark."""
        text = self._text
        if not text[offset - 1].isspace() and not text[offset].isspace():
            head = text[max(start, offset - _CLINGING_MARKS) : offset].split()[-1]
            tail = text[offset : min(end, offset + _CLINGING_MARKS)].split()[0]
            if not WORD_CHARACTER.search(head):
                return offset - len(head)
            if not WORD_CHARACTER.search(tail):
                offset += len(tail)
        while offset < end and text[offset].isspace():
            offset += 1
        return offset

    def _is_mistaken(self, start: int, offset: int) -> bool:
        """Whether a boundary follows an abbreviation, or was guessed after a speaker's label."""
        stop = offset - 1
        while stop > start and self._text[stop].isspace():
            stop -= 1
        if self._text[stop] == ":":
            return self._are_guessed
        word, following = word_before(self._text, start, stop), word_at(self._text, offset)
        return self._text[stop] == "." and abbreviates(word, following, self._language)


def _are_guessed(doc: Doc, nlp: Language | None) -> bool:
    """Whether a model alone set the boundaries. The Doc doesn't record who did."""
    if nlp is None:
        return doc.has_annotation("DEP")
    has_model = False
    for name, pipe in nlp.pipeline:
        factory = nlp.get_pipe_meta(name).factory
        is_users = not getattr(pipe, "__module__", "spacy").startswith("spacy")
        if is_users or factory == "sentencizer":
            return False
        has_model |= factory in _STATISTICAL
        if has_model and factory != "senter":
            break  # Nothing can change a parser's boundaries.
    return has_model or doc.has_annotation("DEP")
