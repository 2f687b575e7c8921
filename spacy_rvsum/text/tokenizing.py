"""Any string as a Doc, in time that grows no faster than its length."""

import re

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

_OVERLONG_RUN = re.compile(r"(?<!\S)(\S{200,})")
_PIECE = re.compile(r"\w{1,50}|(\W)\1{0,49}")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def tokenize(nlp: Language, text: str) -> Doc:
    """`nlp.make_doc(text)`, but safe from runs of characters with no space in them.

    spaCy's tokenizer is quadratic in such a run: 4,000 exclamation marks take it a second, and a
    million would take most of a day. Those runs are split here, and never reach it.
    """
    if not text.isascii():
        text = _LONE_SURROGATE.sub("\ufffd", text)
    if not isinstance(nlp.tokenizer, Tokenizer) or not _OVERLONG_RUN.search(text):
        return nlp.make_doc(text)
    words: list[str] = []
    spaces: list[bool] = []
    for number, part in enumerate(_OVERLONG_RUN.split(text)):
        if number % 2:
            words += [piece[0] for piece in _PIECE.finditer(part)]
            spaces += [False] * (len(words) - len(spaces))
            continue
        if words and part.startswith(" "):
            spaces[-1], part = True, part[1:]
        for token in nlp.make_doc(part):
            words.append(token.text)
            spaces.append(bool(token.whitespace_))
    return Doc(nlp.vocab, words=words, spaces=spaces)
