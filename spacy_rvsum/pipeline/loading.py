"""A pipeline that is ready to summarize."""

from collections.abc import Mapping
from typing import Any

import spacy
from spacy.language import Language

from ..errors import InputError, check_choice

MAX_CHARACTERS = 20_000_000
REDUCER_SETTINGS = ("vectors", "n", "guards")
SUMMARIZER_SETTINGS = (
    "method",
    "representation",
    "unit",
    "max_words",
    "max_sentences",
    "max_chars",
    "ratio",
    "query",
)


def load_pipeline(
    model: str | None = None, lang: str = "en", settings: Mapping[str, Any] | None = None
) -> Language:
    """An installed or saved `model`, else a blank pipeline, with whichever components it lacks.

    `settings` holds those of the reducer and of the summarizer together.
    """
    settings = dict(settings or {})
    for name in settings:
        check_choice("setting", name, SUMMARIZER_SETTINGS + REDUCER_SETTINGS)
    nlp = _load(model) if model else blank_pipeline(lang)
    needed = {"vocab_reducer": REDUCER_SETTINGS}
    if settings.get("unit") == "predarg":
        needed["predarg_extractor"] = ()
    needed["extractive_summarizer"] = SUMMARIZER_SETTINGS
    for factory, names in needed.items():
        config = {name: settings[name] for name in names if name in settings}
        if factory not in nlp.pipe_names:
            last = "extractive_summarizer" if nlp.has_pipe("extractive_summarizer") else None
            nlp.add_pipe(factory, config=config, before=last)
        elif config:
            _reconfigure(nlp, factory, config)
    return nlp


def blank_pipeline(lang: str) -> Language:
    try:
        nlp = spacy.blank(lang)
    except ImportError as error:
        raise InputError(
            f"spaCy can't load the language {lang!r}. Use a code such as 'en', or 'xx' for any "
            f"language. ({error})"
        ) from error
    # spaCy's own limit guards a parser's memory, and this pipeline has none.
    nlp.max_length = MAX_CHARACTERS
    return nlp


def _load(model: str) -> Language:
    try:
        return spacy.load(model)
    except OSError as error:
        raise InputError(
            f"No pipeline {model!r} is installed or saved there. "
            f"For one of spaCy's: python -m spacy download {model}"
        ) from error


def _reconfigure(nlp: Language, name: str, config: dict[str, Any]) -> None:
    """Change a saved component's settings, and keep what it has learned."""
    saved = {key: value for key, value in nlp.get_pipe_config(name).items() if key != "factory"}
    budgets = ("max_words", "max_sentences", "max_chars", "ratio")
    if any(key in config for key in budgets):
        saved.update(dict.fromkeys(budgets))
    old = nlp.get_pipe(name)
    new = nlp.replace_pipe(name, name, config={**saved, **config})
    if hasattr(old, "model"):
        new.model = old.model  # type: ignore[attr-defined]
