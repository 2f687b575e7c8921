"""Links from a user's own vectors, with the guards that can do without a bundled lexicon."""

import re
from collections.abc import Callable, Collection
from difflib import SequenceMatcher

import numpy as np

from .guards import Families, Links
from .lexicon import Lexicon
from .neighbours import Neighbours, VectorSearch

# The lexicon's one refusal that a user's vectors may overrule: they know their own field's senses.
OTHER_SENSE = "they are synonyms only in a sense that is not their usual one"

_LEAST_COSINE = 0.6
_MOST_ALIKE = 0.6


def mutual_nearest(words: Collection[str], source: Neighbours, n: int) -> list[tuple[str, str]]:
    nearest = source.nearest(words, words, n)
    return [(a, b) for a, near in nearest.items() for b in near if a < b and a in nearest[b]]


def confirmed_links(links: Links, families: Families, source: Neighbours, n: int) -> Links:
    """Those of the lexicon's links whose words are also near in `source`."""
    words = {word for _, *pair in links for family in pair for word in families[family]}
    nearest = source.nearest(sorted(words), words, n)

    def reaches(family: str, other: str) -> bool:
        return any(near in families[other] for w in families[family] for near in nearest.get(w, ()))

    return [(rank, a, b) for rank, a, b in links if reaches(a, b) or reaches(b, a)]


def objection(
    word: str, other: str, lexicon: Lexicon, source: Neighbours, is_closed: Callable[[str], bool]
) -> str | None:
    """Why two words that are each other's nearest must still stay apart, or None."""
    if any(is_closed(w) or re.search(r"\d", w) for w in (word, other)):
        return "one of them is a number, a negation or another stop word"
    if isinstance(source, VectorSearch) and _cosine(word, other, source) < _LEAST_COSINE:
        return f"their cosine is under {_LEAST_COSINE}"
    family, other_family = lexicon.families.get(word), lexicon.families.get(other)
    if lexicon.synonyms and family and other_family:
        refusal = lexicon.refusal(family, other_family) or "WordNet does not hold them as synonyms"
        return None if refusal == OTHER_SENSE else refusal
    if SequenceMatcher(None, word, other).ratio() >= _MOST_ALIKE:
        return "they differ only in a part, as opposites and members of a series do"
    return None


def _cosine(word: str, other: str, source: VectorSearch) -> float:
    a, b = source.vectors.lookup([word, other])
    return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b)))
