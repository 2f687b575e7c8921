"""Guarded groups: families of inflections, joined where every two of them are synonyms."""

from collections.abc import Collection, Mapping

from .lexicon import Lexicon

Families = dict[str, list[str]]
# (rank, family, family), where the lower rank is the surer link.
Links = list[tuple[int, str, str]]


def vetted_links(families: Families, lexicon: Lexicon, n: int) -> Links:
    """The lexicon's links between these families, within `n` nearest words."""
    links = []
    for family in filter(lexicon.synonyms.__contains__, families):
        for other, (rank, verbs) in lexicon.synonyms[family].items():
            if other not in families or rank > n:
                continue
            # "photograph" is "photo", but "photographed" is not.
            if verbs or lexicon.verb_forms.isdisjoint(families[family] + families[other]):
                links.append((rank, family, other))
    return links


def join_families(families: Families, links: Links) -> list[list[str]]:
    """Join along the surest links first, and only while each member is linked to every other, so
    that no chain brings together two words that were not judged as a pair."""
    linked = {(a, b) for _, a, b in links} | {(b, a) for _, a, b in links}
    cliques: dict[str, tuple[str, ...]] = {}
    for _, family, other in sorted(links):
        ours, theirs = cliques.get(family, (family,)), cliques.get(other, (other,))
        if all((a, b) in linked for a in ours for b in theirs):
            cliques.update(dict.fromkeys(ours + theirs, ours + theirs))
    groups = [words for name, words in families.items() if len(words) > 1 and name not in cliques]
    for clique in dict.fromkeys(cliques.values()):
        groups.append([word for family in clique for word in families[family]])
    return groups


def add_own_groups(groups: list[list[str]], own: Mapping[str, int]) -> list[Collection[str]]:
    """Join the words that have the same number in `own`, each with the group it is in."""
    group_of = {word: frozenset(group) for group in groups for word in group}
    first: dict[int, str] = {}
    for word, number in own.items():
        pair = (word, first.setdefault(number, word))
        joined = frozenset(pair).union(*(group_of.get(member, ()) for member in pair))
        group_of.update(dict.fromkeys(sorted(joined), joined))
    return list(dict.fromkeys(group_of.values()))
