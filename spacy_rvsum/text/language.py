"""The little that the text layer knows about a language, most of it from spaCy's own data."""

import re
from dataclasses import dataclass
from functools import cache

from spacy.util import get_lang_class

from .words import split_words

_TITLES = (
    "Mr Mrs Ms Messrs Dr Drs Prof Mt Gen Lt Col Maj Capt Cmdr Adm Sgt Cpl Pvt Rev Hon Gov Sen Rep "
    "Pres Supt Det Insp Mme Mmes Mlle Pr Mgr Ste Sra Srta Ing"
)
_CONNECTIVES = "e.g i.e cf viz vs approx incl esp mr mrs dr prof"
_LEADING_BY_LANGUAGE = {
    "fr": "M MM Me p.ex c.-à-d",
    "es": "Sr",
    "pt": "Sr",
    "de": "Hr Fr bzw ca z.B d.h vgl",
    "cs": "např tzv tj mj sv",
    "el": "κ Δρ π.χ",
    "hi": "डॉ डा प्रो",
}
# These close a sentence as often as not.
_AMBIGUOUS = "etc al inc ltd co corp jr sr st bros dept govt univ ave blvd ft eds av apr resp cit"
# These are ordinary words too, unless a number or a label such as "S1" or "IV" follows.
_BEFORE_NUMBER = (
    "no nos art sec sect pp ref refs para ch chap op ver fig figs eq eqs eqn tab vol ca ed ex pub "
    "stat"
)
_WRITE_ORDINALS_WITH_STOP = "cs da de et fi hr hu is lb lv nb nn pl sk sl sr tr"
_CONTRACTED = "don didn doesn isn wasn aren weren hasn couldn wouldn"


@dataclass(frozen=True)
class LanguageData:
    """Abbreviations are listed without their last stop.

    leading_abbreviations: these lead into what follows, so their stop never ends a sentence.
    abbreviations: their stop ends a sentence only before an opener.
    """

    code: str
    stop_words: frozenset[str]
    leading_abbreviations: frozenset[str]
    abbreviations: frozenset[str]
    number_abbreviations: frozenset[str]
    has_dotted_ordinals: bool

    def is_opener(self, word: str) -> bool:
        """Whether `word` can only have its capital because it starts a sentence."""
        return word.istitle() and word.lower() in self.stop_words


def language_code(lang: str) -> str:
    """Both "fr-CA" and "FR" are "fr"."""
    return re.split("[-_]", lang.lower())[0]


@cache
def language_data(code: str) -> LanguageData:
    defaults = get_lang_class(code).Defaults
    # Some lists hold whole phrases, whose words are not all stop words on their own.
    entries = [entry for entry in defaults.stop_words if not re.search(r"[\s_\u200c-]", entry)]
    entries.append(_CONTRACTED if code == "en" else "")
    stop_words = frozenset(split_words(" ".join(entries).lower()))
    listed = [
        entry[:-1]
        for entry in defaults.tokenizer_exceptions or ()
        if entry[-1] == "." and entry[0].isalpha()
    ]
    leading = f"{_TITLES} {_CONNECTIVES} {_LEADING_BY_LANGUAGE.get(code, '')}"
    return LanguageData(
        code=code,
        stop_words=stop_words,
        leading_abbreviations=_spellings(leading),
        abbreviations=_spellings(_AMBIGUOUS).union(listed, map(str.upper, listed)),
        number_abbreviations=_spellings(_BEFORE_NUMBER),
        has_dotted_ordinals=code in _WRITE_ORDINALS_WITH_STOP.split(),
    )


def _spellings(words: str) -> frozenset[str]:
    """As they stand, at a sentence's start and in a text all in capitals."""
    return frozenset(
        form for word in words.split() for form in (word, word.capitalize(), word.upper())
    )
