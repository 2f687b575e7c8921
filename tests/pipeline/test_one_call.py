import gc
import warnings
import weakref
from pathlib import Path

import pytest
import spacy

from spacy_rvsum import summarize
from spacy_rvsum.errors import InputError
from spacy_rvsum.limits import MAX_CHARACTERS
from spacy_rvsum.pipeline import engine
from spacy_rvsum.pipeline.loading import load_pipeline

EXAMPLES = Path(__file__).parents[2] / "examples"
ENGLISH = (EXAMPLES / "article.txt").read_text()
FRENCH = (EXAMPLES / "article-fr.txt").read_text()


@pytest.mark.parametrize("settings", [{}, {"method": "mmr", "n": 2}, {"max_sentences": 2}])
def test_it_equals_a_pipeline_built_by_hand(settings):
    nlp = spacy.blank("en")
    nlp.add_pipe("vocab_reducer", config={k: v for k, v in settings.items() if k == "n"})
    nlp.add_pipe("extractive_summarizer", config={k: v for k, v in settings.items() if k != "n"})
    assert summarize(ENGLISH, **settings) == nlp(ENGLISH)._.summary


def test_several_texts_give_one_summary():
    texts = (text for text in ["Rain fell all day.", "", "The match was put off."])
    assert summarize(texts).documents == [0, 2]
    assert summarize([]).text == summarize("").text == ""


def test_the_language_is_detected():
    with warnings.catch_warnings(action="error", category=UserWarning):
        assert summarize(FRENCH) == summarize(FRENCH, lang="fr-CA")
        assert summarize(FRENCH).docs[0].lang_ == "fr"
        summarize(FRENCH, lang="xx")


def test_a_language_that_disagrees_with_the_text_is_reported():
    with pytest.warns(UserWarning, match="seems to be in 'fr', but was read as 'en'"):
        summarize(FRENCH, lang="en")
    with pytest.warns(UserWarning, match="Some of the texts"):
        summarize([ENGLISH, FRENCH])


@pytest.mark.parametrize(
    "first, second",
    [
        ("今日は雨が降りました。", "試合は来週に延期されます。"),
        ("오늘은 비가 왔다.", " 경기는 연기되었다."),
    ],
)
def test_languages_whose_tokenizer_needs_another_package_still_work(first, second):
    summary = summarize(first + second, method="lead", max_sentences=1)
    assert summary.text == summary[0].text == first


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"texts": None}, "takes a string"),
        ({"texts": b"bytes"}, "takes a string"),
        ({"texts": {"a": "Text."}}, "takes a string"),
        ({"texts": ["Text.", 3]}, "takes a string"),
        ({"texts": "Text.", "words": 3}, "max_words"),
        ({"texts": "Text.", "vectors": object()}, "plain data or a path"),
        ({"texts": "Text.", "lang": "french"}, "no language 'french'"),
        ({"texts": "Text.", "unit": "predarg"}, "parser"),
        ({"texts": "", "max_words": 0}, "1 or more"),
        ({"texts": "a" * (MAX_CHARACTERS + 1)}, "10,000,000 characters"),
    ],
)
def test_mistakes_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        summarize(**arguments)


@pytest.mark.parametrize("unit", ["a", "!", "(a", "word "])
def test_a_megabyte_with_no_space_or_no_stop(unit):
    summary = summarize(unit * (1_100_000 // len(unit)), max_chars=200)
    assert len(summary.text) <= 200
    assert bool(summary.text) == (unit != "!")


def test_a_grown_vocabulary_is_dropped_and_old_summaries_stay_valid(monkeypatch):
    monkeypatch.setattr(engine, "_MOST_NEW_STRINGS", 100)
    settings = {"method": "lead", "n": 3}
    kept = summarize(ENGLISH, **settings)
    expected = [span.text for span in kept]
    sizes = []
    for round_ in range(6):
        summary = summarize(" ".join(f"word{round_}x{i}" for i in range(200)), **settings)
        sizes.append(len(summary.docs[0].vocab.strings))
    old = weakref.ref(engine._pipeline(engine.make_setup(None, "en", settings)).nlp)
    assert summarize(ENGLISH, **settings) == kept
    gc.collect()
    assert old() is None
    assert max(sizes) < min(sizes) + 100
    assert [span.text for span in kept] == expected


def test_a_saved_pipeline_takes_new_settings_under_its_own_names(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("extractive_summarizer", name="mine", config={"method": "lead", "max_words": 5})
    nlp.to_disk(tmp_path)
    loaded = load_pipeline(str(tmp_path), settings={"max_sentences": 2})
    assert loaded.pipe_names == ["vocab_reducer", "mine"]
    assert loaded(ENGLISH)._.summary.text == summarize(ENGLISH, method="lead", max_sentences=2).text
