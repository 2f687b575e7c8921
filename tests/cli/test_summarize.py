import csv
import io
import json
import os
import pty
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_rvsum import summarize
from spacy_rvsum.cli.main import load_app
from spacy_rvsum.errors import InputError

EXAMPLES = Path(__file__).parents[2] / "examples"
ENGLISH = (EXAMPLES / "article.txt").read_text()
FRENCH = (EXAMPLES / "article-fr.txt").read_text()
COMMAND = [sys.executable, "-m", "spacy_rvsum", "summarize"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("docs").mkdir()
    Path("docs/a.txt").write_text(ENGLISH)
    Path("docs/b.md").write_text((EXAMPLES / "report.md").read_text())


def run(arguments, input=None):
    arguments = ["summarize", *arguments.split()]
    return CliRunner().invoke(load_app(), arguments, input=input, catch_exceptions=False)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def write_records(records):
    Path("in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("", {}),
        ("--words 30 --query salmon", {"max_words": 30, "query": "salmon"}),
        ("--sentences 2 --method textrank", {"max_sentences": 2, "method": "textrank"}),
        ("--chars 150 --representation words", {"max_chars": 150, "representation": "words"}),
        ("--ratio 0.1", {"ratio": 0.1}),
    ],
)
def test_a_file_or_standard_input_gives_what_python_does(options, settings):
    expected = summarize(ENGLISH, **settings).text + "\n"
    assert run(f"docs/a.txt {options}").stdout == run(f"- {options}", ENGLISH).stdout == expected


def test_json_offsets_point_into_the_file():
    result = json.loads(run("docs/a.txt --format json").stdout)
    assert (result["source"], result["lang"]) == ("docs/a.txt", "en")
    assert [ENGLISH[s["start_char"] : s["end_char"]] for s in result["sentences"]] == [
        span.text for span in summarize(ENGLISH)
    ]
    assert [sentence["score"] for sentence in result["sentences"]] == summarize(ENGLISH).scores


def test_a_bad_file_does_not_lose_the_others():
    Path("docs/a2.txt").write_bytes(bytes(100))
    result = run("docs missing.txt -f json")
    assert [line["source"] for line in json_lines(result.stdout)] == ["docs/a.txt", "docs/b.md"]
    assert "a2.txt is a binary file" in result.stderr
    assert "missing.txt: No such file" in result.stderr
    assert result.exit_code == 1


def test_a_joint_summary_names_each_sentences_file():
    lines = run("docs --joint --words 400").stdout.splitlines()
    assert {line.rpartition(" ")[2] for line in lines} == {"[docs/a.txt]", "[docs/b.md]"}
    assert all((line.rpartition(" ")[0] in ENGLISH) == line.endswith("txt]") for line in lines)


def test_the_outputs_name_chooses_the_format():
    for name in ("out.html", "out.csv", "out.txt"):
        assert run(f"docs -o {name}").stdout == ""
    assert Path("out.html").read_text().count('class="result"') == 2
    assert Path("out.txt").read_text().startswith(f"==> docs/a.txt <==\n{summarize(ENGLISH)}\n\n")
    rows = list(csv.DictReader(io.StringIO(Path("out.csv").read_text())))
    assert rows[0] == {"source": "docs/a.txt", "summary": summarize(ENGLISH).text}


def test_the_language_is_detected_or_a_mismatch_is_reported():
    detected, wrong = run("-", FRENCH), run("- --lang en", FRENCH)
    assert (detected.stdout, detected.stderr) == (run("- --lang fr", FRENCH).stdout, "")
    assert "seems to be in 'fr'" in wrong.stderr


def test_a_model_brings_frames_to_the_page(load_model):
    load_model("en_core_web_sm")
    assert "ARG0" in run("docs/a.txt --model en_core_web_sm -f html").stdout


@pytest.mark.parametrize("format", ["text", "json", "csv", "html"])
def test_terminal_escapes_stay_text(format):
    output = run(f"- -f {format}", "Lights \x1b[31mflash \x9b2J and \x07 ring all day.").stdout
    assert "flash" in output
    assert not set(output) & set("\x1b\x9b\x07")


def test_no_input_is_overwritten():
    Path("link.txt").symlink_to("docs/a.txt")
    for arguments in ("docs/a.txt -o docs/a.txt", "docs -o link.txt"):
        with pytest.raises(InputError, match="overwrite an input"):
            run(arguments)
    assert Path("docs/a.txt").read_text() == ENGLISH


def test_records_keep_their_fields_and_bad_ones_their_place():
    good = {"id": 1, "text": ENGLISH, "tags": {"é": [None, "\ud83d"]}}
    lines = [json.dumps(good), "{oops", '{"text": null}', '{"id": 4}', '{"text": ["A b.", "C d."]}']
    result = run("- --text-column text", "\n".join(lines))
    records = json_lines(result.stdout)
    assert records[0] == good | {"summary": summarize(ENGLISH).text}
    assert [record["summary"] for record in records[1:]] == [None, None, None, "A b. C d."]
    assert ["summary_error" in record for record in records] == [False, True, True, True, False]
    assert all(f"line {number}:" in result.stderr for number in (2, 3, 4))
    assert result.exit_code == 1


