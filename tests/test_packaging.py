"""Wheels, built and installed with no network."""

import ast
import configparser
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import pytest
import spacy
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from typer.testing import CliRunner

from spacy_rvsum import rouge, summarize
from spacy_rvsum.cli.main import load_app
from spacy_rvsum.errors import InputError
from spacy_rvsum.training.corpus import Record, write_corpus

ROOT = Path(__file__).parent.parent
ARTICLE = (ROOT / "examples/article.txt").read_text("utf-8")
TEXT, REFERENCE = "The zorbling mill closed in May.", "The mill closed last spring."


@pytest.fixture(scope="module", autouse=True)
def build_installed():
    pytest.importorskip("build.env", reason='needs: pip install ".[package]"')


def build(source, output, *options):
    arguments = ["build", "pipeline", *map(str, [source, output, *options])]
    result = CliRunner().invoke(load_app(), arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    (wheel,) = output.glob("*.whl")
    return wheel


def read(wheel, ending):
    with ZipFile(wheel) as archive:
        name = next(name for name in archive.namelist() if name.endswith(ending))
        return archive.read(name).decode()


def run(*command, cwd):
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    write_corpus([Record("1", "en", [TEXT], [REFERENCE], 20)], folder / "mills-en.test.jsonl")
    return folder


@pytest.fixture(scope="module")
def light(corpus, tmp_path_factory):
    output = tmp_path_factory.mktemp("light")
    return build(ROOT / "configs/en.cfg", output, "--name", "rvsum_light", "--corpora", corpus)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """The wheel made from the sdist, so that a file that either lacks is missed."""
    folder = tmp_path_factory.mktemp("library")
    shutil.copytree(ROOT / "spacy_rvsum", folder / "spacy_rvsum")
    for name in ("setup.cfg", "pyproject.toml", "MANIFEST.in", "README.md", "LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, folder)
    run(sys.executable, "-m", "build", "--no-isolation", cwd=folder)
    return next(folder.glob("dist/*.whl"))


def link_requirements(requirements, site, extras=("",)):
    """Lend a new environment these installed packages and those they require, and no others."""
    for requirement in map(Requirement, requirements):
        marker = requirement.marker
        if marker and not any(marker.evaluate({"extra": extra}) for extra in extras):
            continue
        found = metadata.distribution(requirement.name)
        lent = any(metadata.distributions(name=requirement.name, path=[str(site)]))
        if not lent:
            for name in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
                if not (site / name).exists():
                    (site / name).symlink_to(found.locate_file(name))
        if not lent or requirement.extras:
            link_requirements(found.requires or (), site, ("", *requirement.extras))


def declared():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", "utf-8")
    return setup["options"]["install_requires"].split()


def test_wheels_work_in_a_clean_environment(library, light, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    paths = sysconfig.get_paths("venv", vars={"base": tmp_path / "env"})
    python, rvsum = (Path(paths["scripts"], name) for name in ("python", "rvsum"))
    link_requirements(declared(), Path(paths["purelib"]))
    run(python, "-m", "pip", "install", "--no-index", "--no-compile", library, light, cwd=tmp_path)
    (tmp_path / "article.txt").write_text(ARTICLE, "utf-8")
    code = """
import spacy
text = open("article.txt", encoding="utf-8").read()
print(spacy.load("en_rvsum_light")(text)._.summary.text)
"""
    for command in ([python, "-X", "utf8", "-c", code], [rvsum, "summarize", "article.txt"]):
        result = run(*command, cwd=tmp_path)
        assert (result.stdout.strip(), result.stderr) == (summarize(ARTICLE).text, "")


def test_the_library_wheel_holds_the_whole_package_and_nothing_else(library):
    files = [file for file in (ROOT / "spacy_rvsum").rglob("*") if file.is_file()]
    expected = {file.relative_to(ROOT).as_posix() for file in files if file.suffix != ".pyc"}
    with ZipFile(library) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_the_requirements_are_what_the_package_imports():
    modules = set()
    for file in (ROOT / "spacy_rvsum").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                modules |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.partition(".")[0])
    modules -= {*sys.stdlib_module_names, "pyarrow", "pyspark"}  # these two come with an extra
    modules.add("spacy_lookups_data")  # found through its entry points
    owners = metadata.packages_distributions()
    required = {canonicalize_name(Requirement(line).name) for line in declared()}
    imported = {module: set(map(canonicalize_name, owners[module])) for module in modules}
    assert [module for module, names in imported.items() if not names & required] == []
    assert required <= set().union(*imported.values())


def test_metadata_holds_measured_scores_credits_and_requirements(light):
    meta, scores = json.loads(read(light, "meta.json")), rouge(TEXT, [REFERENCE])
    assert meta["performance"]["rouge_1_f"] == pytest.approx(scores["rouge-1"].f)
    assert meta["performance"]["rouge_2_f"] == pytest.approx(scores["rouge-2"].f)
    assert "test split of mills-en" in meta["notes"]
    assert meta["license"] == "MIT" and "WordNet 3.0" in read(light, "LICENSES_SOURCES")
    assert "Requires-Dist: spacy-rvsum" in read(light, "METADATA")


def test_no_word_of_the_corpus_ships(light):
    assert "zorbling" not in read(light, "strings.json")


def test_a_pipeline_with_no_corpus_in_its_language_claims_no_score(corpus, tmp_path):
    config = tmp_path / "saved by Notepad.cfg"
    config.write_text((ROOT / "configs/fr.cfg").read_text("utf-8"), "utf-8-sig", newline="\r\n")
    wheel = build(config, tmp_path, "--corpora", corpus, "--version", "2.1")
    assert wheel.name == "fr_rvsum_custom-2.1-py3-none-any.whl"
    assert json.loads(read(wheel, "meta.json"))["performance"] == {}


def test_the_full_pipeline_parses_as_its_base_does_and_credits_it(load_model, tmp_path):
    base = load_model("en_core_web_sm")
    wheel = build(ROOT / "configs/en-full.cfg", tmp_path)
    shutil.unpack_archive(wheel, tmp_path / "unpacked", "zip")
    nlp = spacy.load(next(tmp_path.glob("unpacked/*/*/config.cfg")).parent)
    doc = nlp(ARTICLE)
    assert [token.dep_ for token in doc] == [token.dep_ for token in base(ARTICLE)]
    assert doc._.word_groups and doc._.predargs and doc._.summary.text
    assert {"OntoNotes 5", "PropBank frame files"} <= {each["name"] for each in nlp.meta["sources"]}
    assert "ExplosionAI" in read(wheel, "LICENSES_SOURCES")


@pytest.mark.parametrize(
    ("config", "old", "new", "options", "message"),
    [
        ("en-full", '"en_core_web_sm"', '"en_absent"', [], "spacy download en_absent"),
        ("en", "max_words = 100", 'method = "best"', [], "Unknown method 'best'"),
        ("en", '"en"', '"qq"', [], "language qq"),
        ("en", "[nlp]", "nlp", [], "Can't assemble"),
        ("en", ', "extractive_summarizer"]', "]", [], "has no extractive_summarizer"),
        ("en", "", "", ["--name", "my-news"], "unlike 'my-news'"),
        ("en", "", "", ["--version", "latest"], "unlike 'latest'"),
        ("en", "", "", ["--corpora", "nowhere"], "no corpus file or folder"),
    ],
)
def test_mistakes_are_named(config, old, new, options, message, tmp_path):
    text = (ROOT / f"configs/{config}.cfg").read_text("utf-8")
    (tmp_path / "my.cfg").write_text(text.replace(old, new), "utf-8")
    with pytest.raises(InputError, match=message):
        build(tmp_path / "my.cfg", tmp_path / "packages", *options)
    assert not (tmp_path / "packages").exists()
