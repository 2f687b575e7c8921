"""Match gold arguments to the candidates of a parse, and count each verb's patterns."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc

from ..roles.features import PATTERNS, PROPBANK, Columns, conjoin, describe
from ..roles.model import CORE_ROLES, ROLES, Table
from ..roles.reading import read_tree
from ..roles.tree import Tree
from .role_corpus import RoleSentence

_NEAREST_ROLE = {
    "C-ARG1": "ARG1",
    "ARGM-PRR": "ARG1",
    "ARGM-PRD": "ARGM-ADV",
    "ARGM-GOL": "ARGM-DIR",
    "ARGM-COM": "ARGM-MNR",
    "ARGM-PNC": "ARGM-PRP",
}
# Patterns tell apart no role, each numbered role, and any modifier.
_KINDS = len(CORE_ROLES) + 2
_MAX_COUNT = 127


@dataclass
class Examples:
    """A row a candidate, with the rows of one clause together."""

    columns: Columns
    labels: np.ndarray  # indices in ROLES
    owners: np.ndarray  # the clause
    sources: np.ndarray  # the document, example or pattern
    weights: np.ndarray
    counts: np.ndarray  # how much the row adds to its verb's patterns

    def __getitem__(self, rows: np.ndarray) -> "Examples":
        columns = {name: values[rows] for name, values in self.columns.items()}
        return Examples(columns, *(values[rows] for values in list(vars(self).values())[1:]))

    @classmethod
    def join(cls, parts: Sequence["Examples"]) -> "Examples":
        columns = {
            name: np.concatenate([p.columns[name] for p in parts]) for name in parts[0].columns
        }
        arrays = {
            name: np.concatenate([getattr(part, name) for part in parts])
            for name in list(vars(parts[0]))[1:]
        }
        arrays["owners"] = np.cumsum(np.diff(arrays["owners"], prepend=-1) != 0)
        return cls(columns, **arrays)


def make_examples(sentences: Sequence[RoleSentence], docs: Sequence[Doc], votes: bool) -> Examples:
    """Only one parse of a sentence `votes` in the verbs' patterns."""
    tree = read_tree(docs)
    choices = describe(tree)
    bounds = np.searchsorted(choices.owners, np.arange(len(choices.clauses) + 1))
    rows_of = {c.verb: range(bounds[i], bounds[i + 1]) for i, c in enumerate(choices.clauses)}
    labels = np.full(len(choices.owners), -1)
    sources, weights = np.zeros_like(labels), np.ones(len(labels), dtype=np.float32)
    offset = 0
    for sentence in sentences:
        for verb, arguments in sentence.frames.items():
            rows = rows_of.get(offset + verb)
            # PropBank's examples are also of nouns and adjectives.
            if not rows or (sentence.partial and tree.pos[offset + verb] not in ("VERB", "AUX")):
                continue
            labels[rows], sources[rows], weights[rows] = 0, sentence.source_key, sentence.weight
            if sentence.partial:
                choices.columns["corpus"][rows] = PROPBANK
            tokens = {choices.candidates[row][0]: row for row in rows}
            for role, start, end in arguments:
                role = _NEAREST_ROLE.get(role, role)
                token = _match(tree, list(tokens), range(offset + start, offset + end))
                if token is not None and role in ROLES:
                    labels[tokens[token]] = ROLES.index(role)
        offset += len(sentence.words) + 1
    counts = np.ceil(weights * 2) * votes
    return Examples(choices.columns, labels, choices.owners, sources, weights, counts)[labels >= 0]


def _match(tree: Tree, tokens: list[int], gold: range) -> int | None:
    """The candidate that heads a gold phrase, or whose content word is a gold head."""
    if len(gold) == 1:
        for token in tokens:
            if tree.content_head(token) == gold.start:
                return token
        if tree.deps[gold.start] in ("compound", "nummod") and tree.heads[gold.start] in tokens:
            return tree.heads[gold.start]
    inside = [token for token in tokens if token in gold]
    return next((token for token in inside if tree.heads[token] not in gold), None)


def count_patterns(examples: Examples) -> tuple[Table, np.ndarray]:
    """The table of patterns, and each row's counts without those of its own document.

    The network so learns how far to trust the table on text that the table hasn't seen.
    """
    keys = conjoin(examples.columns, PATTERNS)
    votes = np.eye(_KINDS)[np.minimum(examples.labels, _KINDS - 1)] * examples.counts[:, None]
    votes = np.tile(votes, (len(PATTERNS), 1))

    def totals(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        distinct, inverse = np.unique(keys.ravel(), return_inverse=True)
        sums = np.stack([np.bincount(inverse, kind) for kind in votes.T], axis=1)
        return distinct, sums, sums[inverse]

    distinct, sums, everywhere = totals(keys)
    elsewhere = everywhere - totals(keys + examples.sources.astype(np.uint64))[2]
    order = np.argsort(-sums.sum(axis=1), kind="stable")
    order = order[sums[order].any(axis=1)]
    table = Table(Table.shorten(distinct[order]), _capped(sums[order]))
    return table, _capped(elsewhere).reshape(*keys.shape, _KINDS).astype(np.float32)


def _capped(counts: np.ndarray) -> np.ndarray:
    return np.rint(counts * _MAX_COUNT / counts.max(axis=1, keepdims=True).clip(min=_MAX_COUNT))
