import gzip

import pytest

from spacy_rvsum.errors import InputError
from spacy_rvsum.training.role_corpus import read_examples

LINE = (
    '{"words": ["Ann", "ran"], "predicate": [1], "roleset": "run.01", '
    '"arguments": [{"role": "ARG0", "start": 0, "end": 1}]}'
)


def test_a_byte_order_mark_and_blank_lines_change_nothing(tmp_path):
    (tmp_path / "e.gz").write_bytes(gzip.compress(f"\ufeff{LINE}\r\n\r\n".encode()))
    assert [example.frames for example in read_examples(tmp_path / "e.gz")] == [
        {1: [("ARG0", 0, 1)]}
    ]


@pytest.mark.parametrize("data", [LINE.encode(), gzip.compress(b""), gzip.compress(b"{")])
def test_a_bad_file_is_named(tmp_path, data):
    (tmp_path / "e.gz").write_bytes(data)
    with pytest.raises(InputError, match=r"e\.gz"):
        read_examples(tmp_path / "e.gz")
