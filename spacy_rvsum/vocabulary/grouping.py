"""From a text's words to their groups, and the reason for each decision."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from itertools import filterfalse

from . import guards, unvetted
from .algorithm1 import reduce_vocabulary
from .guards import Families, Links
from .lexicon import SYNONYM_DEPTH, Lexicon
from .neighbours import Neighbours
from .usage import Usage
from .words import Groups, name_groups


@dataclass
class Grouping:
    """The groups of one text, with what was decided on the way.

    families: the words that were free to merge, by family.
    names: word -> the positions where it is a name, and keeps its own form.
    objections: pairs of families, near in a user's vectors -> the guard that parted them.
    """

    groups: Groups
    families: Families = field(default_factory=dict)
    links: Links = field(default_factory=list)
    names: Mapping[str, set[int]] = field(default_factory=dict)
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

    @property
    def lexicon_decides(self) -> bool:
        """Whether only words that the lexicon holds as kin can merge."""
        return self.guards and not (self.trust_source or self.own_groups)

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
        names = usage.names(self.lexicon.names, self.lexicon.never_names)
        weights, held = dict(usage.counts), set(self.protected)
        for word, positions in names.items():
            weights[word] -= len(positions)
            if not weights[word]:
                held.add(word)
            elif word in self.lexicon.names:
                # "Apple" keeps its own form, so the fruit had better take another.
                weights[word] = 0
        families = self._families(usage, held)
        links = guards.vetted_links(families, self.lexicon, self.depth)
        objections: dict[tuple[str, str], str] = {}
        if self.source:
            links = unvetted.confirmed_links(links, families, self.source, self.depth)
            if self.trust_source:
                links += self._unvetted_links(usage, families, self.source, objections)
        groups = name_groups(guards.join_families(families, links), weights)
        return Grouping(groups, families, links, names, objections)

    def _families(self, usage: Usage, held: Collection[str]) -> Families:
        readings = self.lexicon.verb_readings
        verbs = usage.only_verbs(filter(readings.__contains__, usage.counts))
        family_of = self.lexicon.families.get
        families: Families = {}
        for word in filterfalse(held.__contains__, usage.counts):
            family = readings[word] if word in verbs else family_of(word, word)
            families.setdefault(family, []).append(word)
        return families

    def _unvetted_links(
        self,
        usage: Usage,
        families: Families,
        source: Neighbours,
        objections: dict[tuple[str, str], str],
    ) -> Links:
        """Searching the whole lexicon is slow, so it is left for the pairs that pass the guards."""
        family_of = {word: family for family, words in families.items() for word in words}
        n, allowed = 1 if self.n is None else self.n, {}
        for word, other in unvetted.mutual_nearest(family_of, source.restricted(family_of), n):
            first, second = sorted((family_of[word], family_of[other]))
            reason = unvetted.objection(word, other, self.lexicon, source, self.is_closed)
            if not reason and usage.side_by_side(word, other):
                reason = "the text sets them side by side, as it does things that differ"
            if reason:
                objections[first, second] = reason
            elif first != second:
                allowed[word, other] = (self.depth, first, second)
        words = dict.fromkeys(word for pair in allowed for word in pair)
        return [allowed[p] for p in unvetted.mutual_nearest(words, source, n) if p in allowed]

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
