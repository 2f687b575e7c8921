"""Every reading of an English word form, and how often SemCor attests it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from .sources import nltk_corpus

_TAGGED_WORD = re.compile(r'<wf [^>]*?pos="(\w+)[^"]*"(?: lemma="([^"]*)")?[^>]*>([a-z-]+)</wf>')
_PARTS_OF_SPEECH = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
_DOUBLES_ITS_END = re.compile(r"[^aeiouy]*[aeiou][^aeiouwxy]")


@cache
def dictionary() -> dict[str, Counter[str]]:
    """WordNet's common words -> part of speech -> tagged uses (which may be 0)."""
    entries: dict[str, Counter[str]] = defaultdict(Counter)
    for synset in nltk_corpus("wordnet").all_synsets():
        for lemma in synset.lemmas():
            if re.fullmatch(r"[a-z]+", lemma.name()):
                entries[lemma.name()][synset.pos().replace("s", "a")] += sense_count(lemma.key())
    return dict(entries)


def sense_count(key: str) -> int:
    return _sense_counts().get(key, 0)


@cache
def _sense_counts() -> dict[str, int]:
    """Lemma.count() searches the file anew at each call."""
    with nltk_corpus("wordnet").open("cntlist.rev") as file:
        return {key: int(count) for key, _, count in map(str.split, file.read().splitlines())}


@cache
def attested() -> tuple[dict[str, Counter[str]], dict[str, Counter[str]]]:
    """Form -> its parts of speech in SemCor ("x": a closed class), and form -> its lemmas."""
    semcor = nltk_corpus("semcor")
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    lemmas: dict[str, Counter[str]] = defaultdict(Counter)
    for name in semcor.fileids():
        for tag, lemma, form in _TAGGED_WORD.findall(semcor.raw(name)):
            tags[form][_PARTS_OF_SPEECH.get(tag[:2], "x")] += 1
            # A third of the files give lemmas for verbs alone.
            if lemma and not name.startswith("brownv"):
                lemmas[form][lemma] += 1
    return tags, lemmas


def inflected_readings() -> dict[str, dict[str, set[str]]]:
    """Form -> each base that it can inflect -> the parts of speech in which it does."""
    readings: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for base, entry in dictionary().items():
        for pos in entry:
            for form in regular_forms(base, pos):
                readings[form][base].add(pos)
    for pos, name in (("n", "noun"), ("v", "verb"), ("a", "adj")):
        with nltk_corpus("wordnet").open(f"{name}.exc") as file:
            for form, *bases in map(str.split, file.read().splitlines()):
                for base in bases:
                    if base != form and form.isalpha() and pos in dictionary().get(base, ()):
                        readings[form][base].add(pos)
    return readings


def regular_forms(base: str, pos: str) -> Iterator[str]:
    """By spelling rule. Forms that double a consonant are among WordNet's exceptions."""
    if len(base) < 3 and pos != "v":
        return
    stem = re.sub(r"(?<=[^aeiou])y$", "i", base)
    if pos in "nv":
        yield stem + "es" if stem != base or re.search(r"([sxz]|[cs]h)$", base) else base + "s"
        if base.endswith(("o", "ch")):
            yield from (base + "s", base + "es")
    if pos == "n" and base.endswith("man"):
        yield base[:-2] + "en"
    if _DOUBLES_ITS_END.fullmatch(base):
        return
    stem = stem.removesuffix("e")
    if pos == "v":
        yield from (stem + "ed", re.sub(r"(?<=..)(?<![eoy])e$", "", base) + "ing")
    if pos == "a":
        yield from (stem + "er", stem + "est")
