"""Describe every candidate of a forest at once, as columns of 64-bit keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]

from .candidates import MAX_STEPS_UP, Candidate, find_candidates
from .clauses import Clause, find_clauses
from .tree import NO_TOKEN, Tree
from .words import TIME_WORDS

Columns = dict[str, np.ndarray]

# Each is a conjunction of columns, with a learnt vector for each value that is frequent enough.
TEMPLATES = (
    *("slot", "path", "word", "tag", "marker", "first_word", "previous_word", "next_tag"),
    *("distance", "verb", "verb_tag passive", "verb_dep", "governor", "verb_marker", "shape"),
    *("slot marker", "slot pos", "slot passive has_object", "path passive", "path side"),
    *("path subject_kind", "slot marker pos", "slot word", "marker word", "path governor"),
    *("slot verb", "slot marker verb", "previous_slot slot", "next_slot slot", "dep pos side"),
    *("path verb_marker verb_tag", "complement", "particle", "inner slot", "subject_word slot"),
    *("kind marker", "kind slot", "first_kind", "slot side opening", "between slot"),
    *("corpus slot", "corpus path", "corpus path marker kind", "corpus slot marker verb"),
)
# Each keys a table of how often that use of that verb had each role.
PATTERNS = (
    "verb slot marker",
    "verb slot marker particle transitive",
    "verb slot marker word",
    "verb slot marker shape",
    "verb",
)
# Values of the column "corpus", by which the model tells apart the habits of parsers and corpora.
PROPBANK, ENGLISH, FOREIGN = range(3)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_DISTANCES = np.array([-12, -6, -3, -2, -1, 0, 2, 3, 4, 6, 9, 14])
_COMPLEMENTS = (
    "obj",
    "iobj",
    "ccomp",
    "xcomp",
    "acomp",
    "attr",
    "oprd",
    "expl",
    "raised",
    "complement",
)
_SLOT_BITS = {slot: 1 << bit for bit, slot in enumerate(_COMPLEMENTS)}


@dataclass
class Choices:
    """The candidates of all clauses, a row each, clause after clause and left to right."""

    clauses: list[Clause]
    candidates: list[Candidate]
    owners: np.ndarray  # each row's index in `clauses`
    columns: Columns


def describe(tree: Tree) -> Choices:
    clauses = find_clauses(tree)
    groups = [sorted(find_candidates(tree, clause)) for clause in clauses]
    candidates = list(chain.from_iterable(groups))
    owners = np.repeat(np.arange(len(groups)), [len(group) for group in groups]).astype(int)
    columns = _columns(tree, clauses, candidates, owners) if candidates else {}
    return Choices(clauses, candidates, owners, columns)


def conjoin(columns: Columns, templates: tuple[str, ...]) -> np.ndarray:
    """One key for each template and candidate, shaped (templates, candidates)."""
    seeds, names, steps = _plan(templates)
    values = np.array([columns[name] for name in names])
    keys = np.repeat(seeds, values.shape[1], axis=1)
    for rows, sources in steps:
        keys[rows] = (keys[rows] ^ values[sources]) * _MIXER
    return keys


@cache
def _plan(templates: tuple[str, ...]) -> tuple[np.ndarray, list[str], list[np.ndarray]]:
    """Mix in every template's first column at once, then every second: NumPy's calls are dear."""
    parts = [template.split() for template in templates]
    names = sorted(set(chain.from_iterable(parts)))
    steps = [
        np.array([(row, names.index(p[place])) for row, p in enumerate(parts) if place < len(p)]).T
        for place in range(max(map(len, parts)))
    ]
    return hash_all(templates)[:-1, None], names, steps


def hash_all(strings: Sequence[str]) -> np.ndarray:
    """The strings' keys, and a last key of 0 for NO_TOKEN to index."""
    keys = {string: hash_string(string) for string in set(strings)}
    return np.array([*map(keys.__getitem__, strings), 0], dtype=np.uint64)


