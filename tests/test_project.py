"""project.yml is consistent with the code, and goes from a user's corpus to a wheel."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner
from weasel.util import load_project_config

from spacy_rvsum.cli.main import load_app
from spacy_rvsum.training.corpus import Record, write_corpus

ROOT = Path(__file__).parent.parent
PROJECT = load_project_config(ROOT)
COMMANDS = {command["name"]: command for command in PROJECT["commands"]}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_described_and_calls_what_exists(name):
    command = COMMANDS[name]
    assert command["help"] and command["no_skip"]
    for line in command["script"]:
        words = shlex.split(line)
        if words[1:3] == ["-m", "spacy_rvsum"]:
            assert CliRunner().invoke(load_app(), [*words[3:], "--help"]).exit_code == 0, line
        elif words[1] != "-m":
            assert (ROOT / words[1]).is_file()


@pytest.mark.parametrize("workflow", PROJECT["workflows"])
def test_a_workflow_makes_what_its_later_steps_need(workflow):
    given = ("assets/", "configs/", "spacy_rvsum/", "setup.cfg", "pyproject")
    # The bundled weights are fitted on corpora that the user brings.
    made = [Path(PROJECT["vars"]["corpora"])] if workflow == "weights" else []
    for name in PROJECT["workflows"][workflow]:
        for needed in COMMANDS[name].get("deps", ()):
            assert needed.startswith(given) or any(path.is_relative_to(needed) for path in made)
        made += map(Path, COMMANDS[name]["outputs"])


def test_every_generated_file_has_a_command():
    outputs = {
        ROOT / output for command in COMMANDS.values() for output in command.get("outputs", ())
    }
    data = (ROOT / "spacy_rvsum/data").iterdir()
    assert {file for file in data if file.suffix in (".npz", ".gz")} <= outputs


def test_a_users_corpus_becomes_a_wheel_with_its_scores(tmp_path):
    pytest.importorskip("build.env", reason='needs: pip install ".[package]"')
    pytest.importorskip("matplotlib", reason='needs: pip install ".[package]"')
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    text = "The mill opened in 1902. It ground wheat for the valley. The owners closed it in May."
    for split in ("train", "dev", "test"):
        record = Record(split, "en", [text], ["The owners have closed it."], 6)
        write_corpus([record], tmp_path / f"my corpora/mills.{split}.jsonl")

    for name in ("fine-tune", "score-tuned", "package-tuned"):
        command = [sys.executable, "-m", "spacy", "project", "run", name, "."]
        command += ["--vars.corpora", "my corpora"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr

    with ZipFile(next(tmp_path.glob("packages/en_rvsum_tuned-*.whl"))) as wheel:
        meta = json.loads(wheel.read("en_rvsum_tuned/meta.json"))
    scores = json.loads((tmp_path / "metrics/tuned/scores.json").read_text("utf-8"))
    tuned = scores["mean"]["systems"]["training/tuned/model-best"]
    assert 0 < meta["performance"]["rouge_2_f"] == pytest.approx(tuned["rouge-2"]["f"]["value"])
    assert {"name": "Fine-tuned on mills"} in meta["sources"]
