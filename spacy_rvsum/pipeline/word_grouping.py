"""From a text's words to their groups, and the reason for each decision."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from ..vocabulary import guards, unvetted
from ..vocabulary.algorithm1 import reduce_vocabulary
from ..vocabulary.guards import Families, Links
from ..vocabulary.lexicon import SYNONYM_DEPTH, Lexicon
from ..vocabulary.neighbours import Neighbours
from ..vocabulary.words import Groups, name_groups
from .word_usage import Usage


@dataclass
class Grouping:
    """The groups of one text, with what was decided on the way.

    families: the words that were free to merge, by family.
    names: words held apart because the text mostly uses them as names.
    name_positions: tokens that are names, and keep their own form even if their word merged.
    objections: pairs of families, near in a user's vectors -> the guard that parted them.
    """

    groups: Groups
    families: Families = field(default_factory=dict)
    links: Links = field(default_factory=list)
    names: Collection[str] = ()
    name_positions: Collection[int] = ()
    objections: Mapping[tuple[str, str], str] = field(default_factory=dict)


@dataclass(frozen=True)
class Rules:
    """A reducer's settings, resolved.

    source: where to find nearest words. With guards, None leaves it to the lexicon.
    trust_source: whether `source` may link words that the lexicon has not vetted.
    own_groups: word -> the number of the user's group that holds it.
    """

    lexicon: Lexicon
    source: Neighbours | None
    trust_source: bool
    n: int | None
    guards: bool
    protected: frozenset[str]
    own_groups: Mapping[str, int]
    is_closed: Callable[[str], bool]

    @property
    def depth(self) -> int:
        """How many nearest words a link may reach."""
        if self.n is not None:
            return self.n
        return SYNONYM_DEPTH if self.guards else 1

    def group(self, usage: Usage) -> Grouping:
        grouping = self._guarded(usage) if self.guards else self._as_published(usage)
        if self.own_groups:
            merged = [[canonical, *words] for canonical, words in grouping.groups.items()]
            joined = guards.add_own_groups(merged, self._own_words(usage, grouping))
            grouping.groups = name_groups(joined, usage.counts)
        return grouping

    def _as_published(self, usage: Usage) -> Grouping:
        counts = {word: n for word, n in usage.counts.items() if word not in self.protected}
        nearest = self.source.nearest(counts, counts, self.depth) if self.source else {}
        return Grouping(reduce_vocabulary(counts, nearest))

    def _guarded(self, usage: Usage) -> Grouping:
        families = self._families(usage)
        links = guards.vetted_links(families, self.lexicon, self.depth)
        # Reading capitals is the costly step, so it is kept to the words that might merge.
        at_stake: Collection[str] = usage.counts
        if not (self.trust_source or self.own_groups):
            linked = [families[family] for _, *pair in links for family in pair]
            at_stake = set().union(*linked, *[ws for ws in families.values() if len(ws) > 1])
        positions = usage.name_positions(at_stake, self.lexicon.names)
        names = self._names(usage, positions)
        if names:
            families = {
                family: words if names.isdisjoint(words) else [w for w in words if w not in names]
                for family, words in families.items()
                if not names.issuperset(words)
            }
            links = [link for link in links if link[1] in families and link[2] in families]
        objections: dict[tuple[str, str], str] = {}
        if self.source:
            links = unvetted.confirmed_links(links, families, self.source, self.depth)
            if self.trust_source:
                links += self._unvetted_links(usage, families, self.source, objections)
        groups = name_groups(guards.join_families(families, links), usage.counts)
        return Grouping(groups, families, links, names, positions, objections)

    def _families(self, usage: Usage) -> Families:
        readings = self.lexicon.verb_readings
        verbs = usage.only_verbs(filter(readings.__contains__, usage.counts))
        family_of = self.lexicon.families.get
        families: Families = {}
        for word in usage.counts:
            if word not in self.protected:
                family = readings[word] if word in verbs else family_of(word, word)
                if family in families:
                    families[family].append(word)
                else:
                    families[family] = [word]
        return families

    def _names(self, usage: Usage, positions: list[int]) -> set[str]:
        as_name = Counter(map(usage.word_at, positions))
        return {
            word
            for word, count in as_name.items()
            if 2 * count >= usage.counts[word] or word in self.lexicon.names
        }

    def _unvetted_links(
        self,
        usage: Usage,
        families: Families,
        source: Neighbours,
        objections: dict[tuple[str, str], str],
    ) -> Links:
        family_of = {word: family for family, words in families.items() for word in words}
        pairs = unvetted.mutual_nearest(family_of, source, 1 if self.n is None else self.n)
        listed = usage.side_by_side({word for pair in pairs for word in pair})
        links = []
        for word, other in pairs:
            first, second = sorted((family_of[word], family_of[other]))
            reason = unvetted.objection(word, other, self.lexicon, source, self.is_closed)
            if not reason and (word, other) in listed:
                reason = "the text sets them side by side, as it does things that differ"
            if reason:
                objections[first, second] = reason
            elif first != second:
                links.append((self.depth, first, second))
        return links

    def _own_words(self, usage: Usage, grouping: Grouping) -> dict[str, int]:
        """The text's words in the user's groups: those listed, and their inflections."""
        family_of = self.lexicon.families.get
        numbers = {family_of(word, word): number for word, number in self.own_groups.items()}
        own = {
            word: numbers[family]
            for family, words in grouping.families.items()
            if family in numbers
            for word in words
        }
        return own | {word: n for word, n in self.own_groups.items() if word in usage.counts}
