"""The pipeline that a config file or a saved folder holds, with one-line errors."""

from pathlib import Path

import spacy
from spacy.language import Language
from spacy.util import get_package_path, get_sourced_components, is_package

from ..errors import InputError
from ..files import read_text


def open_pipeline(path: Path) -> tuple[Language, list[Path]]:
    """The pipeline, and the folders of the pipelines whose credits and licences it inherits."""
    if (path / "config.cfg").is_file():
        return spacy.load(path), [path]
    if not path.is_file():
        raise InputError(f"There is no config file or saved pipeline at {path}.")
    try:
        config = spacy.util.load_config_from_str(read_text(path))
        sourced = get_sourced_components(config.interpolate())
        names = sorted({settings["source"] for settings in sourced.values()})
        bases = [_folder_of(name) for name in names]
        nlp = spacy.util.load_model_from_config(config, auto_fill=True)
        # As `spacy assemble` does: components taken from another pipeline keep their weights.
        with nlp.select_pipes(disable=list(sourced)):
            nlp.initialize()
    except (ValueError, KeyError, ImportError) as error:
        raise InputError(f"Can't assemble {path}: {str(error).strip()}") from error
    return nlp, bases


def _folder_of(name: str) -> Path:
    if is_package(name):
        return next(get_package_path(name).glob("*/config.cfg")).parent
    if Path(name, "meta.json").is_file():
        return Path(name)
    raise InputError(f"it needs the pipeline {name}. To get it: python -m spacy download {name}")
