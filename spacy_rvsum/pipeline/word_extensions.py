"""`token._.canonical` and `doc._.word_groups`.

Only tokens that change are stored, under spaCy's own keys, so that they survive all that any
token extension survives.
"""

from collections.abc import Mapping
from typing import Any

from spacy.tokens import Doc, Token

from ..vocabulary.words import Groups, normalize


def register_word_extensions() -> None:
    Token.set_extension("canonical", getter=get_canonical, setter=set_canonical, force=True)
    Doc.set_extension("word_groups", default=None, force=True)


def get_canonical(token: Token) -> str:
    return token.doc.user_data.get(_key(token.idx)) or normalize(token.text) or token.lower_


def set_canonical(token: Token, word: str) -> None:
    token.doc.user_data[_key(token.idx)] = word


def store_groups(doc: Doc, groups: Groups, canonical_at: Mapping[int, str]) -> None:
    """`canonical_at` maps the character offsets of replaced tokens to their canonical words."""
    data = doc.user_data
    for key in [key for key in data if isinstance(key, tuple) and key[:2] == _key(0)[:2]]:
        del data[key]
    data[_key(None, "word_groups")] = groups
    for offset, word in canonical_at.items():
        data[_key(offset)] = word
    # Doc.to_json refuses an extension that no token holds.
    if not canonical_at:
        data[_key(0)] = get_canonical(doc[0]) if len(doc) else ""


def _key(offset: int | None, name: str = "canonical") -> Any:
    return ("._.", name, offset, None)
