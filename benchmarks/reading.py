"""A blind sample for judging how summaries read: ours and LexRank's, in random order.

    python benchmarks/reading.py CORPORA OUTPUT

Writes OUTPUT/sample.md for the judge, and OUTPUT/key.json. LexRank gets whole sentences in source
order here, since a cut at the budget would count against it.
"""

import json
import random
from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer
from peers import PEERS

from spacy_rvsum import summarize
from spacy_rvsum.training.corpus import Record, read_corpora

TEXTS = 50


def main(
    corpora: Annotated[Path, typer.Argument(envvar="RVSUM_CORPORA")], output: Path, seed: int = 0
) -> None:
    rng = random.Random(seed)
    shuffled = [
        [(name, record) for record in rng.sample(records, len(records))]
        for name, records in read_corpora(corpora, "dev").items()
    ]
    drawn = [pair for turn in zip_longest(*shuffled) for pair in turn if pair][:TEXTS]
    items = [
        {"system": system, "corpus": name, "id": record.id, "sentences": write(record)}
        for name, record in drawn
        for system, write in (("ours", ours), ("LexRank", lexrank))
    ]
    rng.shuffle(items)
    pages = [f"## {n}\n\n" + "\n".join(item["sentences"]) for n, item in enumerate(items)]
    output.mkdir(parents=True, exist_ok=True)
    (output / "sample.md").write_text("\n\n".join(pages), encoding="utf-8")
    (output / "key.json").write_text(json.dumps(items, indent=1), encoding="utf-8")


def ours(record: Record) -> list[str]:
    summary = summarize(record.documents, lang=record.lang, max_words=record.max_words)
    return [sentence["text"] for sentence in summary.to_dict()["sentences"]]


def lexrank(record: Record) -> list[str]:
    text = "\n\n".join(record.documents)
    ranked = list(dict.fromkeys(PEERS["sumy LexRank"](record.lang)(text)))
    chosen, room = [], record.max_words
    for sentence in ranked:
        if len(sentence.split()) <= room:
            chosen.append(sentence)
            room -= len(sentence.split())
        if room < record.max_words / 4:
            break
    return sorted(chosen or ranked[:1], key=" ".join(text.split()).find)


if __name__ == "__main__":
    typer.run(main)