def test_csv_keeps_its_delimiter_header_and_cells():
    Path("in.csv").write_text(';Body;n\n007;"Rain fell;\nall day.";1\n008;=SUM(A1) is a formula.\n')
    assert run("in.csv -c body").stdout.splitlines() == [
        ";Body;n;summary;summary_error",
        '007;"Rain fell;',
        'all day.";1;"Rain fell; all day.";',
        "008;=SUM(A1) is a formula.;;'=SUM(A1) is a formula.;",
    ]


@pytest.mark.parametrize(("saved", "written"), [("utf-8", "utf-8"), ("utf-16", "utf-8-sig")])
def test_a_spreadsheets_csv_goes_back_with_a_byte_order_mark(saved, written):
    Path("in.csv").write_text("text\nCafés close.\n", encoding=saved)
    run("in.csv -o out.csv")
    expected = "text,summary,summary_error\r\nCafés close.,Cafés close.,\r\n"
    assert Path("out.csv").read_bytes() == expected.encode(written)


@pytest.mark.parametrize(
    ("records", "options", "message"),
    [
        ([{"body": "A b."}], "", "has no 'text'; it has 'body'"),
        ([{"text": "A b."}] * 150 + [{"text": "A b.", "summary": "Mine"}], "", "--summary-column"),
        ([{"text": "A b."}], "--method best", "Unknown method 'best'"),
        ([{"text": "A b."}], "--joint", "--joint"),
        ([{"text": "A b."}], "docs/b.md", "isn't CSV or JSON Lines"),
    ],
)
def test_a_run_that_stops_leaves_the_old_output(records, options, message):
    write_records(records)
    Path("out.jsonl").write_text("old")
    with pytest.raises(InputError, match=message):
        run(f"in.jsonl -o out.jsonl {options}")
    assert Path("out.jsonl").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["docs", "in.jsonl", "out.jsonl"]


def test_two_processes_give_the_same_records_in_order_and_a_bar_on_a_terminal():
    paragraphs = [*ENGLISH.split("\n\n"), None]
    write_records({"id": i, "text": paragraphs[i % len(paragraphs)]} for i in range(450))
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    arguments = [*COMMAND, "in.jsonl", "-j2", "-w20", "-fjson", "-oout.jsonl"]
    process = subprocess.Popen(arguments, stderr=terminal, env=environment)
    os.close(terminal)
    shown = b""
    with os.fdopen(screen, "rb", buffering=0) as stream, suppress(OSError):
        while chunk := stream.read(4096):
            shown += chunk
    assert process.wait() == 1
    assert b"/450" in shown
    assert Path("out.jsonl").read_text() == run("in.jsonl -w20 -fjson").stdout


def test_a_stopped_run_leaves_no_file():
    with subprocess.Popen([*COMMAND, "-ctext", "-oout/a.jsonl"], stdin=subprocess.PIPE) as process:
        while process.poll() is None and not list(Path().glob("out/*")):
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 128 + signal.SIGTERM
    assert not list(Path("out").iterdir())


def test_a_mistake_is_one_line_and_needs_no_spacy():
    arguments = [sys.executable, "-X", "importtime", *COMMAND[1:], "docs/a.txt", "-o", "docs"]
    result = subprocess.run(arguments, capture_output=True, text=True)
    *imports, message = result.stderr.splitlines()
    assert message == "Error: docs is a folder. Name a file for the output."
    assert not [line for line in imports if line.endswith((" spacy", " numpy"))]


def test_a_query_that_matches_nothing_is_reported():
    missed = run("docs/a.txt --query zebras")
    assert "No sentence matches the query" in missed.stderr
    assert (missed.exit_code, missed.stdout) == (0, run("docs/a.txt").stdout)
    assert run("docs/a.txt --query lawsuits").stderr == ""
    write_records([{"text": "Zebras graze here."}, {"text": "Rain fell all day."}])
    assert run("in.jsonl --query zebra").stderr.startswith("Warning: in.jsonl, line 2: No sentence")


def test_documents_written_to_a_tsv_file_have_tabs():
    run("docs -o out.tsv")
    assert Path("out.tsv").read_text().startswith("source\tsummary\ndocs/a.txt\t")


@pytest.mark.parametrize("text", ["a" * 50_000, "ab," * 20_000, f"It is {'QUJD' * 9_000} here."])
def test_an_endless_word_is_cut_to_the_budget(text):
    summary = run("-", text).stdout
    assert summary.endswith("…\n") and text.startswith(summary[:-2]) and len(summary) < 1_100
