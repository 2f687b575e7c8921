"""The words before a sentence's subject that it can do without."""

from .asides import adds_an_event, is_qualified
from .clauses import SUBJECTS
from .phrases import Phrases
from .tree import NO_TOKEN
from .words import HEDGES, POINTING_BACK, QUOTES, SAYING, word_set

# They tie a sentence to its neighbours, which a key fact doesn't have.
_SIGNPOSTS = frozenset(
    tuple(signpost.split())
    for signpost in """however, moreover, furthermore, additionally, nevertheless, nonetheless,
    meanwhile, and, but, yet, also, indeed, besides, finally, lastly, first, second, third, firstly,
    secondly, specifically, more specifically, notably, importantly, interestingly, similarly,
    likewise, in addition, in fact, in particular, in short, in contrast, by contrast, in turn,
    of course, as a result, on the other hand""".split(",")
)
_CONCESSIONS = word_set("although though despite")
# Not "before": what held before an event may well have ended with it.
_EARLIER_EVENTS = word_set("after following")
_LONGEST_SIGNPOST = 4


def count_signpost(words: list[str]) -> int:
    """How many of a sentence's first tokens are a signpost and its comma."""
    for size in range(1, _LONGEST_SIGNPOST + 1):
        if words[size : size + 1] == [","] and tuple(words[:size]) in _SIGNPOSTS:
            return size + 1
    return int(words[:1] in (["and"], ["but"]))


def find_opener(phrases: Phrases, sentence: range) -> range:
    """A signpost, a concession, or the background of a past event. Empty if there is none."""
    tree = phrases.tree
    words = tree.words[sentence.start : sentence.stop]
    start = sentence.start + count_signpost(words)
    main = next((t for t in sentence if tree.heads[t] == NO_TOKEN and not tree.is_punct[t]), None)
    signpost = range(sentence.start, start)
    if main is None or not tree.children[main] or not QUOTES.isdisjoint(words):
        return signpost
    subject = tree.child(main, *SUBJECTS)
    opener = next((child for child in tree.children[main] if child >= start), main)
    if not opener < subject < main or tree.deps[opener] not in ("advcl", "obl"):
        return signpost
    phrase = range(*phrases.edges(opener, []))
    if (
        phrase.start != start
        or tree.words[phrase.stop] != ","
        or phrases.lefts[subject] != phrase.stop + 1
        or not POINTING_BACK.isdisjoint(tree.words[phrase.stop : sentence.stop])
        or not HEDGES.isdisjoint(tree.words[start : phrase.stop])
        or not SAYING.isdisjoint(tree.lemmas[start : phrase.stop])
    ):
        return signpost
    word = tree.words[start]
    is_background = word in _EARLIER_EVENTS or (opener == start and adds_an_event(tree, opener))
    is_past_event = tree.tags[main] == "VBD" and tree.lemmas[main] not in ("be", "have")
    if word in _CONCESSIONS:
        # "Although it is common abroad, it has only been seen here twice" needs both halves.
        droppable = not is_qualified(tree, range(phrase.stop, sentence.stop))
    else:
        droppable = is_background and is_past_event and not is_qualified(tree, sentence)
    if droppable:
        return range(sentence.start, phrase.stop + 1)
    return signpost
