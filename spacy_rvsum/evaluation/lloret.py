"""Table 1 of Lloret and Gardent (2016), "Content Selection through Paraphrase Detection"."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from spacy.language import Language

from ..alignment.taxonomy import MEASURES as WORDNET_MEASURES
from ..pipeline.alignment import align
from ..training.corpus import Record
from .rouge import rouge
from .tables import table

MEASURES = ("rouge-1", "rouge-2", "rouge-su4")
UNITS = {"sentence": "TEXT", "predarg": "PRED-ARG"}
FAMILIES = {
    "baseline": ["rouge"],
    "+ WordNet": [f"wordnet-{measure}" for measure in WORDNET_MEASURES],
    "+ WE": ["add-cosine", "add-euclidean", "product-cosine", "product-euclidean"],
}
# Recall, precision and F of each measure, as the paper prints them.
PAPER = {
    "TEXT baseline": "41.63 40.64 41.11 10.11 9.87 9.99 15.67 15.29 15.45",
    "TEXT + WordNet": "42.04 41.58 41.78 11.40 11.25 11.32 16.55 16.34 16.43",
    "TEXT + WE": "50.36 47.99 49.12 17.35 16.56 16.94 22.51 21.46 21.96",
    "PRED-ARG baseline": "34.64 34.05 34.24 7.19 7.09 7.12 12.25 12.04 12.10",
    "PRED-ARG + WordNet": "38.45 38.45 38.39 9.97 9.98 9.96 14.79 14.80 14.77",
    "PRED-ARG + WE": "46.88 45.17 45.97 15.18 14.53 14.84 20.02 19.23 15.60",
}
CAVEAT = (
    "These extracts saw the abstract: their sentences were chosen by comparing them with it. "
    "The scores measure alignment, and can't be set beside a summarizer's.\n"
    "The split differs: the paper used the 30 training articles of MSS 2015, and its rows here "
    "are copied from it. The vectors, the role labeller and the ROUGE program differ too."
)

# (unit, similarity, order) -> mean recall, precision and F of each measure, in percent
Grid = Mapping[tuple[str, str, str], Sequence[float]]


def _settings() -> Iterator[tuple[str, str, str]]:
    for unit in UNITS:
        yield from ((unit, name, "score") for names in FAMILIES.values() for name in names)
        yield from ((unit, "lexical", order) for order in ("score", "coverage"))


def measure(nlp: Language, records: Sequence[Record], vectors: Any = None) -> Grid:
    """Score extracts as long as each reference. `nlp` must find frames."""
    scores: dict[tuple[str, str, str], list[list[float]]] = {key: [] for key in _settings()}
    for record in records:
        texts = ("\n\n".join(record.documents), record.references[0])
        # Sentences are split by rule, so that these rows are what a blank pipeline gives.
        docs = {"sentence": [*map(nlp.make_doc, texts)], "predarg": [*map(nlp, texts)]}
        for unit, similarity, order in scores:
            given = vectors if similarity in FAMILIES["+ WE"] else None
            alignment = align(*docs[unit], unit=unit, similarity=similarity, vectors=given)
            extract = alignment.extract(len(texts[1].split()), order=order)
            found = rouge(extract.text, texts[1], lang=record.lang, measures=MEASURES).values()
            row = [value for s in found for value in (s.recall, s.precision, s.f)]
            scores[unit, similarity, order].append(row)
    return {key: (100 * np.mean(rows, axis=0)).tolist() for key, rows in scores.items()}


def describe(grid: Grid) -> str:
    def cells(values: Sequence[float]) -> list[str]:
        return [" / ".join(f"{v:.1f}" for v in values[first : first + 3]) for first in (0, 3, 6)]

    best = []
    for unit, label in UNITS.items():
        for family, names in FAMILIES.items():
            _, name = max((grid[unit, name, "score"][2], name) for name in names)
            theirs = [float(value) for value in PAPER[f"{label} {family}"].split()]
            best.append([f"{label} {family}", "the paper", *cells(theirs)])
            best.append(["", f"ours: {name}", *cells(grid[unit, name, "score"])])
        best.append(
            [f"{label} default", "ours: lexical", *cells(grid[unit, "lexical", "coverage"])]
        )
    every = [
        [name, order, *(" / ".join(f"{f:.1f}" for f in grid[u, name, order][2::3]) for u in UNITS)]
        for unit, name, order in grid
        if unit == "sentence"
    ]
    header = ["Row", "From", *(f"{name.upper()} R / P / F" for name in MEASURES)]
    return (
        f"{CAVEAT}\n\n{table(header, best)}\n\nEvery setting, as ROUGE-1 / ROUGE-2 / ROUGE-SU4 F:"
        f"\n\n{table(['Similarity', 'Order', 'Sentences', 'Frames'], every)}"
    )
