"""Words by which a sentence refers to what went before it, in English and French."""

import re
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class _Words:
    personal: str  # pronouns that can go on meaning one subject for several sentences
    pointing: str  # words that point to the sentence before
    connectives: str
    introducers: str  # words that open a phrase before the subject
    hints: str  # milder signs, anywhere near the start
    itself: str  # nouns that need nothing before them, as in "this paper" and "this year"
    late_subject: str  # as in: "Born in 1912, he was" and "...," she said


_ENGLISH = _Words(
    personal=r"he|she|they|his|her|their|its|him|them"
    r"|it(?! (?:is|was|has been|would be|seems) (?:\w+ ){1,2}(?:that|to|whether)\b)",
    pointing=r"this|these|those(?! who)|such(?! as)|both(?! \w+ and)|that(?= ?['’]s| is| was)"
    r"|the (?:latter|former(?= is| was)|same|others?|rest|two|three)",
    connectives=r"but|and|or|so|yet|also|then|that|however|therefore|thus|hence|instead|moreover"
    r"|further(?:more)?|meanwhile|nevertheless|nonetheless|consequently|additionally|similarly"
    r"|likewise|besides|otherwise|still|finally|lastly|(?:second|third)(?:ly|,)|first,|next,|later"
    r"|afterwards?|subsequently|indeed|again|another|others?|a similar"
    r"|among (?:them|the rest)|there,|rather|accordingly|conversely"
    r"|which|(?:more )?specifically|unfortunately|in (?:addition|contrast|particular|fact|turn)"
    r"|in other words|for (?:example|instance)|as (?:a result|such)|on the other hand|by contrast"
    r"|even so|at the same time|the (?:next|following)|yes|no ?,|plus|(?:\w+ ){1,2}later,",
    introducers=r"in|on|at|by|for|from|with|to|as|after|before|during|since|when|while|although"
    r"|though|if|because|despite|following|given|using|based|under|upon|once|until|today|now|all"
    r"|some|many|most|one|each|none|according|\w+ing|\w+ly",
    hints=r"also|however|therefore|thus|then|instead|again|another|these|this|latter|such|similar",
    itself=r"paper|article|study|work|research|report|act|bill|title|(?:sub)?section|chapter"
    r"|thesis|document|guide|project|book|post|meeting|year|week|month|morning|library|package"
    r"|tutorial|talk|video|essay|review",
    late_subject=r"[,\"”] (?:s?he|they) ",
)
_FRENCH = _Words(
    personal=r"ils|elles?|il(?! (?:y|faut|s.agit|existe)\b)|sa|son|ses|leurs?|lui",
    pointing=r"ce|cet|cette|ces|cela|ça|voilà|ceci|celui|celle|ceux|c(?=['’])",
    connectives=r"mais|et|ou|or|car|donc|puis|ensuite|ainsi|alors(?! qu)|aussi|cependant|toutefois"
    r"|pourtant|néanmoins|enfin|autre|de (?:plus|même|son côté)|en (?:effet|outre|revanche|fait)"
    r"|par (?:ailleurs|exemple|contre|conséquent)|d.ailleurs",
    introducers=r"en|dans|sur|pour|selon|après|avant|depuis|avec|à|au|lors|quand|si|malgré|parmi",
    hints=r"aussi|également|donc|toutefois|cependant|pourtant|ainsi|ces|cette",
    itself=r"article|étude|rapport|année|semaine|matin|soir|lundi|mardi|mercredi|jeudi|vendredi"
    r"|samedi|dimanche|week",
    late_subject=r"[,\"”»] [\w-]+-(?:il|elle)\b",
)


@dataclass(frozen=True)
class BackReferences:
    """Patterns for a sentence in lower case."""

    opening: re.Pattern[str]  # its group "personal" is a personal pronoun
    late_subject: re.Pattern[str]
    hint: re.Pattern[str]
    hint_words: frozenset[str]


@cache
def back_references(lang: str) -> BackReferences | None:
    words = {"en": _ENGLISH, "fr": _FRENCH}.get(lang)
    if words is None:
        return None
    not_itself = rf"\b(?! (?:{words.itself})\b)"
    introduction = rf"(?:{words.introducers})(?: [^,]{{1,80}},(?: \d+,)?|,|(?: [^\s,]+){{0,2}}?) "
    subject = rf"(?:(?P<personal>{words.personal})\b|(?:{words.pointing}){not_itself})"
    return BackReferences(
        opening=re.compile(rf"(?:{words.connectives})(?![\w-])|(?:{introduction})??{subject}"),
        late_subject=re.compile(words.late_subject),
        hint=re.compile(rf" (?:{words.hints}){not_itself}"),
        hint_words=frozenset(word + end for word in words.hints.split("|") for end in ("", ",")),
    )
