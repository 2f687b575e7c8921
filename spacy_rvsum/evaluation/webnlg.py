"""How often a triple finds its own text among those of WebNLG (Gardent et al. 2017)."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError
from ..pipeline.loading import blank_pipeline
from ..pipeline.triples import align_triples
from ..records import read_rows
from .tables import table

Entry = dict[str, Any]


def read_entries(path: Path) -> list[Entry]:
    entries = []
    for row in read_rows(path, format="jsonl", columns=("triples", "texts")):
        if row.error:
            raise InputError(f"{path}, line {row.line}: the entry {row.error}.")
        entries.append(row.fields)
    return entries


def measure(entries: Sequence[Entry]) -> tuple[int, float, float]:
    """With the entries' first texts as one document: the number of triples, the share whose
    match lies in their own entry's text, and in the text of any entry that has the triple."""
    texts = [entry["texts"][0] for entry in entries]
    ends = list(accumulate(len(text) + 2 for text in texts))
    owners = [number for number, entry in enumerate(entries) for _ in entry["triples"]]
    triples = [triple for entry in entries for triple in entry["triples"]]
    matches = align_triples(triples, blank_pipeline("en")("\n\n".join(texts)))
    found = np.searchsorted(ends, [match.source.start_char for match in matches], side="right")
    right = [t in entries[entry]["triples"] for t, entry in zip(triples, found, strict=True)]
    return len(triples), float(np.mean(found == owners)), float(np.mean(right))


def describe(entries: Sequence[Entry]) -> str:
    rows = []
    for size in sorted({len(entry["triples"]) for entry in entries}):
        chosen = [entry for entry in entries if len(entry["triples"]) == size]
        triples, own, right = measure(chosen)
        rows.append([str(size), str(len(chosen)), str(triples), f"{own:.1%}", f"{right:.1%}"])
    header = ["Triples an entry", "Entries", "Triples", "In its own text", "In a text that has it"]
    return table(header, rows)
