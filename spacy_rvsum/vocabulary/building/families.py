"""What a language's builder of families hands on."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class WordFamilies:
    """The fields of `Lexicon` that need no synonyms, and the words that may have none."""

    families: dict[str, str] = field(default_factory=dict)
    verb_forms: set[str] = field(default_factory=set)
    verb_readings: dict[str, str] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    never_names: set[str] = field(default_factory=set)
    homographs: set[str] = field(default_factory=set)

    def add(self, words: Iterable[str]) -> None:
        """A family is named after its first word."""
        listed = list(words)
        self.families.update(dict.fromkeys(listed, listed[0]) if listed else {})
