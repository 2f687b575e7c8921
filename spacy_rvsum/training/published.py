"""Published corpora, from their makers' own layouts. Each gives NAME.SPLIT -> records."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import Any

from ..errors import InputError, import_extra
from ..files import decode
from .corpus import Record

Corpora = dict[str, list[Record]]

MULTILING_WORDS = 250
MSS_WORDS = 300
ACLSUM_WORDS = 125  # the median abstract of its train split

_MULTILING_LANGUAGES = {
    "arabic": "ar",
    "czech": "cs",
    "english": "en",
    "french": "fr",
    "greek": "el",
    "hebrew": "he",
    "hindi": "hi",
}
_LANGUAGE = f"(?P<lang>{'|'.join(_MULTILING_LANGUAGES)})"
_LAYOUTS = {
    ("multiling2011", "documents"): rf"(?P<id>M\d{{3}})\d\.{_LANGUAGE}",
    ("multiling2011", "references"): rf"{_LANGUAGE}/(?P<id>M\d{{3}})\.\w\.250",
    ("mss2015", "documents"): r"(?P<lang>[a-z]{2,3})/(?P<id>\w+)_body\.txt",
    ("mss2015", "references"): r"(?P<lang>[a-z]{2,3})/(?P<id>\w+)_summary\.txt",
}
_BUDGET_AND_GENRE = {
    "multiling2011": (MULTILING_WORDS, "news"),
    "mss2015": (MSS_WORDS, "encyclopedia"),
}


def read_loose_files(source: Path, split: str = "test") -> Corpora:
    """MultiLing 2011 or MSS 2015, told by the file names in a folder or a zip archive."""
    texts: dict[tuple[str, str, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, file in _files(source):
        for (corpus, role), pattern in _LAYOUTS.items():
            if match := re.search(rf"(?:^|/){pattern}$", name, re.IGNORECASE):
                lang = _MULTILING_LANGUAGES.get(match["lang"].lower(), match["lang"].lower())
                text = _paragraphs(decode(file.read_bytes(), name).split("\n"))
                if not text:
                    raise InputError(f"{name} is empty.")
                texts[corpus, lang, match["id"]][role].append(text)
    if not texts:
        raise InputError(
            f"{source} holds neither MultiLing 2011 (M0000.english, English/M000.A.250) nor "
            "MSS 2015 (en/NAME_body.txt, en/NAME_summary.txt)."
        )
    corpora = defaultdict(list)
    for (corpus, lang, key), parts in sorted(texts.items()):
        if missing := {"documents", "references"} - parts.keys():
            raise InputError(f"{source} has no {missing.pop()} for {key} in the language {lang!r}.")
        words, genre = _BUDGET_AND_GENRE[corpus]
        record = Record(key, lang, parts["documents"], parts["references"], words, genre=genre)
        corpora[f"{corpus}-{lang}.{split}"].append(record)
    return dict(corpora)


def read_aclsum() -> Corpora:
    """Paper body -> abstract, from the `aclsum` package (Takeshita et al.)."""
    aclsum = import_extra("aclsum", extra="evaluate", purpose="Reading ACLSum")
    return {
        f"aclsum-en.{ours}": [_paper(paper) for paper in aclsum.ACLSum(theirs)]
        for ours, theirs in {"train": "train", "dev": "val", "test": "test"}.items()
    }


def _paper(paper: Any) -> Record:
    parse = paper.get_fulltext_parse()
    abstract = " ".join(parse["abstract"].split())
    # A PDF parse that repeats the abstract in the body would give the answer away.
    body = [part for part in parse["pdf_parse"]["body_text"] if abstract[:200] not in part["text"]]
    blocks = []
    for heading, parts in groupby(body, key=lambda part: part["section"] or ""):
        blocks += [heading, *(part["text"] for part in parts)]
    text = _paragraphs(blocks)
    return Record(paper.id, "en", [text], [abstract], ACLSUM_WORDS, paper.title, "academic")


def _paragraphs(blocks: Iterable[str]) -> str:
    return "\n\n".join(re.sub("[ \t]+", " ", block.strip()) for block in blocks if block.strip())


def _files(source: Path) -> Iterator[tuple[str, Path | zipfile.Path]]:
    if source.is_dir():
        for path in sorted(source.resolve().rglob("*")):
            if path.is_file():
                yield path.as_posix(), path
        return
    try:
        with zipfile.ZipFile(source) as archive:
            for name in sorted(archive.namelist()):
                yield str(PurePosixPath(source.name, name)), zipfile.Path(archive, name)
    except zipfile.BadZipFile as error:
        raise InputError(f"{source} is not a zip archive, or is damaged: {error}") from error
