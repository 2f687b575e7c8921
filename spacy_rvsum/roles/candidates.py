"""The phrases that may be arguments of a predicate, each with its function in the clause.

A phrase's `slot` is the function that it would have in a plain active clause. The rules are sure
of some slots. Phrases that are only near the verb have the slot "other": the model takes them
where the parser erred or the rules fall short.
"""

from .clauses import SUBJECTS, Clause, is_attribution
from .tree import MAX_DEPENDENTS, NO_TOKEN, Tree
from .words import CONTRASTS, MODALS, NEGATIONS, ONLY

# A token, its slot, the token whose preposition it has, and the steps up and down from the verb.
Candidate = tuple[int, str, int, int, int]

MAX_STEPS_UP = 3
_NEVER_ARGUMENTS = {
    *("aux:pass", "case", "mark", "det", "prt", "conj", "fixed", "flat", "reflexive", "punct"),
}
_BORROWED = {*SUBJECTS, "obj", "iobj", "agent", "attr"}
_SHARED = _BORROWED | {"obl", "advmod", "npadvmod", "advcl", "intj", "aux", "neg"}
_OFTEN_MISATTACHED = {"obl", "nmod", "npadvmod", "acl"}
_CLAUSES = {"advcl", "ccomp", "parataxis"}
_SHARED_LEFTWARD = {"obj", "obl", "ccomp", "xcomp", "agent"}


def find_candidates(tree: Tree, clause: Clause) -> list[Candidate]:
    found: dict[int, Candidate] = {}
    _add_dependents(tree, clause, found)
    _add_from_above(tree, clause, found)
    if clause.subject != NO_TOKEN:
        _, _, _, up, down = found.get(clause.subject, (0, "", 0, MAX_STEPS_UP + 1, 1))
        slot = "nsubj" if not clause.passive else "obj" if clause.object == NO_TOKEN else "iobj"
        found[clause.subject] = (clause.subject, slot, NO_TOKEN, up, down)
    if is_attribution(tree, clause.verb):
        quote = tree.heads[clause.verb]
        found[quote] = (quote, "ccomp", NO_TOKEN, 1, 0)
    joint = tree.beside(clause.verb, -1)
    if tree.deps[clause.verb] == "conj" and tree.words[joint] == "nor":
        found[joint] = (joint, "neg", joint, 1, 1)
    noun = clause.antecedent
    if noun != NO_TOKEN and noun != clause.subject:
        _, _, _, up, down = found.get(noun, (0, "", 0, MAX_STEPS_UP + 1, 0))
        found[noun] = (noun, *_gap(tree, clause), up, down)
    found.pop(clause.verb, None)
    return [candidate for token, candidate in found.items() if not tree.is_punct[token]]


def _slot(tree: Tree, token: int) -> str:
    dep, word = tree.deps[token], tree.words[token]
    if dep == "aux":
        return "modal" if tree.tags[token] == "MD" or word in MODALS or word == "need" else ""
    if dep == "neg" or (word in NEGATIONS and dep != "prt"):
        return "" if tree.words[tree.beside(token, 1)] in ONLY else "neg"
    if dep in ("attr", "acomp") and tree.lemmas[tree.heads[token]] == "be":
        return "complement" if tree.child(tree.heads[token], "expl") == NO_TOKEN else "existent"
    if word == "longer" and tree.words[tree.beside(token, -1)] == "no":
        return "neg"
    if dep == "agent":
        return "nsubj"
    return "" if dep in _NEVER_ARGUMENTS else dep


def _add_dependents(tree: Tree, clause: Clause, found: dict[int, Candidate]) -> None:
    verb, deps = clause.verb, tree.deps
    for child in tree.children[verb][:MAX_DEPENDENTS]:
        dep = deps[child]
        if dep == "cc" and child > verb:
            continue
        slot = _slot(tree, child)
        if slot and child != clause.pronoun:
            found[child] = (child, slot, NO_TOKEN if dep == "agent" else child, 0, 1)
        for below in tree.children[child][:MAX_DEPENDENTS]:
            label = deps[below]
            if dep == "conj":
                wanted = label in _SHARED_LEFTWARD and clause.object == NO_TOKEN and below > child
                if wanted and tree.child(child, *SUBJECTS) == NO_TOKEN:
                    twins = label == "obj" and child - verb <= 2  # "bought and ate an apple"
                    found[below] = (below, "obj" if twins else f"shared {label}", below, 0, 2)
            elif dep == "obj" and label == "agent":
                found[below] = (below, "nsubj", NO_TOKEN, 0, 2)
            elif label in SUBJECTS:
                if dep == "ccomp" and verb < below and tree.tags[child] not in ("VBD", "VBZ", "MD"):
                    found[below] = (below, "raised", below, 0, 2)
            elif label in _OFTEN_MISATTACHED and below > child > verb and dep not in _CLAUSES:
                found[below] = (below, "other", below, 0, 2)


def _add_from_above(tree: Tree, clause: Clause, found: dict[int, Candidate]) -> None:
    heads, deps, verb = tree.heads, tree.deps, clause.verb
    coordinated = tree.child(verb, *SUBJECTS) == NO_TOKEN
    shares_auxiliaries = coordinated and tree.tags[verb] in ("VB", "VBN", "VBG")
    token = verb
    for up in range(1, MAX_STEPS_UP + 1):
        head = heads[token]
        if head == NO_TOKEN:
            return
        coordinated = coordinated and deps[token] == "conj"
        shares_auxiliaries = (
            shares_auxiliaries and coordinated and tree.child(token, "aux", "neg") == NO_TOKEN
        )
        if up == 1 and deps[token] != "conj" or up > 1 and tree.pos[head] in ("NOUN", "PROPN"):
            found[head] = (head, "other", NO_TOKEN, up, 0)
        if up == 1 and not coordinated and tree.child(verb, *SUBJECTS) != NO_TOKEN:
            return
        for sister in tree.children[head][:MAX_DEPENDENTS]:
            dep = deps[sister]
            if coordinated and sister > verb and dep in _SHARED_LEFTWARD:
                found[sister] = (sister, "obj" if dep == "obj" else f"shared {dep}", sister, up, 1)
            if sister == token or sister > verb:
                continue
            if coordinated and dep in _SHARED:
                slot = _slot(tree, sister)
                if slot == "neg" and shares_auxiliaries and _contrasted(tree, head, verb):
                    continue
                if slot in ("modal", "neg"):
                    if shares_auxiliaries:
                        found[sister] = (sister, slot, sister, up, 1)
                elif slot:
                    found[sister] = (sister, f"shared {slot}", sister, up, 1)
            elif dep in _BORROWED or (up == 1 and dep in ("obl", "advmod") and sister < head):
                found[sister] = (sister, "other", sister, up, 1)
        token = head


def _contrasted(tree: Tree, first: int, verb: int) -> bool:
    """In "will not sell but lease", the negation stops at "but"."""
    joints = tree.children[first][:MAX_DEPENDENTS] + tree.children[verb]
    return any(first < joint < verb and tree.words[joint] in CONTRASTS for joint in joints)


def _gap(tree: Tree, clause: Clause) -> tuple[str, int]:
    """The slot and the preposition of a noun, in a relative clause that has another subject."""
    pronoun = clause.pronoun
    if pronoun != NO_TOKEN:
        return _slot(tree, pronoun) or "other", pronoun
    for child in tree.children[clause.verb]:
        if tree.deps[child] == "obl" and tree.pos[child] == "ADP":  # "the man I spoke to"
            return "obl", child
    return "obj" if clause.object == NO_TOKEN and not clause.passive else "gap", NO_TOKEN
