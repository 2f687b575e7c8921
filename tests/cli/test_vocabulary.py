import json
import random

import pytest
import spacy
from typer.testing import CliRunner

from spacy_rvsum.cli.main import load_app
from spacy_rvsum.errors import InputError
from spacy_rvsum.vocabulary.vectors import load_vectors

TEXT = "A doctor met a doctor, two doctors and a physician."


def rvsum(*arguments, input=None):
    arguments = list(map(str, arguments))
    return CliRunner().invoke(load_app(), arguments, input=input, catch_exceptions=False).stdout


def test_shows_groups_and_compression():
    assert rvsum("vocabulary", "-", input=TEXT).splitlines() == [
        "doctor (2) <- doctors (1), physician (1)",
        "7 distinct words -> 5: 28.6% compression",
    ]


def test_takes_protected_words_and_own_groups():
    options = ("--protect", "physician", "--group", "two, met", "--format", "json")
    shown = json.loads(rvsum("vocabulary", "-", *options, input=TEXT))
    assert shown["groups"] == {"doctor": ["doctors"], "met": ["two"]}


def test_explains():
    shown = rvsum("vocabulary", "-", "--explain", "doctor", "physician", input=TEXT)
    assert shown.startswith("'doctor' and 'physician' merge: ")


def test_trained_vectors_and_their_table_plug_into_the_reducer(tmp_path):
    chance = random.Random(0)
    frames = ["We sailed the {} across open water.", "She baked one {} with sweet flour."]
    fillers = [["zorp", "quind"], ["blick", "dax"]]
    (tmp_path / "texts").mkdir()
    for name, (frame, words) in enumerate(zip(frames, fillers, strict=True)):
        sentences = (frame.format(chance.choice(words)) for _ in range(500))
        (tmp_path / "texts" / f"{name}.txt").write_text(" ".join(sentences))
    vectors, table = tmp_path / "vectors.bin.gz", tmp_path / "table.npz"
    rvsum("build", "word2vec", tmp_path / "texts", vectors, "--window", "2", "--epochs", "40")
    rvsum("build", "neighbours", vectors, table, "--n", "3")
    assert load_vectors(vectors).lookup(["zorp"]).shape == (1, 300)
    for source in (vectors, table):
        nlp = spacy.blank("en")
        nlp.add_pipe("vocab_reducer", config={"vectors": str(source), "guards": False})
        assert nlp("zorp blick quind dax")._.word_groups == {"quind": ["zorp"], "blick": ["dax"]}


def test_word2vec_loses_no_text_and_leaves_no_empty_file(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(TEXT)
    with pytest.raises(InputError, match="holds no vectors"):
        rvsum("build", "word2vec", tmp_path / "a.txt", tmp_path / "b.txt")
    with pytest.raises(InputError, match="--min-count"):
        rvsum("build", "word2vec", tmp_path / "a.txt", tmp_path / "vectors.bin")
    assert [path.read_text() for path in tmp_path.iterdir()] == [TEXT, TEXT]
