"""Parsed Docs -> one Tree."""

from collections.abc import Callable, Sequence

import numpy as np
from spacy.tokens import Doc

from . import french
from .tree import NO_TOKEN, Tree, shared_label
from .words import SIGNS

_COLUMNS = "HEAD DEP LOWER LEMMA POS TAG MORPH IS_PUNCT IS_SPACE ENT_TYPE ENT_IOB".split()
_SEPARATOR = np.array([[name == "IS_PUNCT" for name in _COLUMNS]], dtype=np.uint64)
_INSIDE_ENTITY = 1
_PENN_TAGS = {
    "NOUN": "NN",
    "PROPN": "NNP",
    "PRON": "PRP",
    "ADJ": "JJ",
    "ADV": "RB",
    "NUM": "CD",
    "ADP": "IN",
    "DET": "DT",
}


def read_tree(docs: Sequence[Doc]) -> Tree:
    """Join Docs of one pipeline into a forest, with one empty punctuation token after each."""
    strings = docs[0].vocab.strings
    table = np.vstack([rows for doc in docs for rows in (doc.to_array(_COLUMNS), _SEPARATOR)])  # type: ignore[arg-type]
    column = dict(zip(_COLUMNS, table.T, strict=True))

    def decode(name: str, convert: Callable[[str], str] = str) -> list[str]:
        keys = column[name].tolist()
        names = {key: convert(strings[key]) for key in set(keys)}
        return [names[key] for key in keys]

    offsets = column["HEAD"].astype(np.int64)
    tokens = np.arange(len(table))
    words = decode("LOWER")
    pos = decode("POS")
    is_punct = (column["IS_PUNCT"] | column["IS_SPACE"]).astype(bool).tolist()
    if not SIGNS.isdisjoint(words):
        is_punct = [
            punct and word not in SIGNS for punct, word in zip(is_punct, words, strict=True)
        ]
    continues_name = (column["ENT_TYPE"] == strings["PERSON"]) & (
        column["ENT_IOB"] == _INSIDE_ENTITY
    )
    english = docs[0].lang_ == "en"
    tree = Tree(
        lang=docs[0].lang_,
        heads=np.where(offsets == 0, NO_TOKEN, tokens + offsets).tolist(),
        deps=decode("DEP", shared_label),
        words=words,
        lemmas=[a or b for a, b in zip(decode("LEMMA", str.lower), words, strict=True)],
        pos=pos,
        tags=decode("TAG") if english else decode("MORPH", _nearest_penn_tag),
        is_punct=is_punct,
        entities=decode("ENT_TYPE"),
        name_starts=np.maximum.accumulate(np.where(continues_name, 0, tokens)).tolist(),
    )
    if not english:
        _add_tags_and_negations(tree, decode("MORPH"))
    if docs[0].lang_ == "fr":
        french.translate(tree, decode("DEP"))
    tree.normalize()
    return tree


def _add_tags_and_negations(tree: Tree, morphology: list[str]) -> None:
    tree.tags = [
        tag or _PENN_TAGS.get(pos, "") for tag, pos in zip(tree.tags, tree.pos, strict=True)
    ]
    for token, features in enumerate(morphology):
        if "Polarity=Neg" in features and tree.deps[token] == "advmod":
            tree.deps[token] = "neg"


def _nearest_penn_tag(morphology: str) -> str:
    if "VerbForm=Part" in morphology or "VerbForm=Ger" in morphology:
        return "VBN" if "Tense=Past" in morphology else "VBG"
    if "VerbForm=Inf" in morphology or "Mood=Imp" in morphology:
        return "VB"
    if "VerbForm=Fin" in morphology:
        return "VBD"
    return "WP" if "PronType=Int" in morphology or "PronType=Rel" in morphology else ""
