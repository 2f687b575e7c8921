import unicodedata
from importlib import import_module
from pathlib import Path

import pytest

from spacy_rvsum.text.detection import detect_language

EXAMPLES = Path(__file__).parents[2] / "examples"
ENGLISH = (EXAMPLES / "article.txt").read_text()
FRENCH = (EXAMPLES / "article-fr.txt").read_text()


@pytest.mark.parametrize("lang", "ar bg da de el es fi he hi it ja ko nl pl pt ru sv uk zh".split())
def test_spacys_example_sentences(lang):
    assert detect_language(" ".join(import_module(f"spacy.lang.{lang}.examples").sentences)) == lang


@pytest.mark.parametrize("form", [str, str.upper, lambda text: unicodedata.normalize("NFD", text)])
@pytest.mark.parametrize("assumed", ["en", "fr", "ru"])
def test_a_clear_text_overrules_what_is_assumed(form, assumed):
    assert detect_language(form(ENGLISH), assumed) == "en"
    assert detect_language(form(FRENCH), assumed) == "fr"


@pytest.mark.parametrize("text", ["", "?!", "12 34", "Los Angeles, La Paz", "Barrier vote delayed"])
def test_with_no_clear_sign_the_assumption_holds(text):
    assert detect_language(text) == "en"
    assert detect_language(text, "de") == "de"


def test_a_foreign_abstract_does_not_decide():
    assert detect_language(ENGLISH[:600] + FRENCH * 4) == "fr"
    assert detect_language(FRENCH[:600] + ENGLISH * 3) == "en"
