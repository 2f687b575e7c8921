import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import spacy
import srsly
from spacy.tokens import Doc, DocBin

from spacy_rvsum import Summary
from spacy_rvsum.selection import methods, take_best

ROOT = Path(__file__).parents[2]
ARTICLE = (ROOT / "examples" / "article.txt").read_text(encoding="utf-8")


def make_nlp(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("vocab_reducer")
    nlp.add_pipe("extractive_summarizer", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return make_nlp(max_words=60)


def run_python(code, *args, **env):
    command = [sys.executable, "-c", code, *map(str, args)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | env)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_a_summary_is_the_sources_own_sentences(nlp):
    doc = nlp(ARTICLE)
    summary = doc._.summary
    assert doc.text == ARTICLE
    assert str(summary) == summary.text == " ".join(span.text for span in summary)
    assert len(summary.scores) == len(summary.sentences) == len(summary) > 1
    for sentence in json.loads(json.dumps(summary.to_dict()))["sentences"]:
        assert ARTICLE[sentence["start_char"] : sentence["end_char"]] == sentence["text"]


def through_docbin(doc, **options):
    stored = DocBin(docs=[doc], **options).to_bytes()
    return next(DocBin(**options).from_bytes(stored).get_docs(spacy.blank("en").vocab))


def through_json(doc, **options):
    return Doc(doc.vocab).from_json(json.loads(srsly.json_dumps(doc.to_json(**options))))


@pytest.mark.parametrize(
    "copy",
    [
        lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
        lambda doc: pickle.loads(pickle.dumps(doc)),
        lambda doc: through_docbin(doc, store_user_data=True),
        lambda doc: through_json(doc, underscore=["summary"]),
        through_docbin,
        Doc.copy,
    ],
)
def test_a_summary_survives_whole(nlp, copy):
    doc = nlp(ARTICLE)
    again = copy(doc)
    assert again._.summary == doc._.summary
    assert [c.score for c in again._.summary.candidates] == [
        c.score for c in doc._.summary.candidates
    ]


@pytest.mark.parametrize("words", [3, 60])
def test_plain_json_keeps_the_text(words):
    doc = make_nlp(max_words=words)(ARTICLE)
    again = Doc(doc.vocab).from_json(json.loads(json.dumps(doc.to_json())))
    assert (again._.summary.text, again._.summary.cut) == (doc._.summary.text, words == 3)


def test_a_summary_survives_retokenizing(nlp):
    doc = nlp(ARTICLE)
    before = [span.text for span in doc._.summary]
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:4])
    assert [span.text for span in doc._.summary] == before


def test_a_later_format_is_refused(nlp):
    doc = nlp(ARTICLE)
    doc.spans["summary"].attrs["version"] = 99
    with pytest.raises(ValueError, match="Upgrade"):
        Summary.from_doc(doc)


def test_a_pipeline_survives_bytes_and_pickle(nlp):
    expected = nlp(ARTICLE)._.summary
    assert make_nlp(max_words=60).from_bytes(nlp.to_bytes())(ARTICLE)._.summary == expected
    assert pickle.loads(pickle.dumps(nlp))(ARTICLE)._.summary == expected


@pytest.mark.parametrize(("start", "seed"), [("fork", "1"), ("spawn", "2")])
def test_a_saved_pipeline_works_in_new_processes_with_no_import(nlp, tmp_path, start, seed):
    nlp.to_disk(tmp_path)
    code = """
import json, multiprocessing, sys, spacy
multiprocessing.set_start_method(sys.argv[2])
docs = spacy.load(sys.argv[1]).pipe([sys.argv[3]] * 3, n_process=2, batch_size=1)
print(json.dumps([doc._.summary.to_dict() for doc in docs]))
"""
    printed = run_python(code, tmp_path, start, ARTICLE, PYTHONHASHSEED=seed)
    assert json.loads(printed) == [nlp(ARTICLE)._.summary.to_dict()] * 3