def _columns(
    tree: Tree, clauses: list[Clause], candidates: list[Candidate], owners: np.ndarray
) -> Columns:
    tokens, slot_names, marked, ups, downs = zip(*candidates, strict=True)
    token, up, down = np.array(tokens), np.array(ups), np.array(downs)
    verb, passive, subject, object_, particle, _, _ = np.array(clauses)[owners].T
    words, lemmas, deps = hash_all(tree.words), hash_all(tree.lemmas), hash_all(tree.deps)
    tags, pos, slot = hash_all(tree.tags), hash_all(tree.pos), hash_all(slot_names)[:-1]
    heads = np.array([*tree.heads, NO_TOKEN])
    markers = np.append(tree.markers(), NO_TOKEN)
    # A stranded preposition is its own marker.
    bare = (markers == NO_TOKEN) & (pos == hash_string("ADP"))
    markers[bare] = np.flatnonzero(bare)
    first_children = np.array([c[0] if c else NO_TOKEN for c in tree.children])
    last_children = np.array([c[-1] if c else NO_TOKEN for c in tree.children])
    stops = np.cumsum(tree.is_punct)
    kinds = hash_all(
        [
            "DATE" if word in TIME_WORDS or (len(word) == 4 and "1000" < word < "2100") else entity
            for word, entity in zip(tree.words, tree.entities, strict=True)
        ]
    )
    # Neighbours count only inside a sentence, so that a Doc's frames don't depend on its batch.
    roots = np.where(heads == NO_TOKEN, np.arange(len(heads)), heads)
    while not np.array_equal(higher := roots[roots], roots):
        roots = higher

    def beside(step: int) -> np.ndarray:
        return np.where(roots[token + step] == roots[token], token + step, NO_TOKEN)

    path, step = (up * 4 + down).astype(np.uint64), verb
    for height in range(MAX_STEPS_UP):
        path, step = path * _MIXER + deps[step] * (up > height), heads[step]
    path = (path * _MIXER + deps[token] * (down > 0)) * _MIXER + deps[heads[token]] * (down > 1)

    shapes = np.zeros(len(clauses), dtype=int)
    np.bitwise_or.at(shapes, owners, [_SLOT_BITS.get(name, 0) for name in slot_names])
    shape = shapes[owners]
    same_clause = owners[1:] == owners[:-1]
    marker = words[markers[np.array(marked)]]
    sister = slot ^ marker
    columns = {
        "corpus": np.full(len(slot), ENGLISH if tree.lang == "en" else FOREIGN),
        "slot": slot,
        "path": path,
        "dep": deps[token],
        "word": words[token],
        "tag": tags[token],
        "pos": pos[token],
        "marker": marker,
        "kind": kinds[token],
        "first_kind": kinds[first_children[token]],
        "opening": deps[first_children[token]],
        "between": np.minimum(abs(stops[token] - stops[verb]), 3),
        "first_word": words[first_children[token]],
        "inner": deps[last_children[token]],
        "previous_word": words[beside(-1)],
        "next_tag": tags[beside(1)],
        "side": token > verb,
        "distance": np.searchsorted(_DISTANCES, token - verb, side="right"),
        "previous_slot": np.append(np.uint64(0), sister[:-1] * same_clause),
        "next_slot": np.append(sister[1:] * same_clause, np.uint64(0)),
        "verb": lemmas[verb],
        "verb_tag": tags[verb],
        "verb_dep": deps[verb],
        "verb_marker": words[markers[verb]],
        "governor": lemmas[heads[verb]],
        "passive": passive,
        "particle": words[particle],
        "has_object": object_ != NO_TOKEN,
        "complement": words[object_],
        "transitive": shape & (_SLOT_BITS["obj"] | _SLOT_BITS["ccomp"]) > 0,
        "shape": shape,
        "subject_word": words[subject],
        "subject_kind": (subject != NO_TOKEN) * 1
        + (heads[subject] == verb)
        + (subject == token) * 3,
    }
    return {name: values.astype(np.uint64, copy=False) for name, values in columns.items()}
