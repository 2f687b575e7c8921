from functools import cache

import pytest
import spacy
from spacy.tokenizer import Tokenizer

from spacy_rvsum.text.units import find_units


@cache
def blank(lang):
    """French takes seconds to build a tokenizer, whose rules play no part here."""
    if lang != "fr":
        return spacy.blank(lang)
    return spacy.util.get_lang_class(lang)(create_tokenizer=lambda nlp: Tokenizer(nlp.vocab))


@pytest.fixture
def units():
    return lambda text, lang="en": find_units(blank(lang)(text))


@pytest.fixture
def statements(units):
    """The texts of the units that a summary may hold."""
    return lambda text, lang="en": [unit.text for unit in units(text, lang) if unit.is_statement]
