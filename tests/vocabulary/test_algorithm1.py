import pickle
import random
from collections import Counter

import numpy as np
import pytest
import spacy
from gensim.models import KeyedVectors

from spacy_rvsum.vocabulary import neighbours
from spacy_rvsum.vocabulary.neighbours import VectorSearch, neighbours_from_bytes
from spacy_rvsum.vocabulary.vectors import VectorTable


def random_table(seed, size=60, width=4):
    words = [f"w{number}" for number in range(size)]
    return words, np.random.default_rng(seed).normal(size=(size, width)).astype("float32")


def nearest_words(word, n, words, matrix):
    units = matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
    order = np.argsort(-(units @ units[words.index(word)]), kind="stable")
    return [words[row] for row in order if words[row] != word][:n]


def pseudocode(n, lcs, matrix, text):
    """Algorithm 1, line by line."""
    text = list(text)
    for position in range(len(text)):
        w_t = text[position]
        if w_t in lcs:
            nset = {w_t}
            nlist = [w_t]
            while nlist:
                w_l = nlist.pop(0)
                nw = set(nearest_words(w_l, n, lcs, matrix))
                nlist.extend((nw & set(text)) - nset)
                nset = nset | (nw & set(text))
            counts = Counter(text)
            most_frequent = min(nset, key=lambda word: (-counts[word], word))
            text = [most_frequent if word in nset else word for word in text]
    return text


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(neighbours, "_BLOCK", 7)
    monkeypatch.setattr(neighbours, "_BATCH", 11)


@pytest.mark.parametrize("n", [1, 2, 3])
def test_equals_the_pseudocode_on_random_tables(n):
    nlp = spacy.blank("en")
    reducer = nlp.add_pipe("vocab_reducer", config={"guards": False, "n": n})
    for seed in range(15):
        words, matrix = random_table(seed)
        vectors = KeyedVectors(matrix.shape[1])
        vectors.add_vectors(words, matrix)
        reducer.set_vectors(vectors)
        chance = random.Random(seed)
        # Later texts resume the searches that earlier ones left.
        for length in (5, 30, 80):
            text = chance.choices([*words, "unknown"], k=length)
            found = [token._.canonical for token in nlp(" ".join(text))]
            assert found == pseudocode(n, words, matrix, text)


def test_a_table_holds_the_exact_nearest_words():
    words, matrix = random_table(0)
    table = VectorSearch(VectorTable.from_keys(words, matrix)).tabulate(words[:40], 5)
    listed = set(words[:40])
    assert neighbours_from_bytes(table.to_bytes()).nearest(words, listed, 3) == {
        word: [near for near in nearest_words(word, 3, words, matrix) if near in listed]
        for word in listed
    }


def test_ties_go_to_the_earlier_row_and_zero_rows_are_near_nothing():
    words = ["zero", *"abcdefghijk"]
    search = VectorSearch(VectorTable.from_keys(words, np.array([[0, 0]] + [[1, 1]] * 11)))
    assert search.nearest(["k", "a", "zero"], set(words), 2) == {"k": ["a", "b"], "a": ["b", "c"]}


def test_the_cache_is_bounded_and_stays_out_of_pickles(monkeypatch):
    monkeypatch.setattr(neighbours, "_CACHED_NEIGHBOURS", 50)
    words, matrix = random_table(0, size=200)
    search = VectorSearch(VectorTable.from_keys(words, matrix))
    found = search.nearest(words, set(words), 1)
    assert len(search._cache[1]) <= 22
    copy = pickle.loads(pickle.dumps(search))
    assert not copy._cache
    assert copy.nearest(words, set(words), 1) == found
