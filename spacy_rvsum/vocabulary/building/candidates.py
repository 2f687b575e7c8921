"""Pairs of near words that WordNet relates, and the guards that no evidence can overrule."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from spacy.attrs import IS_STOP, LIKE_NUM

from ..lexicon import SYNONYM_DEPTH
from ..neighbours import VectorSearch
from ..vectors import VectorTable
from .senses import Senses, are_opposites
from .sources import model_vocab, source_vectors

# Kinds of thing whose members exist to be told apart.
_CONTRAST_SETS = {
    *("unit_of_measurement.n.01", "time_unit.n.01", "calendar_day.n.01", "calendar_month.n.01"),
    *("number.n.02", "color.n.01", "direction.n.02", "compass_point.n.01", "relative.n.01"),
    *("chromatic.a.03", "achromatic.a.01", "cardinal.a.02", "ordinal.a.02", "meal.n.01"),
}
_NEGATING_PREFIX = re.compile("un|in|im|il|ir|dis|dés|dé|de|non|anti|mis|mal|a")


@dataclass(frozen=True)
class Candidate:
    """`ranks` are each word's place among the other's nearest, lower first."""

    words: tuple[str, str]
    senses: tuple[Senses, Senses]
    ranks: tuple[int, int]
    shared_neighbours: float

    @property
    def shared(self) -> list[Any]:
        return [synset for synset in self.senses[0] if synset in self.senses[1]]

    @property
    def adjacent(self) -> list[tuple[Any, Any]]:
        """Senses one step apart: like adjectives, or a verb or noun and its next wider one."""
        ours, theirs = self.senses
        found = [(a, b) for a in ours for b in _one_step(a) if b in theirs]
        return found + [(a, b) for b in theirs for a in _one_step(b) if a in ours]


def near_pairs(
    lang: str, words: Sequence[str], senses: Callable[[str], Senses]
) -> Iterator[Candidate]:
    """Ranks are counted among these words alone, so that inflections and typos take no place."""
    vectors = VectorTable.from_keys(words, source_vectors(lang).lookup(words))
    table = VectorSearch(vectors).tabulate(words, SYNONYM_DEPTH)
    ranks = [{near: rank for rank, near in enumerate(row, 1)} for row in table.neighbours.tolist()]
    for a, nearest in enumerate(ranks):
        for b, rank in nearest.items():
            if b >= 0 and (a < b or a not in ranks[b]):
                first, second = sorted((table.words[a], table.words[b]))
                low, high = sorted((rank, ranks[b].get(a, 3 * SYNONYM_DEPTH)))
                overlap = len(nearest.keys() & ranks[b].keys()) / SYNONYM_DEPTH
                pair = (senses(first), senses(second))
                yield Candidate((first, second), pair, (low, high), overlap)


def veto(candidate: Candidate, lang: str) -> str | None:
    getters = model_vocab(lang).lex_attr_getters  # type: ignore[attr-defined]
    short, long = sorted(candidate.words, key=len)
    if any(getters[LIKE_NUM](word) for word in candidate.words):
        return "one of them is a number"
    if any(getters[IS_STOP](word) for word in candidate.words):
        return "one of them is a stop word"
    if are_opposites(*candidate.senses):
        return "they are opposites"
    if long.endswith(short) and _NEGATING_PREFIX.fullmatch(long.removesuffix(short)):
        return "one is the other with a prefix that negates"
    usual = [next(iter(senses)) for senses in candidate.senses]
    if usual[0] != usual[1] and _contrast_sets(usual[0]) & _contrast_sets(usual[1]):
        return "they are members of a contrast set, such as days, colours or units"
    return None


@cache
def _one_step(synset: Any) -> list[Any]:
    return synset.similar_tos() + synset.also_sees() + synset.verb_groups() + synset.hypernyms()


@cache
def _contrast_sets(synset: Any) -> frozenset[str]:
    wider = {synset, *synset.similar_tos(), *(s for path in synset.hypernym_paths() for s in path)}
    return frozenset(each.name() for each in wider) & _CONTRAST_SETS
