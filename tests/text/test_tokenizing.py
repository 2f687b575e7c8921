import random

import spacy

from spacy_rvsum.pipeline.loading import blank_pipeline
from spacy_rvsum.text.tokenizing import tokenize


def test_ordinary_text_gets_spacys_tokens():
    nlp, text = spacy.blank("en"), "Dr. Lee can't come (see https://example.com/a?b=1)."
    assert [token.text for token in tokenize(nlp, text)] == [token.text for token in nlp(text)]


def test_long_runs_keep_the_text_and_never_reach_the_tokenizer(monkeypatch):
    nlp, rng = spacy.blank("en"), random.Random(0)
    seen = []
    monkeypatch.setattr(nlp, "make_doc", lambda text: seen.append(text) or nlp.tokenizer(text))
    parts = ["!" * 300, "a" * 250, "'s" * 150, "Don't.", " ", "  ", "\n", "\xa0", "é"]
    for _ in range(200):
        text = "".join(rng.choices(parts, k=rng.randrange(8)))
        assert tokenize(nlp, text).text == text
    assert max(len(run) for text in seen for run in text.split()) < 200


def test_a_lone_surrogate_keeps_its_place():
    assert tokenize(spacy.blank("en"), "a \ud83d b").text == "a \ufffd b"


def test_the_quicker_english_tokenizer_gives_spacys_own_tokens():
    text = 'I cannot (dont) say: Dr. Lee\'s "gonna" 5km, e.g. U.S.-made wed.Next and/or camelCase.'
    quick, plain = blank_pipeline("en")(text), spacy.blank("en")(text)
    assert [(t.text, t.norm_) for t in quick] == [(t.text, t.norm_) for t in plain]
