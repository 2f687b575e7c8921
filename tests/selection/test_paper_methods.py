"""Each method against a plain transcription of its formula."""

import math
import random
from collections import Counter

import numpy as np
import pytest
import spacy

WORDS = [f"{a}{b}" for a in ("ka", "lo", "mi", "nu", "pe") for b in ("ran", "tol", "vik", "zum")]


def random_sentences(seed):
    rng = random.Random(seed)
    sentences = {tuple(rng.choices(WORDS, k=rng.randint(3, 9))): None for _ in range(14)}
    return list(sentences)


def summarize(sentences, vectors=None, **config):
    nlp = spacy.blank("en")
    for word, vector in (vectors or {}).items():
        nlp.vocab.set_vector(word, vector)
    nlp.add_pipe("extractive_summarizer", config={"max_sentences": 4, **config})
    summary = nlp(" ".join(" ".join(words).capitalize() + "." for words in sentences))._.summary
    spans = [candidate.span for candidate in summary.candidates]
    return [spans.index(span) for span in summary], [score for _, score in summary.candidates]


def counts(words):
    return np.array([words.count(word) for word in WORDS], dtype=float)


def cosine(a, b):
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def pagerank(weights):
    np.fill_diagonal(weights, 0)
    shares = weights / np.maximum(weights.sum(axis=0), 1e-12)
    return np.linalg.solve(np.eye(len(weights)) - 0.85 * shares, np.full(len(weights), 0.15))


def random_vectors():
    rng = np.random.default_rng(0)
    return {word: rng.normal(size=8).astype("float32") for word in WORDS}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("representation", ["words", "embeddings"])
def test_base_and_mmr(seed, representation):
    sentences, vectors = random_sentences(seed), random_vectors()
    rows = [counts(words) for words in sentences]
    if representation == "embeddings":
        rows = [row @ np.array(list(vectors.values())) for row in rows]
    relevance = [cosine(row, sum(rows)) for row in rows]
    chosen, scores = summarize(sentences, vectors, method="base", representation=representation)
    assert scores == pytest.approx(relevance, abs=1e-5)
    assert chosen == sorted(np.argsort(relevance)[-4:])

    picked = []

    def margin(i):
        return 0.7 * relevance[i] - 0.3 * max([0] + [cosine(rows[i], rows[j]) for j in picked])

    for _ in range(4):
        picked.append(max((i for i in range(len(rows)) if i not in picked), key=margin))
    chosen, _ = summarize(sentences, vectors, method="mmr", representation=representation)
    assert chosen == sorted(picked)


@pytest.mark.parametrize("seed", range(3))
def test_sasi_takes_a_stable_set_in_order_of_tf_isf(seed):
    sentences = random_sentences(seed)
    frequency = Counter(word for words in sentences for word in words)
    holders = Counter(word for words in sentences for word in set(words))
    expected = [
        sum(frequency[word] * math.log(len(sentences) / holders[word]) for word in set(words))
        for words in sentences
    ]
    stable = []
    for i in np.argsort(expected)[::-1]:
        if all(cosine(counts(sentences[i]), counts(sentences[j])) < 0.3 for j in stable):
            stable.append(i)
    chosen, scores = summarize(sentences, method="sasi", max_sentences=2)
    assert scores == pytest.approx(expected)
    assert chosen == sorted(stable[:2])


@pytest.mark.parametrize("seed", range(3))
def test_textrank_by_overlap(seed):
    sets = [set(words) for words in random_sentences(seed)]
    weights = [[len(a & b) / (math.log1p(len(a)) + math.log1p(len(b))) for b in sets] for a in sets]
    _, scores = summarize(random_sentences(seed), method="textrank")
    assert scores == pytest.approx(pagerank(np.array(weights)), abs=1e-4)


def test_textrank_by_embeddings():
    sentences, vectors = random_sentences(0), random_vectors()
    rows = [sum(vectors[word] for word in words) for words in sentences]
    weights = np.array([[(1 + cosine(a, b)) / 2 for b in rows] for a in rows], dtype=float)
    _, scores = summarize(sentences, vectors, method="textrank", representation="embeddings")
    assert scores == pytest.approx(pagerank(weights), abs=1e-4)


def test_lead():
    assert summarize(random_sentences(0), method="lead")[0] == [0, 1, 2, 3]
