import json
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Example

from spacy_rvsum import Summary, align
from spacy_rvsum.alignment import similarities
from spacy_rvsum.errors import InputError
from spacy_rvsum.pipeline import alignment_inputs

EXAMPLES = Path(__file__).parents[2] / "examples"
nlp = spacy.blank("en")
ARTICLE, SUMMARY = (
    nlp((EXAMPLES / name).read_text("utf-8")) for name in ("article.txt", "article-summary.txt")
)


def test_the_example_summary():
    statements = align(ARTICLE, SUMMARY).statements
    statuses = " ".join(statement.status for statement in statements)
    assert statuses == "matched differs matched differs differs unmatched"
    assert [source.text[:20] for source in statements[2].sources] == [
        "The national governm",
        "The city will borrow",
    ]
    kinds = [difference.kind for s in statements for difference in s.differences]
    assert kinds == ["number", "negation", "name"]


def test_a_text_aligns_with_itself():
    alignment = align(ARTICLE, ARTICLE)
    assert all(p.source == p.target and p.score == pytest.approx(1) for p in alignment)
    assert {(s.status, s.support) for s in alignment.statements} == {("matched", 1)}


def test_top_k_lists_the_best_first():
    pairs = align(ARTICLE, SUMMARY, top_k=3).pairs
    assert pairs[::3] == align(ARTICLE, SUMMARY).pairs
    assert (np.diff(np.reshape([pair.score for pair in pairs], (6, 3))) <= 0).all()
    assert len(align(nlp("One gate. Two gates."), nlp("A gate."), top_k=9)) == 2


def test_the_vocabulary_is_reduced_over_both_texts():
    source = nlp("The adults sold a house. The children bought a mouse.")
    (pair,) = align(source, nlp("A child buys mice."))
    assert pair.source.text == "The children bought a mouse." and pair.score > 0.5


def test_lines_with_no_stop_are_checked_but_labels_are_not():
    target = nlp(
        "Key points:\n\nThe barrier will have ten steel gates\n\nThe levy adds $140 a year."
    )
    assert [s.status for s in align(ARTICLE, target).statements] == ["differs", "matched"]


@pytest.mark.parametrize("empty", ["", " \n", "?!"])
def test_empty_texts(empty):
    no_source, no_target = align(nlp(empty), SUMMARY), align(ARTICLE, nlp(empty))
    assert len(no_source.unmatched) == 6 and not no_target.statements
    for alignment in (no_source, no_target):
        assert alignment.pairs == [] and alignment.extract(50).text == ""
        assert "statements" in alignment.to_html() and json.dumps(alignment.to_dict())


@pytest.mark.parametrize("order", ["score", "coverage"])
@pytest.mark.parametrize("words", [1, 12, 60, 5000])
def test_extracts_keep_the_budget_and_the_source_order(order, words):
    extract = align(ARTICLE, SUMMARY).extract(words, order=order)
    assert isinstance(extract, Summary) and 0 < len(extract.text.split()) <= words
    starts = [span.start for span in extract]
    assert starts == sorted(set(starts))


def test_the_papers_extract_takes_the_best_pairs_and_coverage_avoids_repeats():
    source = nlp("The old gate is shut. The old gate is shut now. Salmon swim far upstream.")
    target = nlp("The old gate is shut. Salmon spawn upstream.")
    by_score = align(source, target, similarity="rouge", top_k=2).extract(11)
    assert align(source, target, similarity="rouge").extract(11).text.endswith("upstream.")
    assert by_score.text == "The old gate is shut. The old gate is shut now."
    assert (
        align(source, target).extract(11).text == "The old gate is shut. Salmon swim far upstream."
    )


def test_frames_as_units(load_model):
    parser = load_model("en_core_web_sm")
    parser.add_pipe("predarg_extractor")
    source = parser("The council approved the plan, and the fishermen blocked the port. Too bad.")
    alignment = align(source, parser("Fishermen blocked the port."), unit="predarg")
    assert alignment.pairs[0].source.text == "the fishermen blocked the port"
    assert alignment.source_units[-1].text == "Too bad."
    assert alignment.extract(5).text == "the fishermen blocked the port"


