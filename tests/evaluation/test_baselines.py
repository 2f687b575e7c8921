import pytest

from spacy_rvsum.evaluation.baselines import first_words, lead, oracle
from spacy_rvsum.evaluation.results import evaluate
from spacy_rvsum.training.corpus import Record, read_corpora


def test_texts_are_cut_at_exactly_the_budget():
    assert first_words(["a  b\nc", "", "d e f", "g"], 5) == "a b c\nd e"
    assert first_words(["a b"], 5) == "a b"


def test_the_oracle_covers_the_reference_and_earns_nothing_by_repeats():
    text = "Cats nap often. The dam broke. The dam broke today. Farms were flooded."
    record = Record("1", "en", [text], ["The dam broke and farms were flooded."], 6)
    assert oracle(record) == "The dam broke.\nFarms were flooded."


def test_lead_on_english_multiling_has_its_known_score(corpora):
    topics = read_corpora(corpora, "test", max_words=100)["multiling2011-en"]
    results = evaluate({"lead": lead}, {"en": topics})
    scores = [results.mean("lead", measure).value for measure in ("rouge-1", "rouge-2")]
    assert scores == pytest.approx([0.293, 0.098], abs=0.0005)
