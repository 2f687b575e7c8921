import json
import multiprocessing
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_rvsum.errors import InputError
from spacy_rvsum.vocabulary import usage

TEXT = "The doctor met two doctors and a physician, then a doctor."
GROUPS = {"doctor": ["doctors", "physician"]}
CANONICAL = "the doctor met two doctor and a doctor , then a doctor ."
# Each pair points its own way.
PAIRS = "zorp/quind hot/cold monday/tuesday upzoned/downzoned v12/x9 car/automobile"


def build(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("vocab_reducer", config=config)
    return nlp


def result(doc):
    groups = {canonical: list(words) for canonical, words in doc._.word_groups.items()}
    return groups, " ".join(token._.canonical for token in doc)


@pytest.fixture(scope="module")
def nlp():
    return build()


@pytest.fixture
def vector_file(tmp_path):
    lines = [
        f"{word} {' '.join(map(str, np.eye(6)[axis] + 0.05 * side))}\n"
        for axis, pair in enumerate(PAIRS.split())
        for side, word in enumerate(pair.split("/"))
    ]
    (tmp_path / "glove.txt").write_text("".join(lines))
    return tmp_path / "glove.txt"


def test_annotates_and_leaves_the_text_and_vocab_alone(nlp):
    doc = nlp.make_doc(TEXT)
    assert doc._.word_groups is None
    strings = len(nlp.vocab.strings)
    assert result(nlp(doc)) == (GROUPS, CANONICAL)
    assert (doc.text, len(nlp.vocab.strings)) == (TEXT, strings)


@pytest.mark.parametrize("text", ["", " \n", "...", "x" * 5000, "One"])
def test_texts_with_nothing_to_merge(nlp, text):
    doc = nlp(text)
    assert doc._.word_groups == {}
    assert [token._.canonical for token in doc] == [token.lower_ for token in doc]
    assert doc.to_json(underscore=["canonical", "word_groups"])["_"] == {"word_groups": {}}


def test_several_docs_are_reduced_together_and_left_unchanged(nlp):
    docs = [nlp("a physician"), spacy.blank("en")("some oncologists, doctors and doctors")]
    assert nlp.get_pipe("vocab_reducer").groups(docs) == {"doctors": ["physician"]}
    assert [doc._.word_groups for doc in docs] == [{}, None]


def test_a_second_run_replaces_the_first(nlp):
    assert result(build(protect=["doctor"], n=0)(nlp(TEXT)))[1].split()[4:8:3] == [
        "doctors",
        "physician",
    ]


@pytest.mark.parametrize(
    ("config", "groups"),
    [
        ({"n": 0}, {"doctor": ["doctors"]}),
        ({"n": 0, "guards": False}, {}),
        ({"protect": ["Physician"]}, {"doctor": ["doctors"]}),
        ({"groups": [["meet", "then"]]}, GROUPS | {"met": ["then"]}),
        ({"groups": [["two", "physician"]]}, {"doctor": ["doctors", "physician", "two"]}),
        ({"groups": [["two", "then"]], "guards": False, "n": 0}, {"then": ["two"]}),
    ],
)
def test_settings(config, groups):
    assert build(**config)(TEXT)._.word_groups == groups


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"vectors": "bundeld"}, "'bundeld'.*'auto', 'pipeline', 'bundled'"),
        ({"vectors": "pipeline"}, "no word vectors"),
        ({"n": -1}, "-1"),
        ({"n": "2"}, "'2'"),
        ({"n": 11, "guards": False}, "10 neighbours"),
        ({"guards": "no"}, "'no'"),
        ({"protect": "doctor"}, "list of words"),
        ({"groups": ["a", "b"]}, "list of words"),
        ({"groups": [["heart attack", "infarct"]]}, "single words"),
        ({"groups": [["a", "b"], ["b", "c"]]}, "two groups"),
        ({"groups": [["a", "b"]], "protect": ["a"]}, "both"),
    ],
)
def test_a_wrong_setting_fails_at_add_pipe(config, message):
    with pytest.raises(InputError, match=message):
        build(**config)


def test_a_language_with_no_table():
    nlp = spacy.blank("he")
    with pytest.raises(InputError, match="'he'"):
        nlp.add_pipe("vocab_reducer", config={"vectors": "bundled"})
    nlp.add_pipe("vocab_reducer")
    assert nlp("שלום עולם")._.word_groups == {}


