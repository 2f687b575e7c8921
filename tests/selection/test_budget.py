import random
from pathlib import Path

import pytest
import spacy

ARTICLE = (Path(__file__).parents[2] / "examples" / "article.txt").read_text(encoding="utf-8")
METHODS = ["coverage", "base", "mmr", "sasi", "textrank", "lead"]


@pytest.fixture(scope="module", params=METHODS)
def summarize(request):
    nlp = spacy.blank("en")
    pipe = nlp.add_pipe("extractive_summarizer", config={"method": request.param})
    return lambda text, **budget: pipe.summarize(nlp.make_doc(text), **budget)


def test_the_default_is_a_well_filled_hundred_words(summarize):
    assert 85 <= len(summarize(ARTICLE).text.split()) <= 100


@pytest.mark.parametrize("count", [1, 2, 5, 17, 26])
def test_n_sentences_gives_n(summarize, count):
    assert len(summarize(ARTICLE, max_sentences=count)) == count


def test_a_budget_that_holds_the_whole_text_gives_all_of_it(summarize):
    body = ARTICLE.split("\n\n", 1)[1]
    assert summarize(ARTICLE, ratio=1.0).text.split() == body.split()


def test_every_limit_holds_on_random_texts(summarize):
    rng = random.Random(0)
    words = ARTICLE.split()
    for _ in range(60):
        start = rng.randrange(len(words) - 1)
        text = " ".join(words[start : start + rng.randint(2, 300)])
        limits = {
            "max_words": rng.randint(1, 120),
            "max_sentences": rng.randint(1, 6),
            "max_chars": rng.randint(1, 600),
            "ratio": rng.uniform(0.01, 1),
        }
        budget = dict(rng.sample(sorted(limits.items()), rng.randint(1, 3)))
        summary = summarize(text, **budget)
        size = len(summary.text.split())
        assert 1 <= size <= budget.get("max_words", size)
        assert size <= max(1, budget.get("ratio", 1) * len(text.split()))
        assert len(summary.text) <= budget.get("max_chars", len(text))
        assert len(summary) <= budget.get("max_sentences", len(summary))
        starts = [span.start for span in summary]
        assert starts == sorted(set(starts))


def test_the_best_sentence_is_cut_where_none_fits(summarize):
    summary = summarize("The ferry to the outer islands leaves at noon on Fridays.", max_words=4)
    assert (summary.text, summary.cut) == ("The ferry to the…", True)
    assert summary.sentences[0].text == "The ferry to the"


@pytest.mark.parametrize("text", ["", " \n\n ", "... !"])
def test_text_with_no_words_gives_an_empty_summary(summarize, text):
    summary = summarize(text)
    assert (summary.text, summary.sentences, summary.scores) == ("", [], [])


@pytest.mark.parametrize("text", ["Rain", "7", "It is so.", "the", "😀 ok"])
def test_the_shortest_texts_are_their_own_summaries(summarize, text):
    assert summarize(text).text == text


def test_no_sentence_appears_twice(summarize):
    text = "The pump failed again today. " * 5 + "A new one arrives on Monday."
    summary = summarize(text, max_sentences=3)
    assert summary.text == "The pump failed again today. A new one arrives on Monday."


def test_a_large_budget_on_a_long_text_is_filled(summarize):
    rng = random.Random(1)
    words = [word for word in ARTICLE.split() if word.isalpha() and word.islower()]
    text = " ".join(f"Crews {' '.join(rng.sample(words, rng.randint(9, 24)))}." for _ in range(400))
    assert 0.48 < len(summarize(text, ratio=0.5).text.split()) / len(text.split()) <= 0.5


def test_a_cut_span_reaches_past_markup(summarize):
    text = "See [the timetable](https://example.org/ferries) for sailings to the outer islands."
    summary = summarize(text, max_words=5)
    assert summary.text == "See the timetable for sailings…"
    assert summary.sentences[0].text.endswith(") for sailings")
