"""From strings to a Summary, for as long as a process lives.

`spacy_rvsum.summarize`, the command and Spark all come through here.
"""

import gc
import json
import os
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..errors import InputError
from ..limits import check_length
from ..text.detection import detect_language
from ..text.language import language_code
from ..text.tokenizing import tokenize
from .loading import (
    EXTRACTOR,
    SUMMARIZER,
    can_find_frames,
    component_name,
    load_pipeline,
)
from .summary import Summary

# A vocabulary keeps every string that it meets, so a pipeline is replaced after this many. Unlike
# a memory zone, that leaves the Docs that a caller still holds valid.
_MOST_NEW_STRINGS = 100_000
_ANY_LANGUAGE = "xx"
_MISSED = "No sentence matches the query, so the summary is a general one."


class Setup(NamedTuple):
    """Which pipeline to use. With no `model` and no `lang`, each text's own language decides."""

    model: str | None = None
    lang: str | None = None
    settings: str = "{}"  # as JSON, so that a Setup can be a key
    frames: bool = False  # find frames wherever the model can, to show them


def make_setup(
    model: str | os.PathLike[str] | None, lang: str | None, settings: Mapping[str, Any]
) -> Setup:
    if not isinstance(lang, str | None):
        raise InputError(f"lang must be a code such as 'en', not {lang!r}.")
    lang = lang and language_code(lang)
    given = {name: value for name, value in settings.items() if value is not None}
    return Setup(
        os.fspath(model) if model else None, lang, json.dumps(given, sort_keys=True, default=_plain)
    )


def _plain(setting: object) -> object:
    if isinstance(setting, os.PathLike):
        return os.fspath(setting)
    if isinstance(setting, Set):
        return sorted(setting)
    if isinstance(setting, np.generic):
        return setting.item()
    raise InputError(f"A setting must be plain data or a path, not a {type(setting).__name__}.")


class Result(NamedTuple):
    summary: Summary
    warning: str | None


def summarize_texts(setup: Setup, texts: Sequence[str], **request: Any) -> Result:
    """One summary of `texts`. `request` is a query and a budget, as `pipe.summarize` takes them."""
    check_length(sum(map(len, texts)), "The text")
    pipeline = _pipeline(setup) if setup.model or setup.lang else None
    found = [detect_language(text, pipeline.lang if pipeline else "en") for text in texts]
    pipeline = pipeline or _pipeline(setup._replace(lang=_main_language(texts, found)))
    summary = pipeline.summarize(texts, request)
    warnings = [_mismatch(setup, pipeline.lang, found), _MISSED if summary.missed_query else None]
    return Result(summary, " ".join(filter(None, warnings)) or None)


def check_setup(setup: Setup) -> None:
    """Load the pipeline now, so that a wrong setting fails before any text is read."""
    if not setup.model and not setup.lang:
        setup = setup._replace(lang="en")
    summarize_texts(setup, ["Ready."])


class _Pipeline:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._load()

    def summarize(self, texts: Sequence[str], request: dict[str, Any]) -> Summary:
        if len(self.nlp.vocab.strings) > self.most_strings:
            self._load()
            gc.collect()  # the old pipeline and its components refer to each other
        # Taken together, since another thread may replace the pipeline meanwhile.
        nlp, before, summarizer = self.nlp, self.before, self.summarizer
        docs = [self._tokenize(nlp, text) for text in texts]
        for component in before:
            docs = [component(doc) for doc in docs]
        return summarizer.summarize(docs, **request)

    def _load(self) -> None:
        model, lang, settings, frames = self.setup
        nlp = load_pipeline(model, lang or "en", json.loads(settings))
        if model and lang and lang != nlp.lang:
            raise InputError(
                f"{model} is a pipeline for {nlp.lang!r}, not {lang!r}. Name the model or the "
                "language, not both."
            )
        name = component_name(nlp, SUMMARIZER)
        assert name is not None
        if frames and _has_frames_to_add(nlp):
            nlp.add_pipe(EXTRACTOR, before=name)
        if isinstance(nlp.tokenizer, Tokenizer):
            nlp.tokenizer.max_cache_size = _MOST_NEW_STRINGS  # type: ignore[attr-defined]
        self.nlp = nlp
        self.lang = nlp.lang or _ANY_LANGUAGE
        self.summarizer: Any = nlp.get_pipe(name)
        self.before = [pipe for _, pipe in nlp.pipeline[: nlp.pipe_names.index(name)]]
        self.most_strings = len(nlp.vocab.strings) + _MOST_NEW_STRINGS

    def _tokenize(self, nlp: Language, text: str) -> Doc:
        if len(text) > nlp.max_length:
            raise InputError(
                f"The text has {len(text):,} characters, and {self.setup.model} takes at most "
                f"{nlp.max_length:,}. Leave the model out: a summary needs no parser."
            )
        return tokenize(nlp, text)


@lru_cache(maxsize=32)
def _pipeline(setup: Setup) -> _Pipeline:
    return _Pipeline(setup)


def _has_frames_to_add(nlp: Language) -> bool:
    return nlp.lang == "en" and can_find_frames(nlp) and not component_name(nlp, EXTRACTOR)


def _main_language(texts: Sequence[str], languages: Sequence[str]) -> str:
    characters: Counter[str] = Counter()
    for text, language in zip(texts, languages, strict=True):
        characters[language] += len(text)
    return max(characters, key=characters.__getitem__, default="en")


def _mismatch(setup: Setup, used: str, found: Sequence[str]) -> str | None:
    others = sorted(set(found) - {used})
    if not others or used == _ANY_LANGUAGE:
        return None
    seen = " and ".join(map(repr, others))
    if used in found:
        return (
            f"Some of the texts seem to be in {seen}, but all were read as {used!r}. "
            "Summarize each language on its own."
        )
    remedy = "Use a model for that language, or none" if setup.model else "Leave the language out"
    return (
        f"The text seems to be in {seen}, but was read as {used!r}. {remedy} to have it detected."
    )
