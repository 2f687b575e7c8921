"""Why two words were merged, or were not."""

from dataclasses import dataclass

from .grouping import Grouping, Rules
from .usage import Usage

SAME_FAMILY = "they are inflections or spellings of one word"


@dataclass(frozen=True)
class Explanation:
    words: tuple[str, str]
    merged: bool
    reason: str

    def __str__(self) -> str:
        verdict = "merge" if self.merged else "stay apart"
        return f"{self.words[0]!r} and {self.words[1]!r} {verdict}: {self.reason}."


def explain(word: str, other: str, usage: Usage, rules: Rules) -> Explanation:
    grouping = rules.group(usage)
    canonical = {w: head for head, words in grouping.groups.items() for w in words}
    merged = canonical.get(word, word) == canonical.get(other, other)
    why = _why_merged if merged else _why_apart
    return Explanation((word, other), merged, why(word, other, usage, rules, grouping))


def _why_merged(word: str, other: str, usage: Usage, rules: Rules, grouping: Grouping) -> str:
    if word == other:
        return "they are the same word"
    first, second = _families(word, other, grouping)
    if first == second:
        return SAME_FAMILY
    if any((a, b) == (first, second) for _, a, b in grouping.links):
        if second in rules.lexicon.synonyms.get(first, ()):
            return "they are near in the vectors, and synonyms in their usual senses"
        return "each is among the other's nearest words in your vectors, and no guard objects"
    if rules.guards or rules.own_groups.keys() >= {word, other}:
        return "one of your own groups joins them"
    return f"a chain of nearest words (n={rules.depth}) joins them, and the guards are off"


def _why_apart(word: str, other: str, usage: Usage, rules: Rules, grouping: Grouping) -> str:
    if absent := [each for each in (word, other) if each not in usage.counts]:
        return f"{absent[0]!r} is not a word of the text"
    for each in (word, other):
        if each in rules.protected:
            return f"{each!r} is protected"
        if len(grouping.names.get(each, ())) == usage.counts[each]:
            return f"the text uses {each!r} as a name"
        if not rules.guards and rules.source and each not in rules.source.rows:
            return f"{each!r} is not in the vectors"
    if not rules.guards:
        return f"no chain of nearest words (n={rules.depth}) joins them"
    pair = _families(word, other, grouping)
    if any((a, b) == pair for _, a, b in grouping.links):
        return "one has joined a third word, which is no synonym of the other"
    return grouping.objections.get(pair) or _why_no_link(word, other, pair, rules)


def _why_no_link(word: str, other: str, pair: tuple[str, str], rules: Rules) -> str:
    lexicon = rules.lexicon
    if link := lexicon.synonyms.get(pair[0], {}).get(pair[1]):
        if link.rank > rules.depth or rules.source:
            return f"neither is among the other's {rules.depth} nearest words"
        return "they are not synonyms as verbs, and the text uses one as a verb"
    if refusal := lexicon.refusal(*pair):
        return refusal
    for each, rest in ((word, other), (other, word)):
        if lexicon.verb_readings.get(each) == lexicon.families.get(rest, rest):
            return f"{each!r} can also be another word, and no tagger says that it is the verb"
    if rules.trust_source:
        return "they are not known as forms of one word, nor each other's nearest in your vectors"
    return "they are not known as forms of one word, nor as close synonyms"


def _families(word: str, other: str, grouping: Grouping) -> tuple[str, str]:
    family_of = {w: family for family, words in grouping.families.items() for w in words}
    first, second = sorted((family_of.get(word, word), family_of.get(other, other)))
    return first, second
