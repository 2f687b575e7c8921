"""How good the reducer's merges are."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from spacy.language import Language

from ..training.corpus import Record
from ..vocabulary.explanation import SAME_FAMILY
from ..vocabulary.words import compression

_CONTEXT = 7


class Merge(NamedTuple):
    word: str
    canonical: str
    context: str


def simlex_merges(nlp: Language, reducer: Any) -> dict[str, tuple[int, int]]:
    """(merged, all) among the pairs of SimLex-999 (Hill et al. 2015) rated high, and rated low.

    Each pair is a text of its own.
    """
    from gensim.test.utils import datapath

    lines = Path(datapath("simlex999.txt")).read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    bands = {
        "rated 8 or more": [f"{a} {b}" for a, b, rating in rows if float(rating) >= 8],
        "rated 4 or less": [f"{a} {b}" for a, b, rating in rows if float(rating) <= 4],
    }
    return {
        band: (sum(bool(reducer.groups([doc])) for doc in nlp.pipe(texts)), len(texts))
        for band, texts in bands.items()
    }


def mean_compression(nlp: Language, reducer: Any, records: Iterable[Record]) -> float:
    """Each record's documents are reduced together."""
    topics = (list(nlp.pipe(record.documents)) for record in records)
    return mean(compression(reducer.groups(t), len(reducer.count_words(t))) for t in topics)


def sample_synonym_merges(
    nlp: Language, reducer: Any, records: Sequence[Record], size: int, seed: int
) -> list[Merge]:
    """Replaced words that are no inflection of their canonical word, each at one of its uses."""
    chance, merges = random.Random(seed), []
    for record in records:
        doc = nlp("\n\n".join(record.documents))
        uses: dict[tuple[str, str], list[int]] = {}
        for token in doc:
            if token._.canonical in doc._.word_groups and token._.canonical != token.lower_:
                uses.setdefault((token.lower_, token._.canonical), []).append(token.i)
        for (word, canonical), positions in uses.items():
            if reducer.explain(word, canonical).reason != SAME_FAMILY:
                at = chance.choice(positions)
                context = doc[max(at - _CONTEXT, 0) : at + _CONTEXT + 1].text
                merges.append(Merge(word, canonical, " ".join(context.split())))
    return chance.sample(merges, min(size, len(merges)))
