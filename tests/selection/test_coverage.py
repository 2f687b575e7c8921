from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import spacy

from spacy_rvsum import summarize
from spacy_rvsum.selection import Task
from spacy_rvsum.selection.budget import Budget
from spacy_rvsum.selection.coverage import wording
from spacy_rvsum.selection.coverage.features import find_features
from spacy_rvsum.selection.coverage.grams import find_grams
from spacy_rvsum.selection.coverage.loss import poisson_loss
from spacy_rvsum.selection.coverage.network import make_network
from spacy_rvsum.selection.coverage.shapes import judge_shapes
from spacy_rvsum.selection.coverage.weights import BUNDLED, bundled_weights, save_weights
from spacy_rvsum.text.terms import find_terms
from spacy_rvsum.text.units import find_units

ARTICLE = (Path(__file__).parents[2] / "examples" / "article.txt").read_text(encoding="utf-8")


def make_task(text, lang="en"):
    units = find_units(spacy.blank(lang)(text))
    terms = find_terms([unit.words for unit in units], lang)
    return Task(units, np.zeros(len(units), dtype=int), terms, lang, Budget())


def test_grams_are_the_unigrams_and_bigrams_inside_each_passage():
    passages = ["red boats pass red boats", "boats", "pass red"]
    terms = find_terms(passages, "en")
    grams = find_grams(terms)
    found = {
        (terms.words[left],) if g < grams.unigrams else (terms.words[left], terms.words[right]): n
        for g, (left, right, n) in enumerate(
            zip(grams.left, grams.right, grams.counts, strict=True)
        )
    }
    words = [passage.split() for passage in passages]
    assert found == Counter(gram for each in words for gram in [*zip(each), *pairwise(each)])
    assert len(set(grams.keys)) == len(found)


def test_the_gradient_matches_finite_differences():
    features = find_features(make_task(ARTICLE))
    reference = find_terms(["Port Ellery will build a tidal barrier against floods"], "en")
    model = make_network(bundled_weights())

    def loss():
        return poisson_loss(model.predict(features), features.grams, reference, 1)

    model.begin_update(features)[1](loss()[1])
    for name in model.param_names:
        weights, gradient = model.get_param(name), model.get_grad(name)
        step = 0.003 * gradient / np.linalg.norm(gradient)
        weights += step
        above = loss()[0]
        weights -= 2 * step
        below = loss()[0]
        weights += step
        assert (above - below) / 0.006 == pytest.approx(np.linalg.norm(gradient), rel=0.03), name


def test_the_weights_file_is_small_and_holds_the_weights_exactly(tmp_path):
    assert BUNDLED.stat().st_size <= 2_000_000
    save_weights(make_network(bundled_weights()), tmp_path / "again.npz")
    with np.load(BUNDLED) as bundled, np.load(tmp_path / "again.npz") as again:
        assert all(np.array_equal(bundled[name], again[name]) for name in bundled)


def test_a_news_summary_opens_with_the_news():
    summary = summarize(ARTICLE, max_words=60)
    assert summary.text.startswith("The city council of Port Ellery voted on Tuesday")
    assert "barrier" in summary.terms[0]
    assert len(summary.candidates) > len(summary)
    assert all(0 <= score <= 1 for _, score in summary.candidates)


def test_a_sentence_that_leans_back_comes_only_with_its_antecedent():
    leaning = ("It also warned", "They fear", "Her family", "He had proposed", "She said")
    for words in range(30, 300, 15):
        summary = summarize(ARTICLE, max_words=words)
        ends = {span.end for span in summary}
        assert all(span.start in ends for span in summary if span.text.startswith(leaning))


