"""From a tree to its frames, as token indices."""

from typing import NamedTuple

import numpy as np

from .clauses import Clause
from .features import Choices, describe
from .model import CORE_ROLES, ROLES, RoleModel
from .phrases import Phrases
from .tree import NO_TOKEN, Tree

# The rules are sure of these, so no model can lose a negation or a modal.
_CERTAIN = {"neg": ROLES.index("ARGM-NEG"), "modal": ROLES.index("ARGM-MOD")}
_MIN_PROBABILITY = 0.3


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
            head = tree.content_head(token)
            roles.append(Role(start, end, head if start <= head < end else token, chosen[row]))
        frames.append((clause, roles))
    return frames


def _choose(choices: Choices, probabilities: np.ndarray) -> list[dict[int, str]]:
    """Give roles, the likeliest first: one a candidate, and each numbered role once a clause."""
    probabilities[:, 0] = 0
    for row, candidate in enumerate(choices.candidates):
        if candidate[1] in _CERTAIN:
            probabilities[row, _CERTAIN[candidate[1]]] = 2
    rows, roles = np.nonzero(probabilities > _MIN_PROBABILITY)
    order = np.argsort(-probabilities[rows, roles], kind="stable")
    rows, roles = rows[order], roles[order]
    chosen: list[dict[int, str]] = [{} for _ in choices.clauses]
    for row, role, owner in zip(
        rows.tolist(), roles.tolist(), choices.owners[rows].tolist(), strict=True
    ):
        given, label = chosen[owner], ROLES[role]
        if row not in given and not (label in CORE_ROLES and label in given.values()):
            given[row] = label
    return chosen
