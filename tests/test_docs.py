"""The manual's examples run and print what it shows, and its commands and links exist."""

import configparser
import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import pytest
import srsly
from typer.testing import CliRunner

from spacy_rvsum.cli.main import load_app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$(?=\s*^```text\n(.*?)^```$|)", re.DOTALL | re.MULTILINE)
ABSENT = re.compile(r"Can't find model '\w+'|spacy download \w+|nltk\.downloader.*|'\w+' extra")
END_OF_BLOCK = "<end of block>\n"


class Block(NamedTuple):
    code: str
    shown: str | None


def blocks(page, *languages):
    found = FENCED.finditer(page.read_text("utf-8"))
    return [Block(match[2], match[3]) for match in found if match[1] in languages]


def shell_blocks(page):
    """Each with its list of commands. In a transcript, they follow `$ ` and the rest is output."""
    for code, shown in blocks(page, "sh", "bash", "shell", "console"):
        lines = code.replace("\\\n", "").splitlines()
        if code.startswith("$ "):
            shown = "".join(f"{line}\n" for line in lines if not line.startswith("$ ")) or shown
            lines = [line[2:] for line in lines if line.startswith("$ ")]
        yield [command for line in lines for command in line.split(" && ")], shown


def is_self_contained(command):
    return re.search(r"(^|\| )rvsum ", command) and re.search(r"examples/|^(echo|printf) ", command)


def pages(wanted=lambda page: True):
    return pytest.mark.parametrize("page", list(filter(wanted, PAGES)), ids=lambda page: page.name)


@pytest.fixture
def run(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    env = {**os.environ, "PATH": path, "PYTHONUTF8": "1"}
    options = {"cwd": tmp_path, "env": env, "capture_output": True, "encoding": "utf-8"}
    return lambda *command: subprocess.run(command, stdin=subprocess.DEVNULL, **options)


def check_ended_well(result):
    if result.returncode and (absent := ABSENT.search(result.stderr.strip().rpartition("\n")[2])):
        pytest.skip(f"an example needs what is not installed: {absent[0]}")
    assert result.returncode == 0, result.stderr


@pages(lambda page: blocks(page, "python"))
def test_python_examples(page, run, tmp_path):
    """In a process of their own, because examples register methods and extensions."""
    examples = blocks(page, "python")
    script = "".join(f"{code}\nprint({END_OF_BLOCK!r}, end='')\n" for code, _ in examples)
    (tmp_path / "page.py").write_text(script, "utf-8")
    result = run(sys.executable, "page.py")
    for (code, shown), printed in zip(
        examples, result.stdout.split(END_OF_BLOCK)[:-1], strict=False
    ):
        assert shown in (None, printed), f"{code}\nprints\n\n{printed}\ninstead of\n\n{shown}"
    check_ended_well(result)


@pages(lambda page: any(any(map(is_self_contained, each)) for each, _ in shell_blocks(page)))
def test_shell_examples(page, run):
    """Output may be wrapped, and shortened with `...`."""
    for commands, shown in shell_blocks(page):
        if not (chosen := list(filter(is_self_contained, commands))):
            continue
        result = run("bash", "-eo", "pipefail", "-c", "\n".join(chosen))
        check_ended_well(result)
        if shown:
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            same = doctest.OutputChecker().check_output(shown, result.stdout, flags)
            assert same, f"{chosen}\nprints\n\n{result.stdout}\ninstead of\n\n{shown}"


@pages()
def test_commands_and_their_options_exist(page):
    for commands, _ in shell_blocks(page):
        for command in commands:
            for call in re.findall(r"(?:^|\| )rvsum (.*?)(?= [|<>]| 2>|$)", command):
                arguments = [*shlex.split(call, comments=True), "--help"]
                assert CliRunner().invoke(load_app(), arguments).exit_code == 0, command


@pages()
def test_project_commands_and_variables_exist(page):
    project, text = srsly.read_yaml(ROOT / "project.yml"), page.read_text("utf-8")
    names = {*project["workflows"], *(command["name"] for command in project["commands"])}
    assert set(re.findall(r"spacy\sproject\srun\s([a-z][\w-]*)", text)) <= names
    assert set(re.findall(r"--vars\.([a-z]\w*)", text)) <= set(project["vars"])


@pages()
def test_extras_exist_and_are_installed_from_a_clone(page):
    setup, text = configparser.ConfigParser(), page.read_text("utf-8")
    setup.read(ROOT / "setup.cfg", "utf-8")
    for extras in re.findall(r"[\"']\.\[([a-z,]+)\]", text):
        assert set(extras.split(",")) <= set(setup["options.extras_require"])
    assert not re.findall(r"pip install [\"']?spacy-rvsum\b(?!\S* @)", text), "it isn't on PyPI"


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pages()
def test_relative_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", re.sub(r"`[^`]*`", "", prose(page))):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert not broken
