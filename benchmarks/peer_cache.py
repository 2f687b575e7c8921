"""Peers as systems whose rankings are kept on disk, since they take minutes to compute."""

import hashlib
import json
from functools import cache
from importlib.metadata import version
from pathlib import Path

import peers
from spacy.util import get_package_version

from spacy_rvsum.evaluation.baselines import first_words
from spacy_rvsum.evaluation.tokens import get_tokenizer
from spacy_rvsum.files import atomic_write
from spacy_rvsum.training.corpus import Record


@cache
def load_peer(name: str, lang: str) -> peers.Ranker | None:
    return peers.PEERS[name](lang)


@cache
def fingerprint(lang: str) -> list[str | None]:
    """All that a ranking depends on besides its text, so that a stored one is never stale."""
    parser = get_package_version(peers.PARSERS[lang]) if lang in peers.PARSERS else None
    code = Path(peers.__file__).read_text(encoding="utf-8")
    return [code, lang, parser, get_tokenizer(lang).signature, *map(version, peers.LIBRARIES)]


def peer_summary(name: str, folder: Path, record: Record) -> str | None:
    """The peer's sentences, best first and each once, cut at exactly the budget."""
    text = "\n\n".join(record.documents)
    key = hashlib.sha256(json.dumps([name, text, fingerprint(record.lang)]).encode()).hexdigest()
    path = folder / name.replace(" ", "-") / f"{key[:32]}.json"
    if not path.exists():
        rank = load_peer(name, record.lang)
        if rank is None:
            return None
        with atomic_write(path) as file:
            json.dump(rank(text), file)
    return first_words(dict.fromkeys(json.loads(path.read_bytes())), record.max_words)
