"""Find the predicates, with their voice and the subject that each has or borrows."""

from typing import NamedTuple

from .tree import NO_TOKEN, Tree
from .words import RELATIVE_PRONOUNS, SAYING, SUBJECT_CONTROL

SUBJECTS = ("nsubj", "nsubj:pass", "csubj")
NOUN_MODIFIERS = ("relcl", "acl", "amod")
_NEVER_PREDICATES = {"aux", "aux:pass", "case", "mark", "fixed", "cop", "det"}
_SIGNS_OF_A_VERB = {"obj", "aux", "aux:pass", "nsubj", "nsubj:pass", "prt", "agent"}


class Clause(NamedTuple):
    verb: int
    passive: bool
    subject: int  # NO_TOKEN if it has none, like the three below
    object: int
    particle: int
    pronoun: int  # the relative pronoun, which stands for `antecedent`
    antecedent: int


def find_clauses(tree: Tree) -> list[Clause]:
    """One clause a predicate, in source order."""
    pos, deps = tree.pos, tree.deps
    # Where the tagger sees no verb, the parser may still have given a word a verb's dependents.
    verbs = {head for head, dep in zip(tree.heads, deps, strict=True) if dep in _SIGNS_OF_A_VERB}
    clauses: dict[int, Clause] = {}
    for token in tree.order:
        if (
            (pos[token] == "VERB" or pos[token] == "AUX" or token in verbs)
            and deps[token] not in _NEVER_PREDICATES
            and not tree.is_punct[token]
        ):
            clauses[token] = _read_clause(tree, token, clauses)
    return sorted(clauses.values())


def is_attribution(tree: Tree, verb: int) -> bool:
    """Whether the verb hangs below what it reports, as in "Sales, she said, are up"."""
    return (
        tree.deps[verb] == "parataxis"
        and tree.heads[verb] != NO_TOKEN
        and tree.lemmas[verb] in SAYING
        and tree.child(verb, "ccomp") == NO_TOKEN
    )


def _read_clause(tree: Tree, verb: int, above: dict[int, Clause]) -> Clause:
    own = {tree.deps[child]: child for child in tree.children[verb]}
    dep, head = tree.deps[verb], tree.heads[verb]
    governor = above.get(head)
    subject = own.get("nsubj", own.get("nsubj:pass", own.get("csubj", NO_TOKEN)))
    passive = "aux:pass" in own or "nsubj:pass" in own or "agent" in own
    if not passive and tree.tags[verb] == "VBN" and "aux" not in own:
        if dep == "conj" and governor:
            passive = governor.passive or tree.tags[head] != "VBN" and "obj" not in own
        else:
            passive = subject == NO_TOKEN or "obj" not in own

    pronoun = antecedent = NO_TOKEN
    if dep in NOUN_MODIFIERS:
        antecedent = head
    elif dep == "conj" and governor:
        relative = subject == NO_TOKEN or tree.words[subject] in RELATIVE_PRONOUNS
        antecedent = governor.antecedent if relative else NO_TOKEN
    if antecedent != NO_TOKEN:
        pronouns = (c for c in tree.children[verb] if c < verb and tree.deps[c] != "mark")
        pronoun = next((c for c in pronouns if tree.words[c] in RELATIVE_PRONOUNS), NO_TOKEN)

    if subject == NO_TOKEN:
        subject = _borrowed_subject(tree, verb, above)
    elif subject == pronoun:
        subject = antecedent
    object_, particle = own.get("obj", NO_TOKEN), own.get("prt", NO_TOKEN)
    return Clause(verb, passive, subject, object_, particle, pronoun, antecedent)


def _borrowed_subject(tree: Tree, verb: int, above: dict[int, Clause]) -> int:
    dep, head = tree.deps[verb], tree.heads[verb]
    if head == NO_TOKEN:
        return NO_TOKEN
    if dep in NOUN_MODIFIERS:
        return head
    if tree.deps[head] in ("acomp", "oprd"):  # "she is able to swim"
        head = tree.heads[head]
    governor = above.get(head)
    if governor is None:
        return NO_TOKEN
    if dep in ("xcomp", "ccomp", "oprd") and tree.lemmas[head] not in SUBJECT_CONTROL:
        controller = tree.child(head, "obj", "iobj")
        if controller != NO_TOKEN and controller < verb:
            return governor.antecedent if controller == governor.pronoun else controller
    return governor.subject
