import gzip
import io
import tracemalloc

import pytest

from spacy_rvsum.errors import InputError
from spacy_rvsum.records import read_rows

CSV = 'id,text\n1,"Café, thé; ""lait""\net sucre"\n2,Déjà fermé\n'
FIELDS = [{"id": "1", "text": 'Café, thé; "lait"\net sucre'}, {"id": "2", "text": "Déjà fermé"}]


@pytest.fixture
def read(tmp_path):
    def read(data, name="a.csv", columns=("text",)):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return list(read_rows(tmp_path / name, columns=columns))

    return read


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        CSV.encode("utf-8-sig"),
        CSV.encode("utf-16"),
        gzip.compress(CSV.encode()),
        CSV.replace("\n", "\r\n"),
        CSV.replace("id,text", " id , TEXT "),
        "Export of May\n\n" + CSV + ",\n\n",
        'sep=;\nid;text\n1;"Café, thé; ""lait""\net sucre"\n2;Déjà fermé',
        'id\ttext\n1\t"Café, thé; ""lait""\net sucre"\n2\tDéjà fermé\t\n',
    ],
)
def test_csv_as_people_save_it(read, data):
    assert [(row.fields, row.error) for row in read(data)] == [(each, None) for each in FIELDS]


def test_csv_from_a_french_spreadsheet(read):
    text = "Le café du port a rouvert lundi, après la crue. Les élèves étaient déjà là."
    assert read(f"id;text\r\n1;{text}\r\n".encode("cp1252"))[0].fields["text"] == text


def test_bad_csv_rows_are_named_by_line_and_the_rest_are_read(read):
    rows = read('id,text\n1,"two\nlines"\n2,a,b\n3\n4,"a"b\n5,fine\n6,"open\n7,x\n')
    assert [(row.line, bool(row.error)) for row in rows] == [
        (2, False), (4, True), (5, True), (6, True), (7, False), (8, True), (9, False),
    ]  # fmt: skip
    assert rows[-2].cells == ['6,"open']


def test_bad_json_rows_are_named_by_line_and_the_rest_are_read(read):
    rows = read(
        b'{"text": "a"}\n\n{"text":\n3\n{"b": 1}\n{"text": "\xe9"}\n{"text": "z"}', "a.jsonl"
    )
    assert [row.line for row in rows if row.error] == [3, 4, 5, 6]
    assert [row.fields["text"] for row in rows if not row.error] == ["a", "z"]


def test_a_stray_nul_or_a_huge_field_is_no_fault(read):
    text = "word " * 300_000 + "é\0"
    assert read(f"text\n{text}\n")[0].fields == {"text": text}


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        ("id,body\n1,a\n", "a.csv", "no column 'text'. It has 'id', 'body'"),
        ("text,Text\na,b\n", "a.csv", "two columns named 'text'"),
        ('[\n{"text": "a"}\n]', "a.json", "not JSON Lines"),
        (gzip.compress(b'{"text": "a"}\n' * 99)[:-12], "a.jsonl.gz", "cut short"),
        ("text\n", "a.xlsx", "Can't tell the format"),
    ],
)
def test_a_fault_of_the_whole_file_is_explained(read, data, name, message):
    with pytest.raises(InputError, match=message):
        read(data, name)


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(CSV.encode()))))
    assert [row.fields for row in read_rows("-", format="csv")] == FIELDS


def test_memory_is_flat(tmp_path):
    (tmp_path / "a.jsonl").write_text(f'{{"text": "{"word " * 2000}"}}\n' * 1000)
    tracemalloc.start()
    count = sum(1 for _ in read_rows(tmp_path / "a.jsonl"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 1000
    assert peak < 1_000_000


def test_a_stray_byte_in_utf8_costs_only_its_row(read):
    rows = read(CSV.encode() + b"3,it\x92s\n")
    assert [row.fields for row in rows[:2]] == FIELDS
    assert "UTF-8" in rows[2].error
