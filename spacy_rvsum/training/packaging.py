"""A pipeline as a wheel, with its credits and measured scores."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import spacy
from spacy.cli.package import package
from spacy.language import Language
from spacy.util import get_minor_version, get_minor_version_range

from ..errors import InputError
from ..evaluation.results import evaluate
from ..evaluation.systems import pipeline_system
from ..files import atomic_write
from .corpus import Record, find_corpora
from .credits import bundled_sources
from .scorer import SCORE_KEYS

_LIBRARY = distribution("spacy-rvsum")


def describe(
    nlp: Language, bases: Sequence[Path], *, name: str, version: str | None
) -> dict[str, Any]:
    """Metadata. `bases` are the folders of the pipelines that components were taken from."""
    base_metas = [spacy.util.load_meta(folder / "meta.json") for folder in bases]
    sources = [source for meta in base_metas for source in meta.get("sources") or ()]
    for component in nlp.component_names:
        bundled = bundled_sources(nlp.get_pipe_meta(component).factory, nlp.lang or "")
        sources += [source._asdict() for source in bundled]
    sources += [{"name": f"Fine-tuned on {corpus}"} for corpus in _training_corpora(nlp)]
    licences = [_LIBRARY.metadata["License"], *(meta.get("license") for meta in base_metas)]
    description = (
        f"{type(nlp).__name__} pipeline that summarizes by extraction. "
        f"Components: {', '.join(nlp.pipe_names)}."
    )
    return {
        "name": name,
        "version": version or _LIBRARY.version,
        "description": nlp.meta.get("description") or description,
        "author": nlp.meta.get("author") or _LIBRARY.metadata["Author"],
        "license": " AND ".join(dict.fromkeys(filter(None, licences))),
        "sources": list({source["name"]: source for source in sources}.values()),
        # A pipeline loads on every patch release, and not only from the builder's on.
        "spacy_version": get_minor_version_range(f"{get_minor_version(spacy.__version__)}.0"),
        "requirements": [_LIBRARY.name + get_minor_version_range(_LIBRARY.version)],
    }


def _training_corpora(nlp: Language) -> list[str]:
    if not (path := nlp.config["paths"].get("train")):
        return []
    try:
        return list(find_corpora(path, "train"))
    except InputError:  # moved since, or in another format
        return [Path(path).name]


def measure(nlp: Language, corpora: Mapping[str, Sequence[Record]], split: str) -> dict[str, Any]:
    """Metadata: ROUGE on the corpora in the pipeline's language, and a note of what it covers."""
    own = {
        name: records
        for name, records in corpora.items()
        if all(nlp.lang in (record.lang, "xx") for record in records)
    }
    if not own:
        return {"performance": {}, "notes": "Not scored: no corpus in its language was given."}
    results = evaluate({"pipeline": pipeline_system(lambda lang: nlp)}, own)

    def means(*names: str) -> dict[str, float]:
        chosen = results.on(*names)
        return {key: chosen.mean("pipeline", each).value for each, key in SCORE_KEYS.items()}

    listed = ", ".join(f"{name} ({len(records)} records)" for name, records in own.items())
    return {
        "performance": {**means(*own), "rouge_per_corpus": {name: means(name) for name in own}},
        "notes": f"ROUGE F on the {split} split of {listed}, at each record's budget. "
        f"Each corpus counts the same. Signature: {'; '.join(results.signatures)}",
    }


def write_wheel(nlp: Language, bases: Sequence[Path], output: Path) -> Path:
    """Build in a temporary folder, with the installed setuptools, so that nothing is downloaded."""
    with TemporaryDirectory() as scratch:
        saved, built = Path(scratch, "pipeline"), Path(scratch, "package")
        nlp.to_disk(saved)
        _write_licences(nlp, bases, saved)
        built.mkdir()
        package(saved, built, create_sdist=False, require_parent=True)
        (project,) = built.iterdir()
        command = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
        run = subprocess.run(command, cwd=project, capture_output=True, text=True)
        if run.returncode:
            raise InputError(f"The wheel could not be built:\n{run.stdout}{run.stderr}")
        (wheel,) = project.glob("dist/*.whl")
        with atomic_write(output / wheel.name, "wb") as file:
            file.write(wheel.read_bytes())
    return output / wheel.name


def _write_licences(nlp: Language, bases: Sequence[Path], folder: Path) -> None:
    (ours,) = (file for file in _LIBRARY.files or () if file.name == "LICENSE")
    (folder / "LICENSE").write_bytes(ours.read_binary())
    credits = [", ".join(filter(None, source.values())) for source in nlp.meta["sources"]]
    theirs = [file.read_text("utf-8") for base in bases for file in sorted(base.glob("LICENSE*"))]
    (folder / "LICENSES_SOURCES").write_text("\n\n".join([*credits, *theirs]) + "\n", "utf-8")
