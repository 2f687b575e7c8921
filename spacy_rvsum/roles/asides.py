"""What a sentence can lose and still make the same claim.

Only what the writer set off with punctuation is a candidate, so restrictive modifiers stay.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from .clauses import SUBJECTS
from .phrases import Phrases
from .tree import NO_TOKEN, Tree
from .words import HEDGES, MODALS, NEGATIONS, QUOTES, SAYING, word_set

_LIMITS = word_set(
    """no none nothing nobody without only but although though albeit or other least most
    approximately estimated unconfirmed disputed false falsely wrongly subject when adjusted
    supposed purported presumed suspected accused styled fake overturned quashed
    retracted withdrawn per plus minus"""
)
_QUALIFIERS = HEDGES | _LIMITS | NEGATIONS | MODALS
# Participles that set the terms on which the main clause holds.
_FRAMING = word_set(
    """using depending considering counting speaking judging starting beginning ending comparing
    adjusting allowing accounting controlling ignoring barring supposing pending taking going
    playing portraying imagining citing quoting measuring looking regarding concerning"""
)
_DASHES = ("—", "–", "--")
_BRACKETS = {"(": ")", "[": "]"}
_LONGEST_BRACKET = 60


class Aside(NamedTuple):
    tokens: range  # with its punctuation
    # For a relative clause that can be told on its own: its verb, and its words after the pronoun.
    verb: int = NO_TOKEN
    told: range = range(0)


def is_qualified(tree: Tree, tokens: range) -> bool:
    """Whether the words may deny, limit or attribute the claim around them."""
    words, lemmas = (column[tokens.start : tokens.stop] for column in (tree.words, tree.lemmas))
    return not (_QUALIFIERS.isdisjoint(words) and SAYING.isdisjoint(lemmas))


def find_asides(phrases: Phrases, sentence: range) -> Iterator[Aside]:
    """Quotations are left as they are."""
    tree = phrases.tree
    marks = [token for token in sentence if tree.words[token] in QUOTES]
    # A mark without its partner opens or closes a quotation of several sentences.
    if len(marks) % 2:
        return
    for token in sentence:
        word = tree.words[token]
        if bisect_left(marks, token) % 2:
            continue
        if word in _BRACKETS:
            tokens = _bracket(tree, token, sentence)
        elif word in _DASHES:
            tokens = _between_dashes(tree, token, sentence)
        else:
            if tree.deps[token] in ("relcl", "acl", "appos", "obl"):
                yield from _supplement(phrases, token, sentence)
            tokens = (
                _closing_participle(phrases, token, sentence)
                if tree.deps[token] == "advcl"
                else None
            )
        if tokens:
            yield Aside(tokens)


def _bracket(tree: Tree, opener: int, sentence: range) -> range | None:
    words = tree.words[opener : min(sentence.stop, opener + _LONGEST_BRACKET)]
    if opener == sentence.start or _BRACKETS[words[0]] not in words:
        return None
    inner = words[1 : words.index(_BRACKETS[words[0]])]
    tokens = range(opener, opener + len(inner) + 2)
    # Square brackets hold an editor's words, which the sentence needs, or else a citation.
    if words[0] == "[" and not (
        inner and all(word[:1].isdigit() or word in (",", "-", "–") for word in inner)
    ):
        return None
    # One word may be a reference, as in "section 3 (b)", or a short name for later use.
    if len(inner) < 2 and words[0] == "(" or words[0] in inner or is_qualified(tree, tokens):
        return None
    # After the main verb, another verb may comment on the claim: "he won (it was annulled)".
    after_verb = any(tree.heads[t] == NO_TOKEN for t in range(sentence.start, opener))
    if _sets_terms(tree, tokens) or (after_verb and "VERB" in tree.pos[opener : tokens.stop]):
        return None
    if any(
        tree.heads[token] in tokens
        for token in sentence
        if token not in tokens and not tree.is_punct[token]
    ):
        return None
    # What follows must be able to open a piece.
    if tokens.stop < sentence.stop - 1 and (
        tree.is_punct[tokens.stop] or tree.tags[tokens.stop] == "POS"
    ):
        return None
    return tokens


def _sets_terms(tree: Tree, tokens: range) -> bool:
    """Whether an aside may say where its claim holds, like "(in mice)" or "— when heated —"."""
    return tree.pos[tokens.start + 1] in ("ADP", "SCONJ", "ADV", "CCONJ")


def _supplement(phrases: Phrases, token: int, sentence: range) -> Iterator[Aside]:
    """A relative clause, a description of a name, or examples, between commas."""
    tree = phrases.tree
    host, dep = tree.heads[token], tree.deps[token]
    left = phrases.lefts[token]
    if not sentence.start <= host < left - 1 or tree.words[left - 1] != ",":
        return
    start, stop = phrases.edges(token, [])
    body, opening = range(start, stop), tree.words[start]
    final = stop <= sentence.stop and all(tree.is_punct[stop : sentence.stop])
    if start != left or stop > sentence.stop or not (final or tree.words[stop] == ","):
        return
    if (final and stop < sentence.stop - 1) or sum(
        word in QUOTES for word in tree.words[start:stop]
    ) % 2:
        return
    if dep == "relcl":
        # The parser may have run the clause on over the main verb, or missed "it is X, who ...".
        fits = opening in ("who", "whom", "whose", "which") and tree.deps[host] != "attr"
        # A closing "which" may comment on the claim: "he was convicted, which was later quashed".
        fits = fits and not (final and (opening == "which" or "," in tree.words[start:stop]))
    elif dep == "appos":
        fits = not final and _describes_a_name(tree, token, body)
    elif dep == "acl":
        fits = not final and token == start and tree.pos[host] == "PROPN"
    else:
        fits = opening == "including" or tree.words[start : start + 2] == ["such", "as"]
    # The parser may have ended the phrase early, at a comma of a list.
    top = _widest_ending_with(phrases, token)
    before_its_verb = tree.deps[top] in SUBJECTS and _starts_predicate(
        tree, stop + 1, tree.heads[top]
    )
    after_its_verb = final and tree.heads[top] == NO_TOKEN and tree.tags[top].startswith("VB")
    if not fits or not (before_its_verb or after_its_verb):
        return
    tokens = range(start - 1, stop + 1 if before_its_verb else sentence.stop)
    tells = dep == "relcl" and opening in ("who", "which") and tree.deps[start] in SUBJECTS
    if tells and tree.heads[start] == token and _is_sure_antecedent(tree, host, start, top):
        if HEDGES.isdisjoint(tree.words[start:stop]):
            yield Aside(tokens, token, range(start + 1, sentence.stop if final else stop))
    elif not is_qualified(tree, body):
        yield Aside(tokens)


def adds_an_event(tree: Tree, verb: int) -> bool:
    """Whether this is a participle that may tell what else happened."""
    return tree.lang == "en" and tree.tags[verb] == "VBG" and tree.words[verb] not in _FRAMING


def _closing_participle(phrases: Phrases, verb: int, sentence: range) -> range | None:
    """As in "The storm hit the coast, flooding the roads"."""
    tree = phrases.tree
    main = tree.heads[verb]
    if not sentence.start <= main < verb - 1 or tree.heads[main] != NO_TOKEN:
        return None
    fits = (
        adds_an_event(tree, verb)
        and tree.tags[main] == "VBD"
        and phrases.edges(verb, []) == (verb, sentence.stop - 1)
        and tree.is_punct[sentence.stop - 1]
        and tree.words[verb - 1] == ","
        and tree.pos[verb - 2] != "ADJ"  # "a poor, struggling town"
        and not is_qualified(tree, sentence)
    )
    return range(verb - 1, sentence.stop) if fits else None


def _between_dashes(tree: Tree, dash: int, sentence: range) -> range | None:
    """A remark between a subject and its verb."""
    dashes = [token for token in sentence if tree.words[token] in _DASHES]
    if len(dashes) != 2 or dash != dashes[0] or dash == sentence.start:
        return None
    tokens, subject = range(dash, dashes[1] + 1), dash - 1
    fits = (
        tree.deps[subject] in SUBJECTS
        and tree.pos[subject] != "NUM"
        and _starts_predicate(tree, tokens.stop, tree.heads[subject])
        and not is_qualified(tree, tokens)
        and not _sets_terms(tree, tokens)
    )
    return tokens if fits else None


def _describes_a_name(tree: Tree, token: int, body: range) -> bool:
    host = tree.heads[token]
    listed = tree.deps[host] in ("conj", "appos") or tree.child(host, "conj") != NO_TOKEN
    article = tree.words[body.start] in ("a", "an", "the")
    return (
        tree.pos[host] == "PROPN"
        and tree.pos[token] == "NOUN"
        and article
        and not listed
        and tree.child(token, "conj") == NO_TOKEN
    )


def _widest_ending_with(phrases: Phrases, token: int) -> int:
    tree = phrases.tree
    while tree.deps[token] not in SUBJECTS and tree.heads[token] != NO_TOKEN:
        if phrases.rights[tree.heads[token]] != phrases.rights[token]:
            break
        token = tree.heads[token]
    return token


def _starts_predicate(tree: Tree, token: int, verb: int) -> bool:
    if not token <= verb or tree.is_punct[token]:
        return False
    return token == verb or (
        tree.heads[token] == verb and tree.deps[token] in ("aux", "aux:pass", "advmod", "neg")
    )


def _is_sure_antecedent(tree: Tree, host: int, pronoun: int, top: int) -> bool:
    """After an object, "which" may stand for any noun before it, or for the whole clause."""
    if host != pronoun - 2 or tree.deps[host] == "conj" or tree.child(host, "conj") != NO_TOKEN:
        return False
    if host == top and tree.deps[host] in SUBJECTS:
        return True
    return (
        tree.words[pronoun] == "who"
        and tree.entities[host] == "PERSON"
        and tree.deps[host] in ("obj", "agent", "attr")
    )