@pytest.mark.parametrize(
    ("lang", "sentence", "leans"),
    [
        ("en", "This left the pier unusable.", True),
        ("en", "In 1998, she moved to the coast.", True),
        ("en", "However, the regatta was cancelled.", True),
        ("en", '"The race was fair," she said.', True),
        ("en", "This paper describes the regatta.", False),
        ("en", "It is hard to row upstream.", False),
        ("en", "Italy hosted the regatta in 1998.", False),
        ("en", "In 1998, Vera Holt moved to the coast.", False),
        ("fr", "Elle a gagné la finale.", True),
        ("fr", "Il faut gagner la finale.", False),
    ],
)
def test_what_leans_back(lang, sentence, leans):
    units = make_task(f"Vera Holt won a heat. {sentence}", lang).units
    assert (wording.judge_wording(units, 1, lang).alone == wording.LEANS_BACK) == leans


def test_every_part_of_a_long_quotation_is_half_a_quotation():
    text = 'Holt said: "We won the heat. We rowed well. We are tired." The final is on Sunday.'
    task = make_task(text + " Tickets for the final went on sale at the boathouse this morning.")
    assert list(judge_shapes(task, find_features(task)) < 0.5) == [True] * 3 + [False] * 2


def test_two_reports_of_one_fact_are_quoted_once():
    first = "A fire destroyed the grain warehouse in Oakum on Monday. Nobody was hurt in the town."
    second = "On Monday a large fire destroyed the grain warehouse in Oakum. Repairs start in May."
    summary = summarize([first, second])
    assert summary.text.count("destroyed") == 1
    assert set(summary.documents) == {0, 1}


@pytest.mark.parametrize("method", ["coverage", "base", "mmr", "sasi", "textrank", "lead"])
def test_a_query_finds_its_synonyms(method):
    text = ARTICLE + "\nA physician will visit the building site every week to treat injuries."
    assert "physician" not in summarize(text, method=method, max_words=40).text
    assert "physician" in summarize(text, method=method, max_words=40, query="doctor").text


def test_a_query_that_matches_nothing_changes_nothing():
    with pytest.warns(UserWarning, match="No sentence matches"):
        assert summarize(ARTICLE, query="zeppelin") == summarize(ARTICLE)


@pytest.mark.parametrize(
    ("item", "is_fragment"),
    [
        ("The number of boats at each of the outer islands in the last year.", True),
        ("The number of boats that call at the outer islands has doubled in the last year.", False),
        ("Photo of the harbor at dusk.", True),
        ("Prices rose in May.", False),
    ],
)
def test_an_item_with_no_verb_is_a_fragment(item, is_fragment):
    units = make_task(f"The report is due in June.\n\n- {item}\n- Fares will rise.").units
    assert (wording.judge_wording(units, 1, "en").anywhere < 1) == is_fragment


def test_a_run_in_heading_is_no_part_of_its_sentence():
    text = "(a) In General.--The harbor master shall keep a log.\n\n(b) Fees.--\n\n(1) Boats pay."
    assert summarize(text).text == "The harbor master shall keep a log. Boats pay."


@pytest.mark.parametrize("method", ["coverage", "textrank"])
def test_a_querys_only_match_is_never_lost(method):
    text = ARTICLE + "It opened in 1961.\n\n## Hiring\n\nFourteen welders have applied so far."

    def answer(query, **budget):
        return summarize(text, method=method, query=query, **budget).text

    assert answer("1961", max_sentences=1) == "It opened in 1961."
    assert answer("hiring", max_sentences=1) == "Fourteen welders have applied so far."
    assert answer("hospital", max_words=8) == "The worst storm, two winters ago, pushed seawater…"


def test_a_text_may_open_with_a_name_in_lower_case():
    opening = "tidelog is a small library for reading tide gauges."
    text = f"{opening}\n\nCall the reader once for each gauge. Results are cached for an hour."
    assert summarize(text, max_sentences=1).text == opening


def test_chinese_sentences_are_joined_with_no_space():
    text = "港口今天重新开放。渔船在中午之前全部返回。"
    assert summarize(text, lang="zh").text == text


def test_a_content_word_is_not_lost_to_a_stop_word_of_its_group():
    text = "We call at noon. We call at dusk. Fares rose in May. Calls tripled over the winter."
    summary = summarize(text, query="calls", max_sentences=1)
    assert (summary.text, summary.missed_query) == ("Calls tripled over the winter.", False)