def test_vectors_from_a_file_or_the_pipeline(tmp_path):
    table = {"cat": [1, 0.1], "kitten": [0.9, 0.1], "truck": [0.1, 1]}
    glove = tmp_path / "glove.txt"
    glove.write_text("".join(f"{word} {x} {y}\n" for word, (x, y) in table.items()))
    own = spacy.blank("en")
    for word, vector in table.items():
        own.vocab.set_vector(word, np.array(vector, "f"))
    for pipeline, vectors in ((nlp, glove), (own, None)):
        docs = pipeline("A truck passed. A cat slept."), pipeline("The kitten.")
        (pair,) = align(*docs, similarity="add-cosine", vectors=vectors)
        assert pair.source.text == "A cat slept." and pair.score > 0.99


def test_a_registered_similarity_is_used():
    @similarities.register("test-last")
    def last(texts):
        return [np.linspace(0, 1, len(texts.passages)) for _ in texts.statements]

    assert align(ARTICLE, SUMMARY, similarity="test-last").pairs[0].source.text.endswith("eyes.")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"unit": "word"}, "Choose from"),
        ({"unit": "predarg"}, "predarg_extractor"),
        ({"similarity": "cosine"}, "add-cosine"),
        ({"similarity": "add-cosine"}, "needs word vectors"),
        ({"vectors": "glove.txt"}, "doesn't use vectors"),
        ({"top_k": 0}, "top_k"),
        ({"threshold": 30}, "threshold"),
    ],
)
def test_bad_settings(settings, message):
    with pytest.raises(InputError, match=message):
        align(ARTICLE, SUMMARY, **settings)


def test_strings_and_too_many_pairs_are_refused(monkeypatch):
    with pytest.raises(InputError, match=r"nlp\(text\)"):
        align("A text.", SUMMARY)
    monkeypatch.setattr(alignment_inputs, "MOST_PAIRS", 10)
    with pytest.raises(InputError, match="in parts"):
        align(ARTICLE, SUMMARY)


def test_json_offsets_point_into_the_texts():
    for statement in align(ARTICLE, SUMMARY).to_dict()["statements"]:
        assert SUMMARY.text[statement["start_char"] : statement["end_char"]] == statement["text"]
        for found in statement["sources"] + statement["pairs"]:
            assert ARTICLE.text[found["start_char"] : found["end_char"]] == found["text"]


def test_examples_train_a_text_classifier(tmp_path):
    alignment = align(ARTICLE, SUMMARY)
    counts = alignment.write_examples(tmp_path / "a.jsonl")
    assert alignment.write_examples(tmp_path / "a.spacy") == counts
    rows = list(map(json.loads, (tmp_path / "a.jsonl").read_text("utf-8").splitlines()))
    drawn_on = {span.text for s in alignment.statements if s.matched for span in s.sources}
    assert {row["text"] for row in rows if row["selected"]} == drawn_on
    assert counts == (len(drawn_on), len(rows) - len(drawn_on))

    learner = spacy.blank("en")
    bag = {"@architectures": "spacy.TextCatBOW.v3", "ngram_size": 1, "no_output_layer": False}
    learner.add_pipe("textcat", config={"model": bag | {"exclusive_classes": True}})
    docs = list(DocBin().from_disk(tmp_path / "a.spacy").get_docs(learner.vocab))
    examples = [Example(learner.make_doc(doc.text), doc) for doc in docs]
    optimizer = learner.initialize(lambda: examples)
    optimizer.learn_rate = 0.1
    for _ in range(20):
        learner.update(examples, sgd=optimizer)
    assert {d.text for d in docs if learner(d.text).cats["SELECTED"] > 0.5} == drawn_on


def test_an_extract_that_fits_is_not_marked_as_cut():
    extract = align(nlp("It is."), nlp("It is.")).extract()
    assert (extract.text, extract.cut) == ("It is.", False)
