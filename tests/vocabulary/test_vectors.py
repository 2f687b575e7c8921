import gzip
import pickle

import numpy as np
import pytest
import spacy
from gensim.models import KeyedVectors
from spacy.vectors import Vectors

from spacy_rvsum.errors import InputError
from spacy_rvsum.vocabulary import storage
from spacy_rvsum.vocabulary.vectors import WordVectors, load_vectors

WORDS = ["2", "Paris", "café", "cat"]
MATRIX = np.array([[1, 0, 0.5], [0, 2, 0], [3, 3, -1], [0.25, 0, 4]], dtype="float32")
GLOVE = "".join(f"{w} {' '.join(map(str, row))}\n" for w, row in zip(WORDS, MATRIX, strict=True))


def keyed_vectors():
    vectors = KeyedVectors(3)
    vectors.add_vectors(WORDS, MATRIX)
    return vectors


def assert_holds_the_words(vectors):
    found = vectors.lookup(["2", "paris", "cafe\u0301", "CAT", "missing"])
    assert found.dtype == np.float32
    assert found.tolist() == [*MATRIX.tolist(), [0, 0, 0]]


@pytest.mark.parametrize("name", ["vectors", "vectors.gz"])
@pytest.mark.parametrize("options", [{"binary": True}, {}, {"write_header": False}])
def test_reads_what_gensim_writes(tmp_path, name, options):
    keyed_vectors().save_word2vec_format(str(tmp_path / name), **options)
    assert_holds_the_words(load_vectors(tmp_path / name))


@pytest.mark.parametrize(
    "content",
    [
        ("\ufeff" + GLOVE.replace("\n", " \r\n") + "\r\n").encode(),
        (GLOVE + ". . . 1 2 3\n").encode(),
        (". . . 1 2 3\n" + GLOVE).encode(),
        GLOVE.replace(" ", "\t").encode(),
        # The original word2vec ends each binary vector with a line feed.
        b"4 3\n"
        + b"".join(b"%s %s\n" % (w.encode(), MATRIX[i].tobytes()) for i, w in enumerate(WORDS)),
    ],
)
def test_reads_files_as_they_are_found(tmp_path, content):
    (tmp_path / "vectors").write_bytes(content)
    assert_holds_the_words(load_vectors(str(tmp_path / "vectors")))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "first line"),
        (b"Only some prose.\n", "first line"),
        (b"a 1 2 3\nb 1 2\n", "line 2"),
        (b"a 1 2\nb 1 2 3\nc 1 2 3\n", "line 2"),
        (b"3 2\na 1 2\n", "promises 3"),
        (b"2 3\na " + MATRIX[0].tobytes() + b"b \0\0\0", "middle of a vector"),
        (b"a nan 1\n", "not finite"),
        (gzip.compress(GLOVE.encode())[:-9], "ended"),
        (pickle.dumps({}), "pickle"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, content, cause):
    (tmp_path / "vectors").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_vectors(tmp_path / "vectors")


def test_takes_keyed_vectors():
    assert_holds_the_words(load_vectors(keyed_vectors()))


def test_takes_a_pipelines_vectors():
    vocab = spacy.blank("en").vocab
    with pytest.raises(InputError, match="en_core_web_lg"):
        WordVectors.from_vocab(vocab)
    for word, row in zip(WORDS, MATRIX, strict=True):
        vocab.set_vector(word, row)
    assert_holds_the_words(WordVectors.from_vocab(vocab))


def test_floret_vectors_are_looked_up_and_the_reducer_takes_its_own_table():
    nlp = spacy.blank("en")
    data = np.random.default_rng(0).normal(size=(50, 3)).astype("float32")
    nlp.vocab.vectors = Vectors(data=data, mode="floret", minn=2, maxn=3, hash_count=2)
    found = WordVectors.from_vocab(nlp.vocab).lookup(["unheard"])
    assert np.allclose(found[0], nlp.vocab.get_vector("unheard"))
    nlp.add_pipe("vocab_reducer")
    assert nlp("car, automobile")._.word_groups == {"automobile": ["car"]}


def test_an_unknown_format_version_is_refused(monkeypatch):
    stored = load_vectors(keyed_vectors()).to_bytes()
    monkeypatch.setattr(storage, "VERSION", 2)
    with pytest.raises(InputError, match="version 1"):
        storage.unpack(stored)


def test_old_mac_line_ends_are_not_read_as_one_word(tmp_path):
    (tmp_path / "vectors.txt").write_bytes(b"cat 1 0\rdog 0 1\r")
    with pytest.raises(ValueError, match="carriage returns"):
        load_vectors(tmp_path / "vectors.txt")
