import json
import shlex
from pathlib import Path

import pytest
import spacy
from spacy.cli.project.run import project_run
from spacy.language import Language
from spacy.tokens import Doc
from typer.testing import CliRunner

import spacy_rvsum.cli.commands.evaluate
import spacy_rvsum.cli.commands.reproduce_pontes  # noqa: F401
from spacy_rvsum.cli.app import app
from spacy_rvsum.evaluation.pontes import PUBLISHED_SCORES
from spacy_rvsum.training.corpus import Record, write_corpus

PROJECT = Path(__file__).parents[2] / "project.yml"
TEXT = "The cats slept all day. The old dam broke today."
RECORDS = [Record(str(n), "en", [TEXT], ["The old dam broke today."], 5) for n in range(8)]
FRENCH = Record("f", "fr", ["Le vieux barrage a cédé."], ["Le vieux barrage a cédé."], 5)


@pytest.fixture(autouse=True)
def corpus(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_corpus(RECORDS, "corpus/dam.test.jsonl")


def run(command):
    return CliRunner().invoke(app, shlex.split(command))


def row(output, first_cell, nth=0):
    rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in output.splitlines())
    return [cells[1:] for cells in rows if cells[:1] == [first_cell]][nth]


def test_scores_and_verdicts_in_words():
    output = run("evaluate corpus -s lead -s oracle -s method=lead").stdout
    assert row(output, "lead")[:2] == ["20.0 (20.0-20.0)", "0.0 (0.0-0.0)"]
    assert row(output, "oracle", 1)[0] == "-80.0 (-80.0 to -80.0)"
    assert row(output, "oracle", 1)[1].startswith("worse")
    assert row(output, "method=lead", 1)[1] == "within noise, p=1.000"


def test_the_report_has_every_pair_every_summary_and_a_plot():
    pytest.importorskip("matplotlib")
    write_corpus([FRENCH], "corpus/barrage.test.jsonl")
    output = run("evaluate corpus -o out").stdout
    assert row(output, "lead", -2)[0] == "60.0 (60.0-60.0)"
    scores = json.loads(Path("out/scores.json").read_text())
    assert len(scores["mean"]["differences"]) == 3 * 4
    assert scores["corpora"]["dam"]["records"][0]["systems"]["lead"]["summary"] == TEXT[:23]
    assert output.split("\n\nWrote")[0] in Path("out/report.md").read_text()
    assert Path("out/scores.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("system", ["saved", "saved.cfg"])
def test_a_pipeline_is_scored_with_its_own_settings_in_its_own_language(system):
    nlp = spacy.blank("en")
    nlp.add_pipe("extractive_summarizer", "gist", config={"query": "dam", "attr": "gist"})
    nlp.to_disk("saved")
    nlp.config.to_disk("saved.cfg")
    write_corpus([FRENCH], "corpus/barrage.test.jsonl")
    output = run(f"evaluate corpus -s {system} -s lead").stdout
    assert row(output, system)[0] == "100.0 (100.0-100.0)"
    assert f"Not made for this corpus's language: {system}." in output
    refused = run(f"evaluate corpus/barrage.test.jsonl -s {system}")
    assert "another language" in str(refused.exception)


@Language.component("last_words", assigns=["doc._.summary"])
def last_words(doc):
    doc.spans["last"] = [doc[-6:]]
    return doc


last_words.attr = "last_words"


def test_another_packages_summarizer_is_scored_as_it_is():
    Doc.set_extension("last_words", getter=lambda doc: doc.spans["last"][0])
    nlp = spacy.blank("en")
    nlp.add_pipe("last_words")
    nlp.to_disk("theirs")
    output = run("evaluate corpus -s theirs").stdout
    Doc.remove_extension("last_words")
    assert row(output, "theirs")[0] == "100.0 (100.0-100.0)"


def test_stored_summaries_are_cut_at_the_budget():
    Path("mine.csv").write_text("id,summary\n0,The old dam broke today and more.\n")
    assert row(run("evaluate corpus -s mine.csv --limit 1").stdout, "mine.csv")[-1] == "5"
    assert "no summary for the record '1'" in str(run("evaluate corpus -s mine.csv").exception)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nowhere", "no corpus file or folder"),
        ("corpus --split dev", "Choose from: test"),
        ("corpus -s lexrank", "Unknown system 'lexrank'"),
        ("corpus -s mmr,words", "Expected SETTING=VALUE"),
        ("corpus -s mmr,colour=red", "Unknown setting 'colour'"),
        ("corpus -s mmr,max_words=3", "--words"),
        ("corpus -s corpus", "not a spaCy pipeline"),
    ],
)
def test_mistakes_are_explained(arguments, message):
    assert message in str(run(f"evaluate {arguments}").exception)


def test_the_project_runs_again_although_nothing_it_can_see_has_changed(tmp_path, monkeypatch):
    pytest.importorskip("matplotlib")
    ran = []

    def in_this_process(command, capture):
        ran.append(run(shlex.join(command[3:])).stdout)

    monkeypatch.setattr("weasel.cli.run.run_command", in_this_process)
    (tmp_path / "project.yml").write_bytes(PROJECT.read_bytes())
    for _ in range(2):
        project_run(tmp_path, "score")
    assert [row(output, "oracle")[0] for output in ran] == ["100.0 (100.0-100.0)"] * 2
    assert Path("metrics/evaluate/report.md").exists()


def test_pontes_tables_on_a_tiny_lexicon():
    text = "The house burned. A home burned. The river flooded."
    Path("vectors.txt").write_text("house 1 0 0\nhome 1 0.1 0\nriver 0 1 0\nstream 0 1 0.1\n")
    for lang in ("en", "fr"):
        record = Record("M000", lang, [text], [text], 250)
        write_corpus([record], f"corpus/multiling2011-{lang}.test.jsonl")
    output = run("reproduce pontes corpus --en vectors.txt --fr vectors.txt").stdout
    assert row(output, "English") == ["paper", "11.7%", "20.1%", "25.3%"]
    assert row(output, "English", 1)[:2] == ["ours, all words", "14.3%"]  # 7 words become 6
    assert row(output, "English", 2)[:2] == ["ours, content words", "20.0%"]
    assert row(output, "mmr embeddings", 1)[1::2] == ["27.7", "7.2"]
    assert row(output, "base words")[0] == "100.0 (100.0-100.0)"
    assert all(row(output, system, 1) for system in PUBLISHED_SCORES)
