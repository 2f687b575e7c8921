import math
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from spacy_rvsum import rouge
from spacy_rvsum.alignment import Comparison, similarities
from spacy_rvsum.alignment.matching import rank
from spacy_rvsum.errors import InputError

WORDS = "river rivers gate the of flood flooded town harbor marsh salmon levy".split()
VECTORS = dict(zip(WORDS, np.random.default_rng(0).normal(0, 0.05, (len(WORDS), 6)), strict=True))
EMBEDDINGS = ["add-cosine", "add-euclidean", "product-cosine", "product-euclidean"]


def lookup(words):
    return np.array([VECTORS.get(word, np.zeros(6)) for word in words])


def scores(name, passages, statements, groups=None):
    texts = Comparison(passages, statements, "en", lambda: groups or {}, lookup)
    return np.array(list(similarities.get(name)(texts)))


def sentences(seed, count, longest=9):
    random = Random(seed)
    return [" ".join(random.choices(WORDS, k=random.randint(1, longest))) for _ in range(count)]


@pytest.mark.parametrize("name", ["lexical", "rouge", *EMBEDDINGS])
def test_scores_lie_in_0_to_1_and_a_copy_gets_1(name):
    texts = sentences(1, 40)
    found = scores(name, texts, texts)
    assert found.min() >= 0 and found.max() <= 1 + 1e-9
    assert np.diag(found) == pytest.approx(1, abs=1e-6)


@pytest.mark.parametrize("name", ["lexical", "rouge", *EMBEDDINGS])
def test_unknown_and_empty_units_score_0(name):
    assert not scores(name, ["river gate", ""], ["zzz", ""]).any()


def test_the_baseline_is_rouge_1():
    passages, statements = sentences(2, 12), sentences(3, 8)
    expected = [[rouge(p, s)["rouge-1"].f for p in passages] for s in statements]
    assert scores("rouge", passages, statements) == pytest.approx(np.array(expected))


@pytest.mark.parametrize("name", EMBEDDINGS)
def test_embeddings_follow_their_formulas(name):
    def plain(statement, passage):
        compose = np.sum if name.startswith("add") else np.prod
        a, b = (compose(lookup(text.split()), axis=0) for text in (statement, passage))
        if name.endswith("cosine"):
            return max(a @ b / np.linalg.norm(a) / np.linalg.norm(b), 0)
        return 1 / (1 + np.linalg.norm(a - b) / np.linalg.norm(a))

    passages, statements = sentences(4, 12), sentences(5, 140)
    expected = np.array([[plain(s, p) for p in passages] for s in statements])
    assert scores(name, passages, statements) == pytest.approx(expected, abs=1e-6)


def test_a_product_that_underflows_keeps_its_direction():
    first, second = (" ".join(Random(seed).choices(WORDS, k=400)) for seed in (1, 2))
    assert not lookup(first.split()).prod(axis=0).any()
    a, b = ([math.prod(map(Fraction, c)) for c in lookup(t.split()).T] for t in (first, second))
    dot = sum(x * y for x, y in zip(a, b, strict=True))
    exact = math.sqrt(dot**2 / sum(x * x for x in a) / sum(y * y for y in b)) * (dot > 0)
    assert scores("product-cosine", [first, second], [first])[0] == pytest.approx([1, exact])


def test_lexical_reads_groups_accents_and_numbers():
    found = scores("lexical", ["cafe car 1,900"], ["café automobile 1900"], {"car": ["automobile"]})
    assert found[0, 0] == pytest.approx(1)


def test_word_order_and_rare_words_count():
    assert scores("lexical", ["gate flood", "flood gate"], ["flood gate"]).argmax() == 1
    assert scores("lexical", ["river a", "river b", "salmon c"], ["salmon x river"]).argmax() == 2


def test_ranking_is_a_stable_sort():
    matrix = np.random.default_rng(1).integers(0, 4, (30, 20)) / 3
    ranking = rank(lambda texts: matrix, Comparison([""] * 20, [""] * 30, "en", dict, lookup), 5)
    assert (ranking.passages == np.argsort(-matrix, axis=1, kind="stable")[:, :5]).all()
    assert ranking.best == pytest.approx(matrix.max(axis=0))


@pytest.mark.parametrize("rows", [[], [[0.5]], [[0, 2]], [[0, np.nan]], [[0, 1], [0, 1]]])
def test_a_similarity_with_wrong_scores_is_refused(rows):
    with pytest.raises(InputError, match="score in 0..1"):
        rank(lambda texts: rows, Comparison(["a", "b"], ["c"], "en", dict, lookup), 1)
