"""Inflections from spacy-lookups-data, for languages with no bundled lexicon."""

from collections.abc import Iterator, Mapping
from typing import Any

from spacy.util import get_lang_class, load_language_data, registry

_SHORTEST_STEM = 3
# These tables map derived words to their roots, even negated ones (Turkish farksız, fark).
_UNTRUSTED = ("id", "tr")


def read_lookups(lang: str, table: str) -> Any:
    """One of spacy-lookups-data's tables as plain data, or None."""
    tables = registry.lookups.get(lang) if lang in registry.lookups else {}
    return load_language_data(tables[table]) if table in tables else None


def lemma_table_families(lang: str) -> Mapping[str, str]:
    table = None if lang in _UNTRUSTED else read_lookups(lang, "lemma_lookup")
    return _TrustedLemmas(table, get_lang_class(lang).Defaults.stop_words) if table else {}


class _TrustedLemmas(Mapping[str, str]):
    """A lemma table names one reading of each form, so a form is believed only where it is not
    also a lemma or a stop word, and keeps its lemma's stem. Judged on demand: tables are large."""

    def __init__(self, table: dict[str, Any], stop_words: set[str]) -> None:
        if isinstance(next(iter(table.values())), list):
            table = {form: lemmas[0] for form, lemmas in table.items() if len(lemmas) == 1}
        self.table = table
        self.lemmas = {lemma.lower() for lemma in set(table.values())}
        self.stop_words = stop_words

    def __getitem__(self, word: str) -> str:
        if word in self.lemmas:
            return word
        # German tables keep their nouns' capitals.
        found = {self.table[key].lower() for key in (word, word.title()) if key in self.table}
        if not found:
            raise KeyError(word)
        lemma = found.pop()
        stem = lemma[: max(_SHORTEST_STEM, len(lemma) - 3)]
        trusted = len(stem) >= _SHORTEST_STEM and word.startswith(stem) and not found
        return lemma if trusted and self.stop_words.isdisjoint((word, lemma)) else word

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.lemmas.union(map(str.lower, self.table))))

    def __len__(self) -> int:
        return sum(1 for _ in self)
