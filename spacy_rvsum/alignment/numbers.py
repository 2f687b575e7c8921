"""Numbers in a text, by value: "1,900", "1900" and "nineteen hundred" are one number."""

import re
from functools import cache
from typing import NamedTuple

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_FRENCH = "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
_WORDS = {
    "en": {word: value for value, word in enumerate(_SMALL.split())}
    | {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
    | {word: value for value, word in enumerate(_ORDINALS.split(), 1)},
    "fr": {word: value for value, word in enumerate(_FRENCH.split(), 2)}
    | {"vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50, "soixante": 60}
    | {"quatre-vingt": 80, "quatre-vingts": 80, "un": 1, "une": 1},
}
_SCALES = {
    "en": {"dozen": 12, "hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9}
    | {"trillion": 1e12, "bn": 1e9},
    "fr": {"cent": 1e2, "cents": 1e2, "mille": 1e3, "million": 1e6, "millions": 1e6}
    | {"milliard": 1e9, "milliards": 1e9},
}
LETTER_SCALES = {"k": 1e3, "m": 1e6, "b": 1e9}
_MINUS = re.compile(r"(?:−|(?<!\d)[\s(]-)$")
_DECIMAL_POINT = frozenset("en xx ar bn he hi ja ko ms ta te th tl ur zh".split())


class Number(NamedTuple):
    start: int
    end: int
    value: float

    @property
    def word(self) -> str:
        """The value as one run of letters and digits."""
        return f"{self.value:.15g}".replace(".", "p").replace("+", "").replace("-", "m")


@cache
def _pattern(lang: str) -> re.Pattern[str]:
    """One figure, number word or scale word."""
    group, point = (",", r"\.") if lang in _DECIMAL_POINT else (r"[.\s]", "[.,]")
    whole = rf"[1-9]\d{{0,2}}(?:{group}\d{{3}}){{1,5}}(?!\d)|\d{{1,30}}"
    longest_first = sorted([*_WORDS.get(lang, ()), *_SCALES.get(lang, ())], key=len, reverse=True)
    words = "|".join(longest_first) or "(?!)"
    return re.compile(
        rf"(?<![a-z])(?:(?<!\d)(?:q(?=[1-4]\b))?(?P<whole>{whole})(?:{point}(?P<part>\d{{1,30}}))?"
        rf"(?:(?:st|nd|rd|th)\b|(?P<letter>[kmb])\b)?|(?<![^\W\d])(?:{words})\b)",
        re.IGNORECASE,
    )


def find_numbers(text: str, lang: str) -> list[Number]:
    words, scales = _WORDS.get(lang, {}), _SCALES.get(lang, {})
    numbers: list[Number] = []
    room = 0.0  # a word below this adds to the last number: "twenty-five"
    for match in _pattern(lang).finditer(text):
        word, (start, end) = match[0].lower(), match.span()
        last = numbers[-1] if numbers and start - numbers[-1].end <= len(" and ") else None
        gap = text[last.end : start] if last else None
        if match["whole"]:
            numbers.append(_figure(match, last if gap in ("-", "–", "/") else None))
            room = 0
        elif word in scales:
            scale = room = scales[word]
            if last and gap in ("", " ", "-"):
                # In "two million three hundred", the scale only takes the last part.
                part = last.value % 1000 if last.value > 1000 > scale else last.value
                numbers[-1] = Number(last.start, end, last.value + part * (scale - 1))
            elif text[max(start - 2, 0) : start].lower() == "a ":
                numbers.append(Number(start, end, scale))
        elif word in words:
            value = words[word]
            joined = gap in (" ", "-") or (gap, room) == (" and ", 100)
            if last and value < room and (joined or (gap == " et " and value in (1, 11))):
                numbers[-1] = Number(last.start, end, last.value + value)
            elif word not in ("un", "une"):  # alone, they are articles
                numbers.append(Number(start, end, value))
            room = 10 if value >= 20 or word == "dix" else 0
            if lang == "fr" and value in (60, 80):  # "soixante-quinze"
                room = 20
    return numbers


def _figure(match: re.Match[str], range_start: Number | None) -> Number:
    start, end = match.span()
    value = float(re.sub(r"\D", "", match["whole"]) + "." + (match["part"] or ""))
    if match["letter"] and match.string[start - 1 : start] in ("$", "£", "€"):
        value *= LETTER_SCALES.get(match["letter"].lower(), 1)
    elif match["letter"]:
        end -= 1
    elif range_start and end - start == 2 and range_start.end - range_start.start == 4:
        # "1926–27" ends in 1927, but "2001-09-11" is a date.
        year = range_start.value
        if value > year % 100 and not match.string.startswith(("-", "/"), end):
            value += year - year % 100
    if _MINUS.search(match.string[max(start - 4, 0) : start]) and not range_start:
        return Number(start - 1, end, -value)
    return Number(start, end, value)


def respell_numbers(text: str, lang: str) -> str:
    """`text` with each number written as its `Number.word`."""
    pieces = []
    position = 0
    for number in find_numbers(text, lang):
        pieces += [text[position : number.start], number.word]
        position = number.end
    return " ".join([*pieces, text[position:]])
