import pytest
from typer.testing import CliRunner

from spacy_rvsum.cli.main import load_app
from spacy_rvsum.errors import InputError

# The last argument is one that no labeller would find.
TREEBANK = """\
# newdoc id = one
1	Wages	wage	NOUN	NNS	_	2	nsubj	_	_	_	ARG1
2	rose	rise	VERB	VBD	_	0	root	_	SpaceAfter=No	rise.01	V
3	.	.	PUNCT	.	_	2	punct	_	_	_	ARGM-TMP

# propbank = no-up
1	Go	go	VERB	VB	_	0	root	_	_
"""


def rvsum(*arguments):
    return CliRunner().invoke(load_app(), list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_scores_a_file_by_role(load_model, tmp_path, newline, encoding):
    load_model("en_core_web_sm")
    file = tmp_path / "gold.conllu"
    file.write_text(TREEBANK, encoding=encoding, newline=newline)
    printed = rvsum("reproduce", "roles", "--test", file, "--model", "en_core_web_sm")
    rows = [line.replace("|", " ").split() for line in printed.splitlines()]
    assert rows[-3:] == [
        ["ARG1", "1", "100.0", "100.0", "100.0"],
        ["ARGM-TMP", "1", "0.0", "0.0", "0.0"],
        ["all", "2", "100.0", "50.0", "66.7"],
    ]


def test_names_a_missing_corpus(tmp_path):
    with pytest.raises(InputError, match="en_ewt-up-dev.conllu"):
        rvsum("build", "roles", tmp_path, "-o", tmp_path / "roles.npz")
