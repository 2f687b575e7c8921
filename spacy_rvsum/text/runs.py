"""Pieces of a readable length, cut from text that runs on with no stop."""

import re

from .sentences import ends_with_stop
from .words import UNSPACED

# In characters: no shorter passage needs a look.
SHORTEST_RUN = 160

_LONGEST_UNPUNCTUATED = 60
_LONGEST_SENTENCE = 250
_WORDS_A_COMMA = 30
_PIECE_WORDS = 20
_CLAUSE_OPENERS = frozenset(
    {"so", "but", "then", "now", "okay", "well", "and", "i", "we", "alors", "mais", "donc", "et"}
)
_WORD = re.compile(r"(?:(?<=\w)[-\xad]\n\s*|\S)+")
# Thai marks its sentences and clauses with spaces alone.
_UNSPACED_PIECE = re.compile(r"(?s).{60,160}?[ ，、；]+(?=.{30})|.{80,89}?(?=\w.{30})")


def is_run(passage: str) -> bool:
    """Whether `passage` is too long to be one sentence, given its punctuation."""
    finished = ends_with_stop(passage)
    if finished and len(passage) < 4 * _LONGEST_SENTENCE:
        return False
    if _is_unspaced(passage):
        return len(passage) > SHORTEST_RUN
    words = len(passage.split())
    unpunctuated = not finished and passage.count(",") * _WORDS_A_COMMA < words
    return words > (_LONGEST_UNPUNCTUATED if unpunctuated else _LONGEST_SENTENCE)


def piece_starts(text: str, start: int, end: int) -> list[int]:
    """Where to cut a run: after a comma or before a word that opens a clause, where one is near."""
    if _is_unspaced(text[start:end]):
        return [piece.end() for piece in _UNSPACED_PIECE.finditer(text, start, end)]
    words = list(_WORD.finditer(text, start, end))
    starts = []
    cut = 0

    def merit(at: int) -> tuple[bool, bool, int]:
        before, word = words[at - 1][0].lower(), words[at][0].lower()
        opens_clause = word in _CLAUSE_OPENERS and before not in _CLAUSE_OPENERS
        return before[-1] in ",;:", opens_clause, -abs(at - cut - _PIECE_WORDS)

    while len(words) - cut > 2 * _PIECE_WORDS:
        nearest = cut + _PIECE_WORDS // 2
        cut = max(range(nearest, nearest + _PIECE_WORDS), key=merit)
        starts.append(words[cut].start())
    return starts


def _is_unspaced(passage: str) -> bool:
    opening = passage[:SHORTEST_RUN]
    return not opening.isascii() and 2 * len(UNSPACED.findall(opening)) > len(opening)