def test_being_installed_imports_nothing_heavy_and_takes_no_name():
    code = """
import sys, spacy
spacy.blank("en")
print([name for name in ("scipy", "nltk", "gensim", "spacy_rvsum.text") if name in sys.modules])
print(spacy.tokens.Doc.has_extension("summary"))
"""
    assert run_python(code) == "[]\nFalse\n"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"method": "lexrank"}, "'lexrank'.*'coverage'"),
        ({"representation": "bert"}, "'bert'.*'reduced'"),
        ({"representation": "embeddings"}, "'base', 'mmr'"),
        ({"unit": "word"}, "'word'.*'predarg'"),
        ({"max_words": 0}, "max_words.*not 0"),
        ({"max_words": "ten"}, "max_words"),
        ({"ratio": 20}, "ratio.*not 20"),
        ({"attr": "my summary"}, "'my summary'"),
    ],
)
def test_a_wrong_setting_fails_at_add_pipe(config, message):
    with pytest.raises(ValueError, match=message):
        make_nlp(**config)


def test_what_a_representation_needs_is_named():
    with pytest.raises(ValueError, match="vectors"):
        make_nlp(method="base", representation="embeddings")(ARTICLE)
    nlp = spacy.blank("en")
    nlp.add_pipe("extractive_summarizer", config={"representation": "reduced"})
    with pytest.raises(ValueError, match="vocab_reducer"):
        nlp(ARTICLE)


def test_a_name_that_other_code_has_taken_is_reported():
    Doc.set_extension("abstract", default=None)
    try:
        with pytest.raises(ValueError, match="attr"):
            make_nlp(attr="abstract")
    finally:
        Doc.remove_extension("abstract")
    assert make_nlp(attr="gist")(ARTICLE)._.gist.text


def test_several_documents_share_one_vocabulary():
    nlp = make_nlp(method="base", max_sentences=2)
    texts = ["Snow fell overnight. The physician arrived late.", "Trains ran. A doctor left early."]
    docs = list(nlp.pipe(texts))
    summary = nlp.get_pipe("extractive_summarizer").summarize(docs)
    assert summary.text == "The physician arrived late. A doctor left early."
    assert summary.documents == [0, 1]
    assert [span.doc for span in summary] == docs


def test_a_second_summary_leaves_the_first(nlp):
    doc = nlp(ARTICLE)
    first = doc._.summary
    assert len(nlp.get_pipe("extractive_summarizer").summarize(doc, max_sentences=9)) == 9
    assert doc._.summary == first


def test_a_method_of_ones_own():
    methods.register("last", func=lambda task: take_best(task, np.arange(len(task.units))))
    summary = make_nlp(method="last", max_sentences=1)(ARTICLE)._.summary
    assert summary.text.endswith("with her own eyes.")


def test_key_facts_are_shorter_than_their_sentences(load_model):
    nlp = load_model("en_core_web_sm")
    nlp.add_pipe("predarg_extractor")
    pipe = nlp.add_pipe("extractive_summarizer", config={"unit": "predarg", "max_words": 60})
    doc = nlp(ARTICLE)
    facts = doc._.summary
    assert len(facts.text.split()) <= 60

    doc = nlp("Owen Baptiste, who voted against the plan, called the fund too small.")
    assert (
        doc._.summary.text
        == "Owen Baptiste voted against the plan. Owen Baptiste called the fund too small."
    )
    pieces = [[span.text for span in fact] for fact in through_json(doc)._.summary.pieces]
    assert pieces == [[span.text for span in fact] for fact in pipe.summarize(doc).pieces]
    assert pieces[1][0] == "Owen Baptiste"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_configs_assemble(lang, tmp_path):
    command = [sys.executable, "-m", "spacy", "assemble", ROOT / f"configs/{lang}.cfg", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    assert spacy.load(tmp_path)(ARTICLE)._.summary.text
