import json

import pytest

from spacy_rvsum.errors import InputError
from spacy_rvsum.training.corpus import Record, find_corpora, read_corpus, write_corpus

GOOD = {"id": "a", "lang": "fr", "documents": ["Été.\u2028x"], "references": ["É."], "max_words": 5}


@pytest.mark.parametrize("name", ["a.jsonl", "a.jsonl.gz"])
def test_records_survive_writing_and_the_bytes_repeat(tmp_path, name):
    records = [Record(**GOOD), Record(**GOOD, title="T", genre="news")]
    for folder in "12":
        write_corpus(records, tmp_path / folder / name)
    assert read_corpus(tmp_path / "1" / name) == records
    assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "isn't valid JSON"),
        ('{"id": 1}', "has no 'lang', 'documents'"),
        (json.dumps(GOOD | {"documents": "text"}), "'documents' must be a list"),
        (json.dumps(GOOD | {"references": []}), "'references' is empty"),
        (json.dumps(GOOD | {"references": [" "]}), "holds an empty text"),
        (json.dumps(GOOD | {"lang": None}), "'lang' must be"),
        (json.dumps(GOOD | {"version": 2}), "version 2 is unknown"),
        *((json.dumps(GOOD | {"max_words": n}), "'max_words'") for n in (0, 2.5, "9", True, None)),
    ],
)
def test_a_bad_record_is_named_by_file_and_line(tmp_path, line, message):
    (tmp_path / "a.jsonl").write_text(f"{json.dumps(GOOD)}\n\n{line}\n")
    with pytest.raises(InputError, match=f"a.jsonl, line 3: .*{message}"):
        read_corpus(tmp_path / "a.jsonl")


def test_a_folder_gives_the_corpora_of_one_split(tmp_path):
    (tmp_path / "summaries").mkdir()
    for name in ("b.dev.jsonl", "a.v2.dev.jsonl.gz", "a.train.jsonl", "._b.dev.jsonl", "notes.md"):
        (tmp_path / "summaries" / name).touch()
    assert list(find_corpora(tmp_path, "dev")) == ["a.v2", "b"]
    with pytest.raises(InputError, match="no split 'test'. Choose from: dev, train"):
        find_corpora(tmp_path, "test")
    (tmp_path / "summaries" / "b.dev.jsonl.gz").touch()
    with pytest.raises(InputError, match="Keep one"):
        find_corpora(tmp_path, "dev")
