"""Which language a text is in, told from its script and from spaCy's stop lists."""

import unicodedata
from collections import Counter, defaultdict
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import spacy

from .words import split_words

_SAMPLE_PLACES = 6
_SAMPLE_CHARACTERS = 300
_ENGLISH = frozenset({"the", "and", "of", "that", "with", "this", "from", "which", "you", "it"})
# By the first word of its letters' Unicode names: a script's languages, the commonest first.
_LANGUAGES_OF_SCRIPT = {
    "ARABIC": "ar fa ur",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "CJK": "zh ja",
    "CYRILLIC": "ru uk bg sr mk ky tt",
    "DEVANAGARI": "hi mr ne sa",
    "ETHIOPIC": "am ti",
    "GREEK": "el grc",
    "GUJARATI": "gu",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KANNADA": "kn",
    "KATAKANA": "ja",
    "MALAYALAM": "ml",
    "SINHALA": "si",
    "TAMIL": "ta",
    "TELUGU": "te",
    "THAI": "th",
    "TIBETAN": "bo",
}
# Their lists mostly repeat those of far commoner languages.
_NEVER_GUESSED = ("grc", "lij", "ms", "sa")
_FEWEST_STOP_WORDS = 3
_LEAST_SHARE = 0.08
_CLEAR_MARGIN = 1.5


def detect_language(text: str, assumed: str = "en") -> str:
    """The code of the language of `text`. It is `assumed` unless another is clearly likelier."""
    words = split_words(unicodedata.normalize("NFC", _sample(text).lower()))
    if assumed == "en" and _is_plainly_english(words):
        return assumed
    written_so = _LANGUAGES_OF_SCRIPT.get(_script("".join(words)), "").split()
    likeliest = _by_stop_words(words, assumed)
    if not written_so or likeliest in written_so:
        return likeliest
    return assumed if assumed in written_so else written_so[0]


def _script(letters: str) -> str:
    if letters.isascii():
        return "LATIN"
    names = (unicodedata.name(letter, "") for letter in letters[:: len(letters) // 200 + 1])
    counts = Counter(name.partition(" ")[0] for name in names)
    del counts["DIGIT"]
    # One of these signs says as much as several letters, and only Japanese has kana.
    for dense in ("CJK", "HANGUL"):
        counts[dense] *= 3
    counts["HIRAGANA"] *= 12
    return counts.most_common(1)[0][0]


def _sample(text: str) -> str:
    """Pieces from all over the text, since an abstract or a quotation may differ from the rest."""
    step = len(text) // _SAMPLE_PLACES
    if step <= _SAMPLE_CHARACTERS:
        return text
    return " ".join(text[i * step : i * step + _SAMPLE_CHARACTERS] for i in range(_SAMPLE_PLACES))


def _is_plainly_english(words: list[str]) -> bool:
    """The usual case, which needs no stop list loaded."""
    found = [word for word in words if word in _ENGLISH]
    return len(found) > _LEAST_SHARE * len(words) and len(set(found)) >= _FEWEST_STOP_WORDS


def _by_stop_words(words: list[str], assumed: str) -> str:
    languages_of = _stop_lists()
    counts = Counter(word for word in words if word in languages_of)
    evidence: dict[str, float] = defaultdict(float)
    for word, count in counts.items():
        # A word says less when it is repeated, a lone letter, or shared by many languages.
        weight = (count / len(languages_of[word])) ** 0.5 * (1 if len(word) > 1 else 0.3)
        for code in languages_of[word]:
            evidence[code] += weight
    best = max(evidence, key=evidence.__getitem__, default=assumed)
    hits = {word: count for word, count in counts.items() if best in languages_of[word]}
    is_clear = (
        sum(len(word) > 1 for word in hits) >= _FEWEST_STOP_WORDS
        and sum(hits.values()) >= _LEAST_SHARE * len(words)
        and evidence[best] > _CLEAR_MARGIN * evidence[assumed]
    )
    return best if is_clear else assumed


@cache
def _stop_lists() -> dict[str, list[str]]:
    """Each stop word's languages. The lists load alone: whole languages would take seconds."""
    languages_of = defaultdict(list)
    for path in sorted(Path(spacy.__file__).parent.glob("lang/*/stop_words.py")):
        spec = spec_from_file_location(f"spacy.lang.{path.parent.name}.stop_words", path)
        if spec and spec.loader and path.parent.name not in _NEVER_GUESSED:
            module = module_from_spec(spec)
            spec.loader.exec_module(module)
            for word in module.STOP_WORDS:
                languages_of[word].append(path.parent.name)
    return dict(languages_of)
