import pytest
import spacy

from spacy_rvsum.text import hints
from spacy_rvsum.training.corpus import Record, write_corpus
from spacy_rvsum.training.scorer import score_rouge

ENGLISH = Record("1", "en", ["The dam broke. Cats nap.", "Farms flooded."], ["The dam broke."], 3)
FRENCH = Record("2", "fr", ["Les chevaux courent. Il pleut."], ["Le cheval dort."], 3)


@pytest.fixture
def reader(tmp_path):
    write_corpus([ENGLISH, FRENCH], tmp_path / "a.dev.jsonl")
    write_corpus([ENGLISH], tmp_path / "a.train.jsonl")
    return spacy.registry.readers.get("rvsum.SummaryCorpus.v1")(tmp_path, "dev")


def test_examples_carry_their_record_and_keep_the_answer_from_the_pipeline(reader):
    english, french = reader(spacy.blank("en"))
    assert english.predicted.text == english.reference.text == "\n\n".join(ENGLISH.documents)
    assert english.predicted.user_data == {hints.DOCUMENT_STARTS: [0, 26], hints.MAX_WORDS: 3}
    assert english.reference.user_data[hints.REFERENCES] == ENGLISH.references
    assert (english.predicted.lang_, french.predicted.lang_) == ("en", "fr")


def test_the_scorer_stems_each_example_in_its_own_language(reader):
    nlp = spacy.blank("en")
    summarizer = nlp.add_pipe("extractive_summarizer", config={"method": "lead", "attr": "gist"})
    examples = list(reader(nlp))
    for example in examples:
        summarizer(example.predicted)
    scores = score_rouge(examples, attr="gist")
    assert scores["rouge_1_f"] == pytest.approx((1 + 1 / 3) / 2)
    assert scores["rouge_2_f"] == 1 / 2


def test_without_references_there_is_no_score():
    scorer = spacy.registry.scorers.get("rvsum.rouge_scorer.v1")()
    assert scorer([]) == dict.fromkeys(["rouge_1_f", "rouge_2_f", "rouge_su4_f", "rouge_l_f"])
