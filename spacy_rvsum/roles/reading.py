"""Parsed Docs -> one Tree."""

from collections.abc import Callable, Sequence

import numpy as np
from spacy.tokens import Doc

from . import french
from .tree import NO_TOKEN, Tree, shared_label
from .words import SIGNS

_COLUMNS = "HEAD DEP LOWER LEMMA POS TAG MORPH IS_PUNCT IS_SPACE ENT_TYPE ENT_IOB".split()  # noqa: SIM905
_INSIDE_ENTITY = 1


def read_tree(docs: Sequence[Doc]) -> Tree:
    """Join Docs of one pipeline into a forest, their tokens numbered straight through."""
    strings = docs[0].vocab.strings
    table = np.concatenate([doc.to_array(_COLUMNS) for doc in docs])  # type: ignore[arg-type]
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
    lemmas = decode("LEMMA", str.lower)
    tree = Tree(
        heads=np.where(offsets == 0, NO_TOKEN, tokens + offsets).tolist(),
        deps=decode("DEP", shared_label),
        words=words,
        lemmas=[a or b for a, b in zip(lemmas, words, strict=True)] if "" in lemmas else lemmas,
        pos=pos,
        tags=decode("TAG") if english else decode("MORPH", _nearest_penn_tag),
        is_punct=is_punct,
        name_starts=np.maximum.accumulate(np.where(continues_name, 0, tokens)).tolist(),
    )
    if docs[0].lang_ == "fr":
        french.adapt(tree, decode("DEP"), decode("ENT_TYPE"))
    return tree


def _nearest_penn_tag(morphology: str) -> str:
    if "VerbForm=Part" in morphology or "VerbForm=Ger" in morphology:
        return "VBN" if "Tense=Past" in morphology else "VBG"
    if "VerbForm=Inf" in morphology or "Mood=Imp" in morphology:
        return "VB"
    if "VerbForm=Fin" in morphology:
        return "VBD"
    return "WP" if "PronType=Int" in morphology or "PronType=Rel" in morphology else ""
