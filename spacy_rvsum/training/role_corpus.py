"""Read the two public sets of semantic roles."""

import gzip
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from zlib import crc32

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError
from ..files import read_text

TREEBANK_FILE = "en_ewt-up-dev.conllu"
EXAMPLES_FILE = "propbank-examples.jsonl.gz"


@dataclass(frozen=True)
class RoleSentence:
    words: list[str]
    spaces: list[bool] | None
    # Verb -> (role, start, exclusive end). The treebank's arguments are one token, their head.
    frames: dict[int, list[tuple[str, int, int]]]
    # The treebank's document, or what else groups sentences that are much alike.
    source: str
    weight: float = 1.0
    partial: bool = False  # whether modifiers may be left unmarked
    # The treebank's own parse, as arguments of Doc.
    parse: dict[str, list] = field(default_factory=dict)

    @property
    def source_key(self) -> int:
        return crc32(self.source.encode())

    @property
    def is_held_out(self) -> bool:
        return self.source_key % 5 == 0


def read_roles(corpora: Path) -> tuple[list[RoleSentence], list[RoleSentence]]:
    """The treebank and PropBank's examples, from the folder of corpora or its `roles` folder."""
    folder = corpora / "roles" if (corpora / "roles").is_dir() else corpora
    return read_treebank(folder / TREEBANK_FILE), read_examples(folder / EXAMPLES_FILE)


def read_treebank(path: Path) -> list[RoleSentence]:
    """Universal Propositions 1.0: a frame for each token tagged VERB, even without a roleset."""
    sentences, document = [], ""
    for block in re.split(r"\n\s*\n", read_text(_existing(path))):
        lines = [line.rstrip("\r") for line in block.split("\n")]
        document = next((line for line in lines if line.startswith("# newdoc")), document)
        rows = [line.split("\t") for line in lines if line.partition("\t")[0].isdigit()]
        if not rows or "# propbank = no-up" in lines:
            continue
        predicates = [i for i, row in enumerate(rows) if len(row) > 10 and row[10] not in ("_", "")]
        if any(len(row) < 11 + len(predicates) or not row[6].isdigit() for row in rows):
            raise InputError(
                f"{path} is not in the format of Universal Propositions 1.0: "
                f"columns are missing in the sentence that begins {lines[0]!r}."
            )
        frames: dict[int, list] = {i: [] for i, row in enumerate(rows) if row[3] == "VERB"}
        for column, verb in enumerate(predicates, start=11):
            labels = enumerate(row[column] for row in rows)
            arguments = [(role, i, i + 1) for i, role in labels if role not in ("_", "V", "")]
            if verb in frames:
                frames[verb] = arguments
        parse: dict[str, list] = {
            "lemmas": [row[2] for row in rows],
            "pos": [row[3] for row in rows],
            "tags": [row[4] for row in rows],
            "heads": [int(row[6]) - 1 if row[6] != "0" else i for i, row in enumerate(rows)],
            "deps": [row[7] if row[7] != "root" else "ROOT" for row in rows],
        }
        spaces = ["SpaceAfter=No" not in row[9] for row in rows]
        sentences.append(
            RoleSentence([row[1] for row in rows], spaces, frames, document, parse=parse)
        )
    if not sentences:
        raise InputError(f"{path} holds no sentence in the format of Universal Propositions 1.0.")
    return sentences


def read_examples(path: Path) -> list[RoleSentence]:
    """The examples of PropBank's frame files, each with one predicate."""
    with gzip.open(_existing(path), "rt", encoding="utf-8-sig") as lines:
        try:
            examples = [json.loads(line) for line in lines if line.strip()]
        except (ValueError, EOFError, gzip.BadGzipFile) as error:
            raise InputError(f"{path} is not gzipped JSON Lines in UTF-8: {error}") from error
    if not examples:
        raise InputError(f"{path} holds no examples.")
    return [
        RoleSentence(
            [{"``": '"', "''": '"'}.get(word, word) for word in example["words"]],
            None,
            {example["predicate"][0]: [(a["role"], a["start"], a["end"]) for a in arguments]},
            f"example {number}",
            # A verb's first sense is mostly its commonest, but rare ones have as many examples.
            weight=1.0 if example["roleset"].endswith(".01") else 0.4,
            partial=True,
        )
        for number, example in enumerate(examples)
        if example["predicate"] and (arguments := example["arguments"])
    ]


def parse(nlp: Language, sentences: Iterable[RoleSentence]) -> Iterator[Doc]:
    """The pipeline's own parse of the gold tokens."""
    docs = (Doc(nlp.vocab, words=s.words, spaces=s.spaces) for s in sentences)
    return nlp.pipe(docs, batch_size=128)


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise InputError(f"No file {path}. docs/predarg_extractor.md says where to get it.")
    return path
