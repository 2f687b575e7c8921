"""A pipeline that is ready to summarize."""

import re
from collections.abc import Mapping
from typing import Any

import spacy
from spacy.language import Language

from ..errors import InputError, check_choice
from ..limits import MAX_CHARACTERS
from ..text.language import language_code

REDUCER, EXTRACTOR, SUMMARIZER = "vocab_reducer", "predarg_extractor", "extractive_summarizer"
UNITS = ("sentence", "predarg")
BUDGETS = ("max_words", "max_sentences", "max_chars", "ratio")
# In the order that the components run.
_SETTINGS_OF = {
    REDUCER: ("vectors", "n", "guards", "protect", "groups"),
    EXTRACTOR: (),
    SUMMARIZER: ("method", "representation", "unit", *BUDGETS, "query"),
}
_LETTERS = re.compile("[A-Za-z]+$")
# These languages' own tokenizers need packages that spaCy doesn't install.
_BY_SPACES = {"@tokenizers": "spacy.Tokenizer.v1"}
_BY_CHARACTERS = {"@tokenizers": "spacy.zh.ChineseTokenizer", "segmenter": "char"}
_STAND_IN_TOKENIZERS = {
    "ko": _BY_SPACES,
    "vi": _BY_SPACES,
    "ja": _BY_CHARACTERS,
    "th": _BY_CHARACTERS,
}


def load_pipeline(
    model: str | None = None, lang: str = "en", settings: Mapping[str, Any] | None = None
) -> Language:
    """An installed or saved `model`, else a blank pipeline, with whichever components it lacks.

    `settings` holds those of the reducer and of the summarizer together.
    """
    configs = _configs(settings or {})
    nlp = _load_with(model, configs) if model else blank_pipeline(lang)
    if configs[SUMMARIZER].get("unit") != "predarg":
        del configs[EXTRACTOR]
    elif not can_find_frames(nlp):
        raise InputError(
            "The unit 'predarg' needs a model with a parser, such as en_core_web_sm. "
            "To get it: python -m spacy download en_core_web_sm"
        )
    for factory, config in configs.items():
        if not component_name(nlp, factory):
            nlp.add_pipe(factory, config=config, before=component_name(nlp, SUMMARIZER))
    return nlp


def blank_pipeline(lang: str) -> Language:
    lang = language_code(lang)
    try:
        nlp = spacy.blank(lang)
    except (ImportError, AttributeError) as error:
        if lang not in _STAND_IN_TOKENIZERS:
            raise InputError(
                f"spaCy has no language {lang!r}. Use a code such as 'en' or 'fr', or 'xx' for a "
                "language that it lacks."
            ) from error
        spacy.util.get_lang_class("zh")  # registers its tokenizer
        nlp = spacy.blank(lang, config={"nlp": {"tokenizer": _STAND_IN_TOKENIZERS[lang]}})
    # spaCy's own limit guards a parser's memory, and this pipeline has none.
    nlp.max_length = MAX_CHARACTERS
    if lang == "en":
        # No English rule splits a run of letters, so skipping the rules there only saves time.
        nlp.tokenizer.token_match = _LETTERS.match  # type: ignore[union-attr]
    return nlp


def component_name(nlp: Language, factory: str) -> str | None:
    """The name of the pipeline's last component that `factory` made."""
    made = [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory == factory]
    return made[-1] if made else None


def can_find_frames(nlp: Language) -> bool:
    return any("token.dep" in nlp.get_pipe_meta(name).assigns for name in nlp.pipe_names)


def _configs(settings: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    for name in settings:
        check_choice("setting", name, [known for names in _SETTINGS_OF.values() for known in names])
    configs = {
        factory: {name: settings[name] for name in names if name in settings}
        for factory, names in _SETTINGS_OF.items()
    }
    if any(name in settings for name in BUDGETS):
        # A budget that is given replaces a saved one, and doesn't add to it.
        configs[SUMMARIZER] = dict.fromkeys(BUDGETS) | configs[SUMMARIZER]
    return configs


def _load_with(model: str, configs: Mapping[str, Mapping[str, Any]]) -> Language:
    """Saved components take the new settings, and keep what they have learned."""
    nlp = _load(model)
    changed = {
        name: config
        for factory, config in configs.items()
        if config and (name := component_name(nlp, factory))
    }
    if changed:
        nlp = _load(model, config={"components": changed})
    if not any(hasattr(pipe, "model") for name, pipe in nlp.pipeline if not _is_ours(nlp, name)):
        nlp.max_length = MAX_CHARACTERS
    return nlp


def _is_ours(nlp: Language, name: str) -> bool:
    return nlp.get_pipe_meta(name).factory in _SETTINGS_OF


def _load(model: str, **options: Any) -> Language:
    try:
        return spacy.load(model, **options)
    except OSError as error:
        raise InputError(
            f"No pipeline {model!r} is installed or saved there. "
            f"For one of spaCy's: python -m spacy download {model}"
        ) from error
