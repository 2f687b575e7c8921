"""The evidence that two English words are synonyms in their usual senses, as numbers."""

import re
from difflib import SequenceMatcher
from functools import cache
from math import log
from typing import Any

from .candidates import Candidate
from .senses import Senses, english_senses, part_of_speech
from .sources import Space, frequencies, source_vectors


def linking_part_of_speech(candidate: Candidate) -> str:
    ours, theirs = candidate.senses
    pairs = [(synset, synset) for synset in candidate.shared] or candidate.adjacent
    return part_of_speech(max(pairs, key=lambda pair: ours[pair[0]] * theirs[pair[1]])[0])


def evidence(candidate: Candidate) -> list[float]:
    words, senses, shared = candidate.words, candidate.senses, candidate.shared
    pos = linking_part_of_speech(candidate)
    usual = [next(iter(each)) for each in senses]
    close = [{*shared, *(pair[side] for pair in candidate.adjacent)} for side in (0, 1)]
    both_ways = [(0, 1), (1, 0)]
    # Each of these has a value for either word, and enters as the lower and the higher.
    per_word = [
        [sum(each[synset] for synset in shared) for each in senses],
        [sum(p for s, p in senses[side].items() if s in close[side]) for side in (0, 1)],
        [sum(p for s, p in each.items() if part_of_speech(s) == pos) for each in senses],
        [float(synset in shared) for synset in usual],
        [len(shared) / len(each) for each in senses],
        [log(len(each)) for each in senses],
        [log(frequencies("en")[word] + 1e-9) for word in words],
        [log(rank) for rank in candidate.ranks],
        [_defined_by(senses[a], words[b]) for a, b in both_ways],
        [float(len(word) <= 3) for word in words],
    ]
    return [
        *(value for values in per_word for value in sorted(values)),
        *(float(pos == each) for each in "nva"),
        Space(source_vectors("en")).cosine(*words) or 0,
        candidate.shared_neighbours,
        float(bool(shared)),
        float(len(shared) > 1),
        float(not shared and pos == "n"),
        float(usual[0].lexname() == usual[1].lexname()),
        float(usual[0] != usual[1] and bool({*usual[0].hypernyms()} & {*usual[1].hypernyms()})),
        float(bool(_derived_senses(words[0]) & _derived_senses(words[1]))),
        SequenceMatcher(None, *words).ratio(),
        _definition_overlap(*senses),
    ]


def _defined_by(senses: Senses, word: str) -> float:
    return sum(share for synset, share in senses.items() if word in _definition(synset))


def _definition_overlap(ours: Senses, theirs: Senses) -> float:
    return sum(
        p * q * len(_definition(a) & _definition(b)) / (len(_definition(a) | _definition(b)) or 1)
        for a, p in ours.items()
        for b, q in theirs.items()
    )


@cache
def _definition(synset: Any) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]{3,}", synset.definition()))


@cache
def _derived_senses(word: str) -> frozenset[Any]:
    """True synonyms have synonymous derivatives: begin and start, beginner and starter."""
    lemmas = [x for synset in english_senses(word) for x in synset.lemmas() if x.name() == word]
    return frozenset(form.synset() for x in lemmas for form in x.derivationally_related_forms())
