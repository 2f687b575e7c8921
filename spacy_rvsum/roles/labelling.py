"""From a tree to its frames, as token indices."""

from typing import NamedTuple

import numpy as np

from .clauses import Clause
from .features import Choices, describe
from .model import CORE_ROLES, ROLES, RoleModel
from .phrases import Phrases
from .tree import NO_TOKEN, Tree

# The rules are sure of these, so no model can lose a negation or a modal.
_CERTAIN = {
    "neg": ROLES.index("ARGM-NEG"),
    "modal": ROLES.index("ARGM-MOD"),
    "complement": ROLES.index("ARG2"),
}
_ALWAYS_ARGUMENTS = {"nsubj", "obj", "iobj", "xcomp", "acomp", "attr", "oprd", "existent"}
# One argument in two parts: "let [them] [go]", "[she] seems [to know]", "[it] is said [to work]".
_SPLIT_ARG1 = (["ccomp", "raised"], ["nsubj", "xcomp"], ["obj", "xcomp"], ["nsubj", "oprd"])
# A role needs this probability. But where a phrase surely has some role, it gets the likeliest
# that is free, down to a small share.
_MIN_PROBABILITY = 0.4
_SURE_OF_SOME_ROLE = 0.92
_MIN_SHARE = 0.15
# Below this chance of any role even a subject gets none, like "it" in "it seems that".
_DUMMY = 0.15


class Role(NamedTuple):
    start: int
    end: int
    head: int
    label: str


def find_frames(tree: Tree, model: RoleModel) -> list[tuple[Clause, list[Role]]]:
    """Each predicate with its arguments, both in source order."""
    choices = describe(tree)
    if not choices.candidates:
        return [(clause, []) for clause in choices.clauses]
    return assemble(tree, choices, model.predict(choices.columns, choices.owners))


def assemble(
    tree: Tree, choices: Choices, probabilities: np.ndarray
) -> list[tuple[Clause, list[Role]]]:
    phrases = Phrases(tree)
    frames = []
    for clause, chosen in zip(choices.clauses, _choose(choices, probabilities), strict=True):
        rows = sorted(chosen)
        taken = [clause.verb, *(choices.candidates[row][0] for row in rows)]
        if clause.particle != NO_TOKEN:
            taken.append(clause.particle)
        roles = []
        for row in rows:
            token, _, marked, up, _ = choices.candidates[row]
            start, end = phrases.edges(token, taken, bare=up > 0 and marked != token)
            if chosen[row] == "ARGM-MOD":
                to = tree.beside(end - 1, 1)  # "has to"
                if (
                    tree.words[to] == "to"
                    and tree.deps[to] in ("aux", "mark")
                    and tree.heads[to] == clause.verb
                    and to not in taken
                ):
                    end = to + 1
            head = tree.content_head(token)
            roles.append(Role(start, end, head if start <= head < end else token, chosen[row]))
        frames.append((clause, roles))
    return frames


def _choose(choices: Choices, probabilities: np.ndarray) -> list[dict[int, str]]:
    """Give roles, the likeliest first: one a candidate, and each numbered role once a clause."""
    candidates = choices.candidates
    any_role = 1 - probabilities[:, 0]
    probabilities[:, 0] = 0
    floors = np.where(any_role > _SURE_OF_SOME_ROLE, any_role * _MIN_SHARE, _MIN_PROBABILITY)
    for row, (_, slot, _, up, down) in enumerate(candidates):
        if slot in _CERTAIN:
            probabilities[row, _CERTAIN[slot]] = 2
        elif slot in _ALWAYS_ARGUMENTS and up == 0 and down == 1 and any_role[row] > _DUMMY:
            floors[row] = any_role[row] * _MIN_SHARE
    rows, roles = np.nonzero(probabilities > floors[:, None])
    order = np.argsort(-probabilities[rows, roles], kind="stable")
    rows, roles = rows[order], roles[order]
    owners = choices.owners[rows]
    chosen: list[dict[int, str]] = [{} for _ in choices.clauses]
    for row, role, owner in zip(rows.tolist(), roles.tolist(), owners.tolist(), strict=True):
        given, label = chosen[owner], ROLES[role]
        if row in given:
            continue
        if label in CORE_ROLES and label in given.values():
            parts = [row, *(other for other in given if given[other] == label)]
            if label != "ARG1" or sorted(candidates[part][1] for part in parts) not in _SPLIT_ARG1:
                continue
        given[row] = label
    return chosen
