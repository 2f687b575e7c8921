"""Make a French parse look like the English ones that the rules and the model know."""

from .glossary import VERBS, WORDS
from .tree import NO_TOKEN, Tree
from .words import TIME_WORDS, word_set

_TAKE_ETRE = word_set(
    "aller venir revenir devenir arriver partir entrer rentrer sortir rester tomber mourir décéder"
)
_IMPERSONAL = word_set("falloir pleuvoir neiger agir exister")
_MOTION = word_set("go come return travel move drive walk run flee send bring climb")
_ADDRESSING = word_set("ask say advise order allow forbid promise propose suggest")
_TO = word_set("à au aux")
_OF = word_set("de d' du des")
_SOURCE_VERBS = word_set("come leave exit return flee fall receive borrow obtain benefit suffer")
_AMOUNT_VERBS = word_set("increase decrease rise fall drop decline jump climb grow reduce")
_ENTITIES = {"PER": "PERSON", "LOC": "GPE", "ORG": "ORG"}


def translate(tree: Tree, labels: list[str]) -> None:
    """Repair the parser's usual slips, then gloss the words. `labels` are the parser's own."""
    french = [word.replace("’", "'").lstrip("-") or word for word in tree.words]
    lemmas = tree.lemmas
    tree.words = [_gloss(word, pos) for word, pos in zip(french, tree.pos, strict=True)]
    tree.lemmas = [VERBS.get(lemma, "") for lemma in lemmas]
    tree.entities = [_ENTITIES.get(entity, "") for entity in tree.entities]
    for token, head in enumerate(tree.heads):
        if head == NO_TOKEN:
            continue
        word, label = french[token], labels[token]
        if label in ("case", "mark"):
            _gloss_marker(tree, token, word, labels[head])
        elif word in ("ne", "n'"):
            _read_negation(tree, token, french)
        elif label in ("aux:pass", "nsubj:pass") and lemmas[head] in _TAKE_ETRE:
            tree.deps[token] = label.removesuffix(":pass")
        elif label == "expl:subj":
            impersonal = lemmas[head] in _IMPERSONAL or "y" in french[token + 1 : token + 3]
            tree.deps[token] = "expl" if impersonal else "nsubj"
        elif label == "dep" and tree.pos[token] == "PRON" and token == head + 1:  # "venez-vous"
            tree.deps[token] = "nsubj"
        elif label == "dep" and tree.tags[token] == "VBN" and tree.heads[head] == NO_TOKEN:
            _take_over(tree, token, head)
        elif tree.tags[token] == "VB" and lemmas[head] == "aller" and token - head <= 2:
            if label == "xcomp" and tree.tags[head] != "VBN":  # the near future
                tree.lemmas[head] = "will"
        elif word == "dont":
            tree.deps[token] = "obl"
        elif word in ("hier", "demain", "aujourd'hui"):
            _attach_to_verb(tree, token)


def _gloss(word: str, pos: str) -> str:
    if pos == "PRON" and word in ("le", "la", "les", "l'"):
        return "it"
    if word in WORDS:
        return WORDS[word]
    if pos == "ADV" and word.endswith("ment"):
        return "carefully"
    # An unknown word must not pass for the English word of the same spelling.
    return "" if word[:1].isalpha() else word


def _gloss_marker(tree: Tree, token: int, word: str, label: str) -> None:
    head = tree.heads[token]
    verb = tree.lemmas[tree.heads[head]] if tree.heads[head] != NO_TOKEN else ""
    if tree.tags[head] == "VB":
        if word in _TO or word in _OF or word in ("pour", "afin"):
            tree.words[token] = "to"
            noun = tree.heads[head]
            if label == "acl" and noun != NO_TOKEN and tree.deps[noun] == "iobj":
                tree.heads[head], tree.deps[head] = tree.heads[noun], "xcomp"
        if word in ("pour", "afin"):
            tree.deps[head] = "advcl"
    elif "because" in tree.words[token + 1 : token + 2]:  # "à cause de", "en raison de"
        tree.words[token] = "because"
    elif word in _TO and verb in _ADDRESSING and label == "obl:arg":
        tree.words[token], tree.deps[head] = "to", "iobj"
    elif word in _TO or (word == "en" and tree.entities[head] == "GPE"):
        static = (
            label == "obl:mod" or tree.entities[head] == "GPE" or tree.words[head] in TIME_WORDS
        )
        moving = verb in _MOTION and tree.words[head] not in TIME_WORDS
        tree.words[token] = "in" if static and not moving else "to"
    elif word in _OF:
        tree.words[token] = (
            "by" if verb in _AMOUNT_VERBS else "from" if verb in _SOURCE_VERBS else "of"
        )


def _read_negation(tree: Tree, ne: int, french: list[str]) -> None:
    """With "plus" it is a negation in two words, and with "que" it is none."""
    verb = tree.heads[ne]
    for token in range(ne + 1, min(verb + 3, ne + 8, len(french))):
        if tree.is_punct[token] and not french[token].isspace():
            return
        if french[token] == "plus":
            tree.words[token] = "not"
        if tree.words[token] in ("not", "never", "nothing", "nobody"):
            return
        clause = tree.deps[token] == "mark" and tree.deps[tree.heads[token]] in ("ccomp", "advcl")
        if french[token] in ("que", "qu'") and not clause:
            tree.words[ne] = tree.words[token] = "only"
            tree.deps[ne] = "advmod"
            return


def _take_over(tree: Tree, participle: int, auxiliary: int) -> None:
    """In "Avez-vous vu", the parser takes the auxiliary for the verb."""
    for token in range(auxiliary + 1, participle):
        if tree.heads[token] == auxiliary:
            tree.heads[token] = participle
    tree.heads[participle], tree.deps[participle] = NO_TOKEN, "ROOT"
    tree.heads[auxiliary], tree.deps[auxiliary] = participle, "aux"


def _attach_to_verb(tree: Tree, adverb: int) -> None:
    if tree.deps[adverb] not in ("obj", "flat", "nmod", "advmod", "amod"):
        return
    head = tree.heads[adverb]
    for _ in range(3):
        if head == NO_TOKEN:
            return
        if tree.pos[head] == "VERB":
            tree.heads[adverb], tree.deps[adverb] = head, "npadvmod"
            return
        head = tree.heads[head]