@pytest.mark.parametrize(
    ("pair", "merged", "reason"),
    [
        ("wrote written", True, "inflections"),
        ("Car automobile", True, "synonyms"),
        ("increase decrease", False, "opposites"),
        ("left leave", False, "another word"),
        ("photo photographed", False, "verb"),
        ("cat tractor", False, "not known"),
    ],
)
def test_explains_a_pair(nlp, pair, merged, reason):
    explanation = nlp.get_pipe("vocab_reducer").explain(*pair.lower().split())
    assert explanation.merged == merged
    assert reason in str(explanation)


def test_explains_a_pair_in_its_text(nlp):
    explain, doc = nlp.get_pipe("vocab_reducer").explain, nlp("We met Bush in the bushes.")
    assert "as a name" in explain("bush", "bushes", doc).reason
    assert "not a word of the text" in explain("bush", "shrub", doc).reason


def test_guards_hold_for_ones_own_vectors(vector_file):
    words = PAIRS.replace("/", " ").split()
    text = " ".join(words[::2] + words[1::2])
    assert len(build(vectors=str(vector_file), guards=False)(text)._.word_groups) == 6
    nlp = build(vectors=str(vector_file))
    assert nlp(text)._.word_groups == {"automobile": ["car"], "quind": ["zorp"]}
    assert nlp("either zorp or quind")._.word_groups == {}


def test_auto_takes_fit_vectors_even_if_they_come_later_but_no_shared_row():
    nlp = build(guards=False)
    for word, vector in {"zorp": [1, 0], "quind": [1, 0.1], "good": [0, 1]}.items():
        nlp.vocab.set_vector(word, np.array(vector, dtype="float32"))
    nlp.vocab.vectors.add(nlp.vocab.strings.add("bad"), row=nlp.vocab.vectors.find(key="good"))
    assert nlp("zorp quind good bad")._.word_groups == {"quind": ["zorp"]}


def test_a_saved_pipeline_carries_its_vectors(vector_file, tmp_path):
    nlp = build(vectors=str(vector_file), guards=False)
    vector_file.unlink()
    nlp.to_disk(tmp_path / "saved")
    restored = type(nlp).from_config(nlp.config).from_bytes(nlp.to_bytes())
    for copy in (restored, pickle.loads(pickle.dumps(nlp))):
        assert copy("zorp quind")._.word_groups == {"quind": ["zorp"]}
        assert copy.get_pipe("vocab_reducer").word_vectors.lookup(["zorp"])[0, 0] == 1
    script = "import spacy, sys; print(spacy.load(sys.argv[1])('zorp quind')._.word_groups)"
    command, env = [sys.executable, "-c", script, tmp_path / "saved"], {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output(command, env=os.environ | env, text=True)
    assert printed == "{'quind': ['zorp']}\n"


def test_a_saved_pipeline_can_use_its_own_vectors(tmp_path):
    nlp = spacy.blank("en")
    for word in ("zorp", "quind"):
        nlp.vocab.set_vector(word, np.array([1, len(word)], dtype="float32"))
    nlp.add_pipe("vocab_reducer", config={"vectors": "pipeline", "guards": False})
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path)("zorp quind")._.word_groups == {"quind": ["zorp"]}


def test_results_survive_every_way_of_storing_a_doc(nlp):
    doc, vocab = nlp(TEXT), spacy.blank("en").vocab
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    as_json = json.dumps(doc.to_json(underscore=["canonical", "word_groups"]))
    for copy in (
        Doc(vocab).from_bytes(doc.to_bytes()),
        pickle.loads(pickle.dumps(doc)),
        next(DocBin(store_user_data=True).from_bytes(stored).get_docs(vocab)),
        Doc(vocab).from_json(json.loads(as_json)),
    ):
        assert result(copy) == (GROUPS, CANONICAL)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_results_survive_worker_processes(nlp, method, monkeypatch):
    monkeypatch.setattr(spacy.language, "mp", multiprocessing.get_context(method))
    docs = nlp.pipe([TEXT] * 4, n_process=2, batch_size=1)
    assert [result(doc) for doc in docs] == [(GROUPS, CANONICAL)] * 4


def test_memory_is_bounded_and_zones_are_safe(monkeypatch):
    monkeypatch.setattr(usage, "_CACHED_STRINGS", 5)
    nlp = build()
    for number in range(20):
        with nlp.memory_zone():
            assert nlp(f"{TEXT} word{number}")._.word_groups == GROUPS
    reducer = nlp.get_pipe("vocab_reducer")
    assert max(len(reducer._spellings), len(reducer._kinship)) <= 5


def test_a_wrong_path_fails_at_add_pipe_whoever_calls():
    def from_config():
        spacy.blank("en").add_pipe("vocab_reducer", config={"vectors": "missing.bin"})

    with pytest.raises(ValueError, match="no such file"):
        from_config()
