import textwrap

import pytest
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_rvsum.text.units import find_units


@Language.component("test_split_at_semicolons")
def split_at_semicolons(doc):
    for token in doc[1:]:
        token.is_sent_start = doc[token.i - 1].text == ";"
    return doc


def texts(doc, **options):
    return [unit.text for unit in find_units(doc, **options)]


def test_a_users_boundaries_replace_the_rules():
    nlp = spacy.blank("en")
    nlp.add_pipe("test_split_at_semicolons")
    assert texts(nlp("Tides rise; tides fall. Boats wait.")) == [
        "Tides rise;",
        "tides fall. Boats wait.",
    ]


def test_a_users_boundaries_hold_before_a_parser(load_model):
    nlp = load_model("en_core_web_sm")
    nlp.add_pipe("test_split_at_semicolons", before="parser")
    doc = nlp("Tides rise; tides fall. Boats wait.")
    assert texts(doc, nlp=nlp) == ["Tides rise;", "tides fall. Boats wait."]


def test_rules_fill_in_where_tokens_are_unmarked():
    nlp = spacy.blank("en")
    doc = Doc.from_docs([nlp("Tides rise. Tides fall"), nlp("boats wait. Gulls cry.")])
    doc[5].is_sent_start = True
    assert texts(doc) == ["Tides rise.", "Tides fall", "boats wait.", "Gulls cry."]


@pytest.mark.parametrize(
    ("marks", "text", "expected"),
    [
        (["|"], "Tides rise | Tides fall. Boats wait", ["Tides rise |", "Tides fall. Boats wait"]),
        (None, "See Fig. 2 here. It is new.", ["See Fig. 2 here.", "It is new."]),
        (None, 'He left. "Why?" I ask.', ["He left.", '"Why?"', "I ask."]),
        (None, "Tides rise and\n\nboats wait.", ["Tides rise and", "boats wait."]),
        (None, "\ufeffCafe\u0301s\r\nshut. We left.", ["Cafés shut.", "We left."]),
    ],
)
def test_the_sentencizer_is_honoured(marks, text, expected):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer", config={"punct_chars": marks})
    assert texts(nlp(text), nlp=nlp) == expected


def test_a_parser_neither_splits_nor_joins_punctuated_prose(load_model):
    nlp = load_model("en_core_web_sm")
    sentences = ["The pier closed - Nobody knew why: It was new.", "Dr. Lee left.", "So did I."]
    for width in (30, 40, 80):
        assert texts(nlp(textwrap.fill(" ".join(sentences), width)), nlp=nlp) == sentences


def test_a_parser_divides_text_with_no_punctuation():
    words = ["tides", "rise", "boats", "wait"]
    doc = Doc(spacy.blank("en").vocab, words, heads=[1, 1, 3, 3], deps=["nsubj", "ROOT"] * 2)
    assert texts(doc) == ["tides rise", "boats wait"]
