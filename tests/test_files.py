import gzip
import os

import pytest

from spacy_rvsum.errors import InputError
from spacy_rvsum.files import atomic_write, read_text

FRENCH = "Le café du port a rouvert lundi, après la crue.\nLes élèves étaient déjà là.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    (tmp_path / "a.txt").write_bytes(FRENCH.replace("\n", line_end).encode(encoding))
    assert read_text(tmp_path / "a.txt") == FRENCH


@pytest.mark.parametrize(
    "text", ["", "é", "x ~{abcd~} y", "\x1b[31mZoë\x1b[0m\a\f", "a " * 200_000 + "é"], ids=range(5)
)
def test_utf8_is_never_mistaken(tmp_path, text):
    (tmp_path / "a.txt").write_bytes(text.encode())
    assert read_text(tmp_path / "a.txt") == text


@pytest.mark.parametrize(
    "data",
    [
        bytes(range(256)) * 9,
        bytes(500),
        *(gzip.compress(b"ab" * 999, mtime=t) for t in (0, 1798889400)),
    ],
    ids=range(4),
)
def test_a_binary_file_is_named(tmp_path, data):
    (tmp_path / "a.bin").write_bytes(data)
    with pytest.raises(InputError, match="a.bin is a binary file"):
        read_text(tmp_path / "a.bin")


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "a.txt").write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_write(tmp_path / "a.txt") as file:
        file.write("new")
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_write_follows_links_and_keeps_the_mode(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    with atomic_write(tmp_path / "link") as file:
        file.write("é")
    assert (tmp_path / "real").read_bytes() == "é".encode()
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_a_stray_byte_in_utf8_is_named_and_garbles_nothing(tmp_path):
    (tmp_path / "a.txt").write_bytes(FRENCH.encode() + b"\x92" + FRENCH.encode())
    with pytest.raises(InputError, match="damaged.*0x92"):
        read_text(tmp_path / "a.txt")
