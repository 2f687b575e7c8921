"""Which near words are synonyms in their usual senses.

Sharing a synset is not enough: a rare sense joins "book" and "record". So a pair must also be
judged right in `data/judged-pairs-LANG.tsv`, or, in English, be one that a logistic regression on
those judgements is sure of. The French WordNet has no sense counts to learn from.
"""

from collections.abc import Sequence
from importlib.resources import files

import numpy as np

from ..lexicon import Link
from ..unvetted import OTHER_SENSE
from .candidates import Candidate, veto
from .evidence import evidence, linking_part_of_speech

_SURE = 0.8
_PENALTY = 3.0


def vet(
    candidates: Sequence[Candidate], lang: str
) -> tuple[dict[str, dict[str, Link]], dict[str, str]]:
    """`Lexicon.synonyms` and `Lexicon.refusals`."""
    refusals, related = {}, []
    for candidate in candidates:
        in_wordnet = candidate.shared or candidate.adjacent
        if (in_wordnet or candidate.ranks[0] <= 5) and (reason := veto(candidate, lang)):
            refusals[" ".join(candidate.words)] = reason
        elif in_wordnet:
            related.append(candidate)
    judged = judged_pairs(lang)
    chances = _chances(related, judged) if lang == "en" else np.zeros(len(related))
    synonyms: dict[str, dict[str, Link]] = {}
    for candidate, chance in zip(related, chances, strict=True):
        word, other = candidate.words
        if judged.get(candidate.words, chance >= _SURE):
            link = Link(candidate.ranks[0], linking_part_of_speech(candidate) == "v")
            synonyms.setdefault(word, {})[other] = link
        elif candidate.shared:
            refusals[f"{word} {other}"] = OTHER_SENSE
    return synonyms, refusals


def judged_pairs(lang: str) -> dict[tuple[str, str], bool]:
    text = (files("spacy_rvsum") / "data" / f"judged-pairs-{lang}.tsv").read_text("utf-8")
    rows = (line.split("\t") for line in text.splitlines() if not line.startswith("#"))
    return {(word, other): label == "1" for word, other, label in rows}


def _chances(candidates: Sequence[Candidate], judged: dict[tuple[str, str], bool]) -> np.ndarray:
    """Ridge logistic regression, by Newton's method."""
    features = np.array([evidence(candidate) for candidate in candidates])
    features = (features - features.mean(axis=0)) / features.std(axis=0)
    features = np.column_stack([features, np.ones(len(features))])
    labels = np.array([judged.get(candidate.words, np.nan) for candidate in candidates])
    x, y = features[~np.isnan(labels)], labels[~np.isnan(labels)]
    weights = np.zeros(x.shape[1])
    for _ in range(20):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * p * (1 - p)) @ x + _PENALTY * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, x.T @ (p - y) + _PENALTY * weights)
    return 1 / (1 + np.exp(-features @ weights))
