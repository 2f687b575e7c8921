"""Alignments as training data for content selection."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from spacy.tokens import DocBin

from ..errors import InputError
from ..files import atomic_write
from ..text.tokenizing import tokenize
from .loading import blank_pipeline

if TYPE_CHECKING:
    from .alignment import Alignment

FORMAT_VERSION = 1
POSITIVE, NEGATIVE = "SELECTED", "OMITTED"


def write_examples(alignments: Iterable["Alignment"], path: str | Path) -> tuple[int, int]:
    """Write every passage with its label, and return the counts of positives and negatives.

    A `.jsonl` file has one of `Alignment.examples()` a line. A `.spacy` file is a DocBin with a
    Doc a passage, whose `cats` suit spaCy's `textcat`.
    """
    suffix = Path(path).suffix.lower()
    if suffix not in (".jsonl", ".spacy"):
        raise InputError(f"Can't tell the format for {path}. End its name in .jsonl or .spacy.")
    positives = total = 0
    docs, blank = DocBin(attrs=["ORTH"]), cache(blank_pipeline)
    with atomic_write(path, "wb") as file:
        for document, alignment in enumerate(alignments):
            for example in alignment.examples():
                selected = example["selected"]
                positives, total = positives + selected, total + 1
                if suffix == ".spacy":
                    doc = tokenize(blank(alignment.source.lang_ or "xx"), example["text"])
                    doc.cats = {POSITIVE: float(selected), NEGATIVE: float(not selected)}
                    docs.add(doc)
                else:
                    row = {"version": FORMAT_VERSION, "document": document, **example}
                    file.write(json.dumps(row, ensure_ascii=False).encode() + b"\n")
        if suffix == ".spacy":
            file.write(docs.to_bytes())
    return positives, total - positives
