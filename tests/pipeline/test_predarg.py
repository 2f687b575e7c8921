import json
import multiprocessing
import subprocess
import sys

import pytest
import spacy
import srsly
from spacy import displacy
from spacy.tokens import Doc, DocBin

from spacy_rvsum.errors import InputError
from spacy_rvsum.pipeline.frames import key_facts

TEXT = "Marie Curie wanted to turn the lamp off. The prize was not won by her rival in Paris."


@pytest.fixture
def nlp(load_model):
    nlp = load_model("en_core_web_sm")
    nlp.add_pipe("predarg_extractor")
    return nlp


def plain(doc):
    return [frame.to_dict() for frame in doc._.predargs]


def through_docbin(doc):
    stored = DocBin(docs=[doc]).to_bytes()
    return next(DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab))


def through_json(doc):
    return Doc(spacy.blank("en").vocab).from_json(json.loads(json.dumps(doc.to_json())))


def through_bytes(doc):
    return Doc(spacy.blank("en").vocab).from_bytes(doc.to_bytes())


@pytest.mark.parametrize("carry", [through_docbin, through_json, through_bytes, Doc.copy])
def test_frames_survive(nlp, carry):
    doc = nlp(TEXT)
    assert len(plain(doc)) == 3
    assert plain(carry(doc)) == plain(doc)


def test_frames_survive_joining_docs(nlp):
    docs = [nlp(text) for text in (TEXT, "Hello!", TEXT)]
    joined = Doc.from_docs(docs)._.predargs
    assert repr(joined) == repr(docs[0]._.predargs * 2)
    assert (
        joined[-1].get("ARG0").head.i
        == docs[0]._.predargs[-1].get("ARG0").head.i + len(docs[0]) + 2
    )


def test_frames_survive_merging_tokens(nlp):
    before = repr(nlp(TEXT)._.predargs)
    nlp.add_pipe("merge_entities")
    frames = nlp(TEXT)._.predargs
    assert repr(frames) == before
    assert frames[0].get("ARG0").head.text == "Marie Curie"


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_several_processes(nlp, method, monkeypatch):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"needs the start method {method}")
    monkeypatch.setattr(spacy.language, "mp", multiprocessing.get_context(method))
    texts = [TEXT, "", "Prices rose."]
    expected = [plain(nlp(text)) for text in texts]
    assert [plain(doc) for doc in nlp.pipe(texts, n_process=2, batch_size=1)] == expected


def test_a_saved_pipeline_opens_in_a_new_process(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    code = "import spacy, sys; print(spacy.load(sys.argv[1])('Prices rose.')._.predargs)"
    printed = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True)
    assert printed.strip() == "[[ARG1: Prices] [V: rose]]"


def test_memory_zones_leave_no_label_behind(nlp):
    for _ in range(2):
        with nlp.memory_zone():
            assert repr(nlp("Prices rose.")._.predargs) == "[[ARG1: Prices] [V: rose]]"


@pytest.mark.parametrize(
    ("text", "triple"),
    [
        ("The cat chased the mouse.", ("The cat", "chase", "the mouse")),
        ("The mouse was chased by the cat.", ("the cat", "chase", "The mouse")),
        ("The thief was arrested.", (None, "arrest", "The thief")),
        ("Prices rose.", ("Prices", "rise", None)),
        ("Close the door.", (None, "close", "the door")),
        ("She won't turn the lamp off.", ("She", "will not turn off", "the lamp")),
        ("Paris is a city.", ("Paris", "be", "a city")),
    ],
)
def test_triples(nlp, text, triple):
    assert nlp(text)._.predargs[0].triple == triple


def test_offsets_point_into_the_text(nlp):
    for frame in plain(nlp(TEXT)):
        for part in (frame["predicate"], *frame["arguments"]):
            assert TEXT[part["start"] : part["end"]] == part["text"]


def test_displacy_draws_one_frame_or_all(nlp):
    doc = nlp(TEXT)
    drawn = doc._.predargs[-1].to_displacy()
    assert drawn["text"] == "The prize was not won by her rival in Paris."
    assert "ARGM-NEG" in displacy.render(drawn, style="ent", manual=True)
    assert "ARGM-NEG" in displacy.render(doc, style="span", options={"spans_key": "predargs"})


@pytest.mark.parametrize("text", ["", " \n", "..."])
def test_no_words_no_frames(nlp, text):
    doc = nlp(text)
    assert doc._.predargs == []
    assert key_facts(doc) == []


@pytest.mark.parametrize(("lang", "model"), [("en", "en_core_web_sm"), ("fr", "fr_core_news_md")])
def test_without_a_parser_says_what_to_install(lang, model):
    nlp = spacy.blank(lang)
    nlp.add_pipe("predarg_extractor")
    with pytest.raises(InputError, match=f"python -m spacy download {model}"):
        list(nlp.pipe(["Prices rose."]))


def test_refuses_labels_of_another_scheme():
    nlp = spacy.blank("de")
    doc = Doc(nlp.vocab, words=["Preise", "steigen"], heads=[1, 1], deps=["sb", "ROOT"])
    with pytest.raises(InputError, match="Universal Dependencies"):
        nlp.add_pipe("predarg_extractor")(doc)


def test_before_the_extractor_has_run():
    doc = spacy.blank("en")("Prices rose.")
    assert doc._.predargs is None
    with pytest.raises(InputError, match="predarg_extractor"):
        key_facts(doc)


def test_to_json_takes_the_extension(load_model):
    nlp = load_model("en_core_web_sm")
    nlp.add_pipe("predarg_extractor")
    doc = nlp("The mayor did not sign the contract.")
    data = json.loads(srsly.json_dumps(doc.to_json(underscore=["predargs"])))
    assert data["_"]["predargs"] == [doc._.predargs[0].to_dict()]
    assert repr(Doc(nlp.vocab).from_json(data)._.predargs) == repr(doc._.predargs)


def test_frames_of_a_later_format_are_refused():
    nlp = spacy.blank("en")
    doc = Doc(nlp.vocab, words=["Boats", "sail"], heads=[1, 1], deps=["nsubj", "ROOT"])
    nlp.add_pipe("predarg_extractor")(doc)
    doc.spans["predargs"].attrs["version"] += 1
    with pytest.raises(ValueError, match="format version 2"):
        doc._.get("predargs")
