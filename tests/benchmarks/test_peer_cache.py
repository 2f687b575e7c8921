from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from spacy_rvsum.training.corpus import Record

TEXT = (
    "Cats nap. The river rose fast. Dr. Ames saw the rivers flood farms and roads. "
    "Farms lost wheat. Roads were closed."
)
RECORD = Record("1", "en", [TEXT], ["A flood."], 5)


@pytest.fixture
def peer_cache(monkeypatch):
    for library in ("sumy", "summa", "pytextrank"):
        pytest.importorskip(library)
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return import_module("peer_cache")


def test_a_peer_gives_its_best_sentence_first_cut_at_the_budget(peer_cache, tmp_path):
    assert peer_cache.peer_summary("sumy TextRank", tmp_path, RECORD) == "Dr. Ames saw the rivers"
    assert peer_cache.peer_summary("summa", tmp_path, replace(RECORD, lang="hi")) is None


def test_a_ranking_is_reused_until_the_text_or_a_library_changes(peer_cache, tmp_path, monkeypatch):
    ranked = []
    monkeypatch.setattr(peer_cache, "load_peer", lambda *_: lambda t: ranked.append(t) or [t])
    for record in (RECORD, replace(RECORD, max_words=9), replace(RECORD, documents=["New."])):
        peer_cache.peer_summary("summa", tmp_path, record)
    assert ranked == [TEXT, "New."]
    monkeypatch.setattr(peer_cache, "version", lambda library: "99")
    peer_cache.fingerprint.cache_clear()
    peer_cache.peer_summary("summa", tmp_path, RECORD)
    peer_cache.fingerprint.cache_clear()
    assert ranked == [TEXT, "New.", TEXT]
