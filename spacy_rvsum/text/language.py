"""The little that the text layer knows about a language, taken from spaCy's own data."""

from dataclasses import dataclass
from functools import cache

from spacy.util import get_lang_class

from .words import split_words

# These lead into what follows, so their stop never ends a sentence.
_LEADING = (
    "mr mrs ms messrs dr drs prof st mt gen lt col maj capt cmdr adm sgt cpl pvt rev hon gov sen "
    "rep pres supt det insp e.g i.e cf viz vs fig figs eq eqs eqn tab vol pp ch sect approx ca "
    "mme mmes mlle mm pr mgr ste sra srta"
)
# These are also ordinary words, or close a sentence as often as not.
_AMBIGUOUS = "etc al inc ltd co corp jr sr bros dept univ ave blvd ft ed eds av apr resp cit"
_BEFORE_NUMBER = "no nos art sec p ref refs para chap op ver"


@dataclass(frozen=True)
class LanguageData:
    code: str
    stop_words: frozenset[str]
    leading_abbreviations: frozenset[str]
    abbreviations: frozenset[str]
    number_abbreviations: frozenset[str]


@cache
def language_data(code: str) -> LanguageData:
    defaults = get_lang_class(code).Defaults
    stop_words = {word for entry in defaults.stop_words for word in split_words(entry.lower())}
    if code == "en":
        stop_words |= set(split_words("don didn doesn isn wasn aren weren hasn couldn wouldn"))
    listed = {
        entry[:-1]
        for entry in defaults.tokenizer_exceptions or ()
        if entry.endswith(".") and entry[0].isalpha()
    }
    return LanguageData(
        code=code,
        stop_words=frozenset(stop_words),
        leading_abbreviations=frozenset(_LEADING.split()),
        abbreviations=frozenset(
            {*listed, *(entry.upper() for entry in listed)}
            | {form(word) for word in _AMBIGUOUS.split() for form in (str, str.title, str.upper)}
        ),
        number_abbreviations=frozenset(_BEFORE_NUMBER.split()),
    )
