import json
import shutil

import pytest
import spacy
from spacy.cli.evaluate import evaluate as spacy_evaluate
from typer.testing import CliRunner

import spacy_rvsum.cli.commands.convert  # noqa: F401
from spacy_rvsum.cli.app import app
from spacy_rvsum.training.corpus import Record, read_corpora, read_corpus, write_corpus


@pytest.fixture(autouse=True)
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def convert(*arguments):
    return CliRunner().invoke(app, ["convert", *map(str, arguments)])


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_named_columns_with_the_median_summary_as_budget(tmp_path):
    write(tmp_path, {"news.csv": "Key;Body;A;B\nx;Un texte.;a b;a b c\ny;Deux.;;a b c d e f g\n"})
    options = "--text body --summary a --summary b --id key --lang FR --split dev"
    assert convert("news.csv", "out", *options.split()).exit_code == 0
    assert read_corpus("out/news.dev.jsonl.gz") == [
        Record("x", "fr", ["Un texte."], ["a b", "a b c"], 3),
        Record("y", "fr", ["Deux."], ["a b c d e f g"], 3),
    ]


def test_json_lists_give_several_documents(tmp_path):
    write(tmp_path, {"a.jsonl": json.dumps({"text": ["One.", "Two."], "summary": "Both."})})
    convert("a.jsonl", "b.jsonl", "--words", 9)
    assert read_corpus("b.jsonl") == [Record("1", "en", ["One.", "Two."], ["Both."], 9)]


def test_bad_rows_stop_the_conversion_unless_they_are_to_be_skipped(tmp_path):
    write(tmp_path, {"a.csv": "text,summary\nOne.,1\n,2\nThree.,3\n"})
    result = convert("a.csv", "b.jsonl")
    assert "a.csv, line 3: the row has no text in 'text'" in result.stderr
    assert result.exit_code == 1
    assert not (tmp_path / "b.jsonl").exists()
    assert "line 3" in convert("a.csv", "b.jsonl", "--skip-bad").stderr
    assert [record.id for record in read_corpus("b.jsonl")] == ["1", "3"]


def test_a_corpus_becomes_a_file_that_spacy_evaluate_scores(tmp_path):
    write_corpus([Record("1", "en", ["Rain fell. Cats nap."], ["Rain fell hard."], 2)], "a.jsonl")
    convert("a.jsonl", "a.spacy")
    nlp = spacy.blank("en")
    nlp.add_pipe("extractive_summarizer", config={"method": "lead", "max_words": 2})
    nlp.to_disk("saved")
    assert spacy_evaluate("saved", tmp_path / "a.spacy")["rouge_1_f"] == pytest.approx(0.8)


def test_the_input_is_never_overwritten(tmp_path):
    write(tmp_path, {"a.jsonl": '{"text": "One.", "summary": "1"}'})
    assert "is the input" in str(convert("a.jsonl", "./a.jsonl").exception)


@pytest.mark.parametrize("zipped", [False, True])
def test_loose_files(tmp_path, zipped):
    files = {
        "SourceTexts/M0031.French": "Second.",
        "SourceTexts/M0030.french": "Titre\r\nPremier  texte.\r\n",
        "__MACOSX/SourceTexts/._M0030.french": "\0\0",
        "Model Summaries/French/M003.A.250": "Résumé.",
        "text/en/ab12_body.txt": "Body.",
        "summary/en/ab12_summary.txt": "Lead.",
    }
    write(tmp_path / "in", files)
    convert(shutil.make_archive("in", "zip", "in") if zipped else "in", "out")
    documents = ["Titre\n\nPremier texte.", "Second."]
    assert read_corpora("out", "test") == {
        "mss2015-en": [Record("ab12", "en", ["Body."], ["Lead."], 300, genre="encyclopedia")],
        "multiling2011-fr": [Record("M003", "fr", documents, ["Résumé."], 250, genre="news")],
    }


def test_a_topic_without_references_is_named(tmp_path):
    write(tmp_path / "in", {"M0030.french": "Texte."})
    assert "no references for M003" in str(convert("in", "out").exception)


def test_the_papers_corpora_convert_word_for_word(corpora):
    def words(folder):
        return {
            (name, record.id): [text.split() for text in record.documents + record.references]
            for name, records in read_corpora(folder, "test").items()
            for record in records
        }

    for archive in (corpora / "originals").glob("*.zip"):
        convert(archive, "out")
    assert len(words("out")) == 100
    assert words("out").items() <= words(corpora).items()


def test_aclsum_keeps_each_abstract_out_of_its_body():
    pytest.importorskip("aclsum")
    convert("aclsum", "out")
    for split, count in {"train": 100, "dev": 50, "test": 100}.items():
        records = read_corpora("out", split)["aclsum-en"]
        assert len(records) == count
        assert not any(record.references[0] in record.documents[0] for record in records)
