"""NLTK's six WordNet measures, from one sense to many at once.

NLTK walks up from both senses for every pair. Here each sense is walked once, and each hypernym
lists the senses below it, so that a pair costs a few array operations' share.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from ..errors import InputError

MEASURES = ("path", "lch", "wup", "res", "jcn", "lin")
# Without the add-one counts, many senses would have infinite information content.
INFORMATION_CONTENT = "ic-brown-add1.dat"
# WordNet 3.0's depths. NLTK reads every synset to find them, which takes seconds.
DEPTHS = {"n": 19, "v": 13}
BY_INFORMATION = ("res", "jcn", "lin")
# Verbs have many roots, so NLTK puts this one above them.
_ROOT = "*ROOT*"
_MISSING = "The WordNet measures need NLTK's data: python -m nltk.downloader wordnet wordnet_ic"

Synset = Any
# The senses met so far. Walks go by name, since strings hash far faster than NLTK's objects.
_SENSES: dict[str, Synset] = {}


def load_wordnet() -> Any:
    from nltk.corpus import wordnet

    try:
        wordnet.ensure_loaded()
    except LookupError as error:
        raise InputError(_MISSING) from error
    return wordnet


@cache
def load_counts() -> Any:
    from nltk.corpus import wordnet_ic

    try:
        return wordnet_ic.ic(INFORMATION_CONTENT)
    except (LookupError, OSError) as error:
        raise InputError(_MISSING) from error


def _name(sense: Synset) -> str:
    _SENSES[sense.name()] = sense
    return sense.name()


@cache
def _parents(name: str) -> list[str]:
    return list(map(_name, _SENSES[name].hypernyms() + _SENSES[name].instance_hypernyms()))


@cache
def _steps_up(name: str) -> dict[str, int]:
    """The fewest steps to each hypernym, with the sense itself at 0."""
    steps, waiting = {name: 0}, [name]
    for below in waiting:
        for above in _parents(below):
            if above not in steps:
                steps[above] = steps[below] + 1
                waiting.append(above)
    if _SENSES[name].pos() == "v":
        steps[_ROOT] = steps[waiting[-1]] + 1
    return steps


@cache
def _distances_up(sense: str) -> dict[str, int]:
    """Wu-Palmer's distance to each hypernym, which may be shorter by way of a higher one."""
    steps = _steps_up(sense)
    return {
        name: count
        if name == _ROOT
        else min(steps[top] + rest for top, rest in _steps_up(name).items())
        for name, count in steps.items()
    }


@cache
def _depths(name: str) -> tuple[int, int]:
    return (0, 0) if name == _ROOT else (_SENSES[name].min_depth(), _SENSES[name].max_depth())


@cache
def _information(name: str) -> float:
    if name == _ROOT:
        return 0.0
    counts = load_counts()[_SENSES[name].pos()]
    count = counts.get(_SENSES[name].offset())
    # The file misses a few verb senses, and this is what NLTK gives them.
    return -math.log(count / counts[0]) if count else 1e300


class Taxonomy:
    """Senses of one part of speech, "n" or "v", ready to be compared with any other."""

    def __init__(self, senses: Sequence[Synset], pos: str, measure: str) -> None:
        self.size, self.pos, self.measure = len(senses), pos, measure
        self._walk = _distances_up if measure == "wup" else _steps_up
        below = defaultdict(list)
        for number, sense in enumerate(senses):
            for name, count in self._walk(_name(sense)).items():
                below[name].append((number, count))
        self._below = {name: np.array(found).T for name, found in below.items()}
        if measure in BY_INFORMATION:
            self._information = np.array([_information(sense.name()) for sense in senses])

    def compare(self, sense: Synset) -> np.ndarray:
        """NLTK's value for `sense` and each of the senses, brought into 0..1."""
        steps = {
            name: count for name, count in self._walk(_name(sense)).items() if name in self._below
        }
        if self.measure == "wup":
            return self._wu_palmer(sense, steps)
        if self.measure in BY_INFORMATION:
            return self._by_information(sense, steps)
        distances = np.full(self.size, np.inf)
        for name, count in steps.items():
            numbers, counts = self._below[name]
            distances[numbers] = np.minimum(distances[numbers], count + counts)
        if self.measure == "path":
            return 1 / (distances + 1)
        return np.maximum(1 - np.log(distances + 1) / math.log(2 * DEPTHS[self.pos]), 0)

    def _wu_palmer(self, sense: Synset, steps: dict[str, int]) -> np.ndarray:
        # NLTK takes the deepest shared hypernym; of equals, the sense itself, else the first by
        # name. The one that it prefers is written last.
        by_name = sorted(steps, reverse=True)
        scores = np.zeros(self.size)
        for name in sorted(by_name, key=lambda name: (_depths(name)[0], name == sense.name())):
            numbers, counts = self._below[name]
            depth = _depths(name)[1] + 1
            scores[numbers] = 2 * depth / (steps[name] + counts + 2 * depth)
        return scores

    def _by_information(self, sense: Synset, steps: dict[str, int]) -> np.ndarray:
        shared = np.zeros(self.size)
        for name in sorted(steps, key=_information):
            shared[self._below[name][0]] = _information(name)
        own, theirs = _information(sense.name()), self._information
        shared = np.minimum(shared, np.minimum(own, theirs))
        if self.measure == "res":
            return np.minimum(shared / math.log(load_counts()[self.pos][0]), 1)
        if self.measure == "lin":
            return np.divide(2 * shared, own + theirs, np.ones(self.size), where=own + theirs > 0)
        # This is jcn / (1 + jcn), which takes NLTK's 1e300 to 1. NLTK gives 0 beside the root.
        scores = 1 / (1 + (own + theirs - 2 * shared))
        return np.where((own == 0) != (theirs == 0), 0, scores)
