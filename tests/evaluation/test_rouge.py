import pickle
import random
import unicodedata
from dataclasses import astuple

import pytest
import spacy

from spacy_rvsum import Score, rouge
from spacy_rvsum.errors import InputError
from spacy_rvsum.evaluation.scoring import score_summary
from spacy_rvsum.evaluation.tokens import get_tokenizer
from spacy_rvsum.records import read_rows
from spacy_rvsum.training.corpus import read_corpora


def test_counts_are_clipped_and_pooled_over_references():
    scores = rouge("the cat the cat", ["the cat sat", "a cat"])
    assert astuple(scores["rouge-1"]) == pytest.approx((3 / 5, 3 / 8, 6 / 13))
    assert astuple(scores["rouge-2"]) == pytest.approx((1 / 3, 1 / 6, 2 / 9))


def test_su4_skips_at_most_four_words_and_leaves_out_the_last_unigram():
    assert rouge("a 1 2 3 4 b", "a b")["rouge-su4"].recall == 1
    assert rouge("a 1 2 3 4 5 b", "a b")["rouge-su4"].recall == 1 / 2
    assert rouge("b c", "a b")["rouge-su4"].recall == 0


def test_rouge_l_unites_the_subsequences_of_the_summarys_lines():
    assert rouge("c d\na b", "a b c d")["rouge-l"].recall == 1
    assert rouge("c d a b", "a b c d")["rouge-l"].recall == 1 / 2


def test_systems_score_alike_however_they_break_their_lines():
    reference = ["Rain fell. Roads closed."]
    for text in ("Roads closed. Rain fell.", "Roads\nclosed.\n\nRain fell."):
        assert score_summary(text, reference, "en")["rouge-l"].f == 1


def test_agrees_with_rouge_score_on_random_texts():
    rouge_scorer = pytest.importorskip("rouge_score.rouge_scorer")
    peer = rouge_scorer.RougeScorer(["rouge1", "rouge2", "rougeL"])
    rng = random.Random(0)
    for _ in range(300):
        summary, reference = (" ".join(rng.choices("abcdef", k=rng.randrange(90))) for _ in "12")
        ours = rouge(summary, reference, measures=["rouge-1", "rouge-2", "rouge-l"])
        for score, theirs in zip(
            ours.values(), peer.score(reference, summary).values(), strict=True
        ):
            assert astuple(score) == pytest.approx(
                (theirs.recall, theirs.precision, theirs.fmeasure)
            )


def test_gives_the_official_scores_of_multiling_2011(corpora):
    topics = read_corpora(corpora, "test")
    rows = [row.fields for row in read_rows(corpora / "rouge" / "multiling2011-official.jsonl.gz")]
    assert len(rows) == 190
    for row in rows:
        (topic,) = (r for r in topics[f"multiling2011-{row['lang']}"] if r.id == row["topic"])
        scores = rouge(row["summary"], topic.references, stem=False, tokens="perl")
        for measure in ("rouge-1", "rouge-2", "rouge-su4"):
            assert vars(scores[measure]) == pytest.approx(row[measure], abs=0.00003)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("L’été_2011, déjà!", ["l", "été", "2011", "déjà"]),
        (unicodedata.normalize("NFD", "Élève"), ["élève"]),
        ("हिन्दी भाषा।", ["हिन्दी", "भाषा"]),
        ("ΟΔΌΣ οδός", ["οδόσ", "οδόσ"]),
        ("東京でAI", ["東", "京", "で", "ai"]),
        ("ﬁne co\u00adoperation ❤️", ["fine", "cooperation"]),
    ],
)
def test_unicode_words(text, words):
    assert get_tokenizer("xx")(text) == words


def test_perl_words_break_at_every_other_character():
    assert get_tokenizer("en", False, "perl")("Déjà well-known") == ["d", "j", "well", "known"]


@pytest.mark.parametrize(
    ("lang", "first", "second"),
    [
        ("en", "connected", "connections"),
        ("fr-CA", "chevaux", "cheval"),
        ("el", "δρόμος", "δρόμου"),
        ("hi", "लड़का", "लड़कों"),
    ],
)
def test_stems_follow_the_language(lang, first, second):
    assert rouge(first, second, lang=lang)["rouge-1"].f == 1
    assert rouge(first, second, lang=lang, stem=False)["rouge-1"].f == 0


@pytest.mark.parametrize(("summary", "reference"), [("", "a b"), ("a b", ""), ("", ""), ("?", "?")])
def test_empty_text_scores_zero(summary, reference):
    assert set(rouge(summary, [reference]).values()) == {Score(0, 0, 0)}


def test_the_signature_tells_settings_apart_and_survives_pickle():
    settings = [{}, {"stem": False}, {"tokens": "perl"}, {"lang": "fr"}]
    results = [pickle.loads(pickle.dumps(rouge("a", "a", **each))) for each in settings]
    assert len({result.signature for result in results}) == 4


def test_docs_and_spans_are_read_by_their_text():
    doc = spacy.blank("en")("Rain fell all day")
    assert rouge(doc[:2], doc) == rouge(doc[:2], [doc]) == rouge("Rain fell", doc.text)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"references": []}, "at least one reference"),
        ({"references": None}, "got NoneType"),
        ({"summary": ["a"]}, "got list"),
        ({"tokens": "ascii"}, "'unicode', 'perl'"),
        ({"measures": ["rouge-3"]}, "'rouge-3'"),
    ],
)
def test_mistakes_are_explained(arguments, message):
    with pytest.raises(InputError, match=message):
        rouge(**{"summary": "a", "references": ["a"], **arguments})
