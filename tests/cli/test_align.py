import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_rvsum.cli.main import load_app
from spacy_rvsum.errors import InputError
from spacy_rvsum.training.corpus import Record, write_corpus

EXAMPLES = Path(__file__).parents[2] / "examples"
ARTICLE, SUMMARY = EXAMPLES / "article.txt", EXAMPLES / "article-summary.txt"


def run(*arguments, **options):
    return CliRunner().invoke(
        load_app(), list(map(str, arguments)), catch_exceptions=False, **options
    )


@pytest.fixture
def corpus(tmp_path):
    pairs = [
        (
            ARTICLE.read_text("utf-8"),
            "The barrier will have six steel gates that rise in 40 minutes.",
        ),
        ("Otters were seen near Oban. They eat crabs.", "Otters were seen near Oban."),
    ]
    path = tmp_path / "mss2015-en.test.jsonl"
    write_corpus([Record(str(i), "en", [d], [r], 50) for i, (d, r) in enumerate(pairs)], path)
    return path


def test_text_and_check():
    result = run("align", ARTICLE, SUMMARY, "--check")
    assert 'number: "2,900", where the source has "1,900"' in result.stdout
    assert result.stdout.endswith("6 statements: 2 matched, 3 with a difference, 1 unmatched\n")
    assert result.exit_code == 3
    assert run("align", ARTICLE, "-", "--check", input="It has six steel gates.").exit_code == 0


def test_the_outputs_name_gives_the_format(tmp_path):
    for name in ("a.json", "a.html"):
        run("align", ARTICLE, SUMMARY, "-o", tmp_path / name, "--top-k", 2)
    statements = json.loads((tmp_path / "a.json").read_text("utf-8"))["statements"]
    assert [len(statement["pairs"]) for statement in statements] == [2] * 6
    assert (tmp_path / "a.html").read_text("utf-8").startswith("<!DOCTYPE html>")


def test_extract():
    assert 20 < len(run("align", ARTICLE, SUMMARY, "--extract", 40).stdout.split()) <= 40


def test_escape_sequences_are_spelled_out():
    assert "\x1b" not in run("align", ARTICLE, "-", input="Six \x1b[2J gates.", color=True).stdout


def test_inputs_are_kept_and_empty_ones_refused(tmp_path):
    own = tmp_path / "own.txt"
    own.write_text("...")
    with pytest.raises(InputError, match="overwrite"):
        run("align", ARTICLE, own, "-o", own)
    with pytest.raises(InputError, match="no words"):
        run("align", ARTICLE, own, "--check")
    assert own.read_text() == "..."


def test_triples():
    pytest.importorskip("rdflib")
    result = run("align-triples", ARTICLE, EXAMPLES / "article.ttl", "--format", "json")
    assert "Mayor Ingrid Solano" in json.loads(result.stdout)[0]["source"]["text"]


def test_examples_of_a_corpus(corpus, tmp_path):
    run("build", "examples", corpus, tmp_path / "out.jsonl")
    rows = map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines())
    assert [row["document"] for row in rows if row["selected"]] == [0, 1]


def test_reproduce_unmatched(corpus):
    lines = run("reproduce", "unmatched", corpus).stdout.splitlines()
    first_mean = next(line for line in lines if line.startswith("| mean"))
    assert first_mean.replace("|", " ").split() == ["mean", "100", "100", "100", "100"]


def test_reproduce_lloret(corpus, load_model, wordnet, tmp_path):
    load_model("en_core_web_sm")
    (tmp_path / "glove.txt").write_text("gates 1 0.2\notters 0.1 1\n")
    options = ["--model", "en_core_web_sm", "--vectors", tmp_path / "glove.txt"]
    text = run("reproduce", "lloret", corpus, *options).stdout
    assert "saw the abstract" in text and "split differs" in text
    assert "50.4 / 48.0 / 49.1" in text and text.count("ours: ") == 8
