"""Systems to evaluate, by the names that the command line gives them."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.util import is_package

from ..errors import InputError
from ..pipeline.loading import BUDGETS, load_pipeline
from ..records import format_of, read_rows
from ..selection import methods
from ..training.corpus import Record
from ..training.reader import make_doc
from .baselines import lead, oracle
from .results import System

BASELINES: dict[str, System] = {"lead": lead, "oracle": oracle}


def load_system(spec: str) -> System:
    """`NAME[,SETTING=VALUE...]`, or a CSV or JSON Lines file of summaries by `id`.

    NAME is "default", a baseline, a method, an installed or saved pipeline, or a config file.
    """
    if spec in BASELINES:
        return BASELINES[spec]
    if format_of(spec) and "=" not in spec:
        return _stored_summaries(spec)
    name, settings = _parse(spec)
    if name in methods.get_all():
        name, settings = "default", {"method": name, **settings}
    if name == "default":
        return pipeline_system(cache(lambda lang: load_pipeline(lang=lang, settings=settings)))
    nlp = _load_named(name, settings)
    return pipeline_system(lambda lang: nlp if nlp.lang in (lang, "xx") else None)


def pipeline_system(pipeline_for: Callable[[str], Language | None]) -> System:
    """Summarize each record as `spacy evaluate` would, with the pipeline for its language."""

    def summarize(record: Record) -> str | None:
        nlp = pipeline_for(record.lang)
        if nlp is None:
            return None
        return str(nlp(make_doc(nlp, record))._.get(_summary_attr(nlp) or "summary") or "")

    return summarize


def _parse(spec: str) -> tuple[str, dict[str, Any]]:
    parts = [part.strip() for part in spec.split(",")]
    name = "default" if "=" in parts[0] else parts.pop(0)
    settings = {}
    for part in parts:
        key, equals, value = (piece.strip() for piece in part.partition("="))
        if not equals:
            raise InputError(f"Expected SETTING=VALUE in the system {spec!r}, but found {part!r}.")
        if key in BUDGETS:
            raise InputError(f"All systems get one budget: set it with --words, not {key}.")
        try:
            settings[key] = json.loads(value.lower())
        except ValueError:
            settings[key] = value
    return name, settings


def _load_named(name: str, settings: dict[str, Any]) -> Language:
    if not Path(name).exists() and not is_package(name):
        known = ", ".join(dict.fromkeys(["default", *BASELINES, *sorted(methods.get_all())]))
        raise InputError(
            f"Unknown system {name!r}. Choose from {known}, or give an installed or saved "
            "pipeline, a .cfg file, or a file of summaries."
        )
    if name.endswith(".cfg"):
        if settings:
            raise InputError(f"Put the settings of {name} in the file itself.")
        nlp = spacy.util.load_model_from_config(spacy.util.load_config(name), auto_fill=True)
        nlp.initialize()
        if _summary_attr(nlp) is None:
            raise InputError(f"{name} has no summarizer in its pipeline.")
        return nlp
    if not Path(name, "config.cfg").exists() and not is_package(name):
        raise InputError(f"{name} is not a spaCy pipeline: it holds no config.cfg.")
    if not settings and _summary_attr(nlp := spacy.load(name)):
        return nlp
    return load_pipeline(name, settings=settings)


def _summary_attr(nlp: Language) -> str | None:
    """Where the pipeline's last summarizer writes, be it ours or another package's."""
    for name, component in reversed(nlp.pipeline):
        if "doc._.summary" in nlp.get_pipe_meta(name).assigns:
            return getattr(component, "attr", "summary")
    return None


def _stored_summaries(path: str) -> System:
    summaries: dict[str, str] = {}
    for row in read_rows(path, columns=("id", "summary")):
        if row.error or not isinstance(row.fields["summary"], str):
            raise InputError(f"{path}, line {row.line}: the row {row.error or 'has no text'}.")
        key = str(row.fields["id"]).strip()
        if key in summaries:
            raise InputError(f"{path}, line {row.line}: a second summary for {key!r}.")
        summaries[key] = row.fields["summary"]

    owners: dict[str, Record] = {}

    def look_up(record: Record) -> str:
        if record.id not in summaries:
            raise InputError(f"{path} has no summary for the record {record.id!r}.")
        if owners.setdefault(record.id, record) != record:
            raise InputError(f"Two records have the id {record.id!r}. Score one corpus at a time.")
        return summaries[record.id]

    return look_up
