"""What makes a sentence read badly out of its place, which word overlap can't see."""

import re
from collections.abc import Sequence
from functools import cache

from ...text.sentences import ends_with_stop
from ...text.units import Unit

# The share of its worth that a sentence keeps with each flaw.
LEANS_BACK = 0.3
HINTS_BACK = 0.75
HALF_QUOTATION = 0.25
FRAGMENT = 0.3
POINTS_AWAY = 0.4
HESITANT = 0.85
SHORTEST_SENTENCE = 6

# By language: pronouns, connectives, words that open an introductory phrase, milder signs that
# something went before, and the nouns with which a text names itself ("this paper").
_WORDS = {
    "en": (
        "he|she|they|it(?! (?:is|was|has been|would be) (?:\\w+ ){1,2}(?:that|to)\\b)|his|her|their|"
        "its|him|them|this|these|those(?! who)|such|the (?:latter|former|same|others?|rest)|both",
        "but|and|or|so|yet|also|then|that|however|therefore|thus|hence|instead|moreover|furthermore|"
        "further|meanwhile|nevertheless|nonetheless|consequently|additionally|similarly|likewise|"
        "besides|otherwise|still|finally|lastly|second(?:ly)?|third(?:ly)?|next|later|afterwards?|"
        "subsequently|indeed|again|another|others?|here|there,|rather|accordingly|conversely|because|"
        "which|specifically|unfortunately|in (?:addition|contrast|particular|fact|turn|other words)|"
        "for (?:example|instance)|as (?:a result|such)|on the other hand|by contrast|even so|"
        "at the same time|the (?:next|following|second|third)|yes|no,",
        "in|on|at|by|for|from|with|to|as|after|before|during|since|when|while|although|though|if|"
        "despite|following|given|using|based|under|upon|once|until|today|now|all|some|many|most|one|"
        "each|none",
        "also|however|therefore|thus|then|instead|again|another|these|this|latter",
        "paper|article|study|work|report|act|bill|chapter|thesis|document|guide|project|book|post|"
        "meeting|year|week|month|morning|library|package|tutorial|talk|video|essay|review",
    ),
    "fr": (
        "ils|elles?|il(?! (?:y|faut|s.agit|existe)\\b)|ce|cet|cette|ces|cela|ça|ceci|celui|celle|"
        "ceux|c(?=['’])|sa|son|ses|leurs?|lui",
        "mais|et|ou|or|car|donc|puis|ensuite|ainsi|alors(?! qu)|aussi|cependant|toutefois|pourtant|"
        "néanmoins|enfin|autre|de (?:plus|même|son côté)|en (?:effet|outre|revanche|fait)|"
        "par (?:ailleurs|exemple|contre|conséquent)|d.ailleurs",
        "en|dans|sur|pour|selon|après|avant|depuis|avec|à|au|lors|quand|si|malgré|parmi",
        "aussi|également|donc|toutefois|cependant|pourtant|ainsi|ces|cette|dernier",
        "article|étude|rapport|année|semaine|matin|soir|lundi|mardi|mercredi|jeudi|vendredi|samedi|"
        "dimanche|week",
    ),
}
_OPENING = re.compile(r"(?:[A-Z][\w .()-]{0,40}: )?[\"'“‘«\s(]*")
_POINTS_AWAY = re.compile(
    r"(?:Fig(?:ure|\.)?|Table(?:au)?|[Ss]ection|Eq(?:uation|\.)?|Appendix) \(?\d|"
    r"as follows|the following|https?:|[=|{}<>∈∑]"
)
_HESITATION = re.compile(r"\b(?:[Uu][hm]|[Ee]uh|[Mm]m|[Yy]eah)\b")
_QUOTES = re.compile(r'["“”«»]')


@cache
def _back_references(lang: str) -> tuple[re.Pattern[str], re.Pattern[str]] | None:
    if lang not in _WORDS:
        return None
    pronouns, connectives, openers, hints, itself = _WORDS[lang]
    pronoun = rf"(?i:{pronouns})\b(?! (?i:{itself})\b)"
    strong = (
        rf"{pronoun}|(?i:{connectives})(?![\w-])"
        rf"|(?i:{openers}) (?:[^\s,]+ ){{0,2}}?{pronoun}"
        rf"|(?i:{openers}) [^,]{{1,80}}, (?:\d+, )?{pronoun}"
        r"|.*[,\"”»] (?:s?he (?:said|added|says|told|wrote)|[\w-]+-(?:il|elle))\b"
    )
    return re.compile(strong), re.compile(rf"(?:\S+ ){{1,7}}?(?:{hints})\b(?! (?i:{itself})\b)")


def judge(units: Sequence[Unit], index: int, lang: str) -> tuple[float, float]:
    """The share of its worth that a unit keeps: anywhere, and without the unit before it."""
    text = units[index].text
    start = _OPENING.match(text).end()  # type: ignore[union-attr]
    anywhere = 1.0
    if _is_fragment(text, start, units[index].words):
        anywhere *= FRAGMENT
    if _is_half_quotation(units, index):
        anywhere *= HALF_QUOTATION
    if _POINTS_AWAY.search(text):
        anywhere *= POINTS_AWAY
    anywhere *= HESITANT ** len(_HESITATION.findall(text))

    patterns = _back_references(lang)
    is_first = index == 0 or units[index - 1].part != units[index].part
    if patterns is None or is_first:
        return anywhere, 1.0
    if patterns[0].match(text, start):
        return anywhere, LEANS_BACK
    return anywhere, HINTS_BACK if patterns[1].match(text, start) else 1.0


def _is_fragment(text: str, start: int, words: str) -> bool:
    return (
        not ends_with_stop(text)
        or text[-1] == "?"
        or text[start : start + 2].islower()
        or words.count(" ") + 1 < SHORTEST_SENTENCE
        or text.count("(") != text.count(")")
    )


def _is_half_quotation(units: Sequence[Unit], index: int) -> bool:
    """Whether the unit opens or closes a quotation that runs past it, or lies inside one."""
    unit = units[index]
    if len(_QUOTES.findall(unit.text)) % 2:
        return True
    before = [u.text for u in units[max(index - 4, 0) : index] if u.paragraph == unit.paragraph]
    return len(_QUOTES.findall("".join(before))) % 2 == 1
