"""The libraries that we compare with, each at its best: stems and stop words on.

`PEERS[name](lang)` loads a peer, and gives a function from raw text to its sentences, best first.
It gives None where the peer has no support for the language. Needs the `peers` extra, and for
pytextrank the spaCy pipelines in PARSERS.
"""

from collections.abc import Callable
from functools import partial

import nltk
import pytextrank  # noqa: F401 (registers the "textrank" factory)
import spacy
import summa.summarizer
from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer
from sumy.nlp.stemmers import Stemmer
from sumy.nlp.tokenizers import Tokenizer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.luhn import LuhnSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

from spacy_rvsum.evaluation.tokens import get_tokenizer

Ranker = Callable[[str], list[str]]

LIBRARIES = ("sumy", "summa", "pytextrank", "nltk", "spacy")
PARSERS = {"en": "en_core_web_sm", "fr": "fr_core_news_md"}
LANGUAGE_NAMES = {
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "it": "italian",
    "pt": "portuguese",
    "sv": "swedish",
}


class SumyTokenizer:
    """sumy's splitters, with spaCy's abbreviations in place of Punkt's downloaded tables."""

    def __init__(self, lang: str) -> None:
        self.language = LANGUAGE_NAMES.get(lang, lang)
        exceptions = spacy.util.get_lang_class(lang).Defaults.tokenizer_exceptions
        abbreviations = {word[:-1].lower() for word in exceptions if word.endswith(".")}
        abbreviations.update(Tokenizer.LANGUAGE_EXTRA_ABREVS.get(self.language, []))
        parameters = PunktParameters()
        parameters.abbrev_types = abbreviations
        self.punkt = PunktSentenceTokenizer(parameters)
        if lang not in LANGUAGE_NAMES:  # sumy's word pattern drops words with combining marks
            self.to_words = get_tokenizer(lang, stem=False)

    def to_sentences(self, paragraph: str) -> list[str]:
        pieces = paragraph.replace("।", "।\n").splitlines()  # Hindi's full stop
        return [sentence.strip() for piece in pieces for sentence in self.punkt.tokenize(piece)]

    def to_words(self, sentence: str) -> list[str]:
        return list(filter(Tokenizer._is_word, nltk.word_tokenize(sentence, preserve_line=True)))


def load_sumy(summarizer_class: type, lang: str) -> Ranker:
    tokenizer = SumyTokenizer(lang)
    if lang in LANGUAGE_NAMES:
        summarizer = summarizer_class(Stemmer(LANGUAGE_NAMES[lang]))
        summarizer.stop_words = get_stop_words(LANGUAGE_NAMES[lang])
    else:
        summarizer = summarizer_class(get_tokenizer(lang).stem or str)
        summarizer.stop_words = spacy.util.get_lang_class(lang).Defaults.stop_words

    def rank(text: str) -> list[str]:
        ranked: list[str] = []

        def keep_ranking(best_first: list) -> list:
            ranked.extend(str(info.sentence) for info in best_first)
            return []

        summarizer(PlaintextParser.from_string(text, tokenizer).document, keep_ranking)
        return ranked

    return rank


def load_summa(lang: str) -> Ranker | None:
    def rank(text: str) -> list[str]:
        scored = summa.summarizer.summarize(text, 1.0, language=LANGUAGE_NAMES[lang], scores=True)
        return [sentence for sentence, _ in sorted(scored, key=lambda pair: -pair[1])]

    return rank if lang in LANGUAGE_NAMES else None


def load_pytextrank(lang: str) -> Ranker | None:
    if lang not in PARSERS:
        return None
    nlp = spacy.load(PARSERS[lang])
    nlp.add_pipe("textrank")

    def rank(text: str) -> list[str]:
        return [str(span) for span in nlp(text)._.textrank.summary(limit_sentences=len(text))]

    return rank


PEERS: dict[str, Callable[[str], Ranker | None]] = {
    "sumy LexRank": partial(load_sumy, LexRankSummarizer),
    "sumy TextRank": partial(load_sumy, TextRankSummarizer),
    "sumy LSA": partial(load_sumy, LsaSummarizer),
    "sumy Luhn": partial(load_sumy, LuhnSummarizer),
    "summa": load_summa,
    "pytextrank": load_pytextrank,
}
