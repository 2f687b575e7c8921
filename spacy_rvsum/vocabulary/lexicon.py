"""What is known of a language's words before any text is read."""

import gzip
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

from ..errors import check_version
from .lemma_tables import lemma_table_families
from .storage import VERSION
from .words import word_type

# How many nearest words were candidates for synonyms when the bundled lexicons were built.
SYNONYM_DEPTH = 50


class Link(NamedTuple):
    """Two families are synonyms: one is among the other's `rank` nearest words."""

    rank: int
    verbs: bool


@dataclass(frozen=True)
class Lexicon:
    """A family is a word's inflections and spellings, named by one of them.

    families: word -> its family. A homograph ("saw") is a family of its own.
    synonyms: family -> the families after it in the alphabet that passed every guard with it.
    refusals: "family family", in alphabetical order -> the guard that parted these near words.
    verb_forms: words that can only be verbs, which must not follow a link between nouns.
    verb_readings: homograph -> its family where a tagger says that it is a verb.
    names: words that are often names, so that a capital counts even at a sentence's start.
    never_names: words whose capital makes no name, such as "Kenyans".
    source_shape: the shape of the vectors that gave the links.
    """

    families: Mapping[str, str]
    synonyms: Mapping[str, Mapping[str, Link]] = field(default_factory=dict)
    refusals: Mapping[str, str] = field(default_factory=dict)
    verb_forms: frozenset[str] = frozenset()
    verb_readings: Mapping[str, str] = field(default_factory=dict)
    names: frozenset[str] = frozenset()
    never_names: frozenset[str] = frozenset()
    source_shape: tuple[int, ...] = ()

    def refusal(self, family: str, other: str) -> str | None:
        return self.refusals.get(" ".join(sorted((family, other))))

    def kinship(self, text: str) -> int:
        """A number that is equal for any two tokens that this lexicon could merge."""
        word = word_type(text)
        family = self.families.get(word, word)
        return hash(self._components.get(family, family))

    @cached_property
    def _components(self) -> dict[str, str]:
        """Family -> one of those that it reaches through synonyms, the same for all of them."""
        reached: dict[str, list[str]] = {}
        for family, others in self.synonyms.items():
            for other in others:
                ours, theirs = (reached.setdefault(each, [each]) for each in (family, other))
                if ours is not theirs:
                    ours += theirs
                    reached.update(dict.fromkeys(theirs, ours))
        return {family: component[0] for family, component in reached.items()}

    def to_bytes(self) -> bytes:
        members: dict[str, list[str]] = {}
        for word, family in sorted(self.families.items()):
            members.setdefault(family, []).append(word)
        refused: dict[str, list[str]] = {}
        for pair, reason in sorted(self.refusals.items()):
            refused.setdefault(reason, []).append(pair)
        stored = {
            "version": VERSION,
            "families": [" ".join([f, *(w for w in ws if w != f)]) for f, ws in members.items()],
            "synonyms": self.synonyms,
            "refusals": refused,
            "verb_forms": sorted(self.verb_forms),
            "verb_readings": self.verb_readings,
            "names": sorted(self.names),
            "never_names": sorted(self.never_names),
            "source_shape": self.source_shape,
        }
        text = json.dumps(stored, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
        return gzip.compress(text.encode(), mtime=0)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Lexicon":
        stored = json.loads(gzip.decompress(data))
        check_version("This lexicon", stored["version"], VERSION)
        return cls(
            families={w: words[0] for words in map(str.split, stored["families"]) for w in words},
            synonyms={
                family: {other: Link(*link) for other, link in links.items()}
                for family, links in stored["synonyms"].items()
            },
            refusals={pair: why for why, pairs in stored["refusals"].items() for pair in pairs},
            verb_forms=frozenset(stored["verb_forms"]),
            verb_readings=stored["verb_readings"],
            names=frozenset(stored["names"]),
            never_names=frozenset(stored["never_names"]),
            source_shape=tuple(stored["source_shape"]),
        )


@cache
def load_lexicon(lang: str) -> Lexicon:
    bundled = files("spacy_rvsum") / "data" / f"lexicon-{lang}.json.gz"
    if bundled.is_file():
        return Lexicon.from_bytes(bundled.read_bytes())
    return Lexicon(lemma_table_families(lang))
