"""Words' senses in WordNet, with how likely each is."""

from collections import Counter, defaultdict
from functools import cache
from typing import Any

from .english_forms import attested, sense_count
from .sources import nltk_corpus

# Synset -> its share of the word's uses, likeliest first.
Senses = dict[Any, float]


def part_of_speech(synset: Any) -> str:
    return synset.pos().replace("s", "a")


@cache
def english_senses(word: str) -> Senses:
    """By WordNet's tagged counts, smoothed by sense order and by SemCor's parts of speech."""
    tags = attested()[0].get(word, Counter())
    weights = {}
    for pos in "nvar":
        lemmas = [each for each in nltk_corpus("wordnet").lemmas(word, pos) if each.name() == word]
        prior = 0.5 + 2 * tags.get(pos, 0) / (sum(tags.values()) + 1)
        for order, lemma in enumerate(lemmas, 1):
            weights[lemma.synset()] = sense_count(lemma.key()) + prior / order
    return _shares(weights)


@cache
def french_senses(word: str) -> Senses:
    """WOLF has no counts, so a sense is as likely as it is common in English."""
    synsets = wolf().get(word, [])
    return _shares({s: 1 + sum(sense_count(x.key()) for x in s.lemmas()) for s in synsets})


def are_opposites(senses: Senses, others: Senses) -> bool:
    """Antonyms in any sense, or adjectives that cluster around two antonyms."""
    heads = {head for synset in others for head in _with_head(synset)}
    return any(
        opposite.synset() in heads
        for synset in senses
        for head in _with_head(synset)
        for lemma in head.lemmas()
        for opposite in lemma.antonyms()
    )


def _with_head(synset: Any) -> list[Any]:
    return [synset, *synset.similar_tos()] if synset.pos() == "s" else [synset]


def _shares(weights: dict[Any, float]) -> Senses:
    total = sum(weights.values())
    return {s: weights[s] / total for s in sorted(weights, key=lambda s: (-weights[s], s.name()))}


@cache
def wolf() -> dict[str, list[Any]]:
    """Read as a file, since each release of NLTK asks for another release of the collection."""
    import nltk

    wordnet = nltk_corpus("wordnet")
    by_offset = {f"{s.offset():08d}-{part_of_speech(s)}": s for s in wordnet.all_synsets()}
    synsets = defaultdict(list)
    for line in nltk.data.load("corpora/omw-1.4/fra/wn-data-fra.tab", "text").splitlines():
        offset, _, word = line.partition("\tfra:lemma\t")
        if word and offset in by_offset:
            synsets[word].append(by_offset[offset])
    return synsets
