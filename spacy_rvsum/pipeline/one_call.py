"""`spacy_rvsum.summarize`: from text to summary, with no pipeline to set up."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from spacy.language import Language

from ..errors import InputError
from .loading import load_pipeline
from .summary import Summary

_BUDGETS = ("max_words", "max_sentences", "max_chars", "ratio")


def summarize(
    texts: str | Iterable[str], *, lang: str = "en", query: str | None = None, **settings: Any
) -> Summary:
    """Summarize a text, or several together. `settings` are those of the two components."""
    budget = {name: settings.pop(name) for name in _BUDGETS if name in settings}
    nlp = _pipeline(lang, tuple(sorted(settings.items())))
    texts = list(texts) if isinstance(texts, Iterable) and not isinstance(texts, str) else [texts]
    if not all(isinstance(text, str) for text in texts):
        raise InputError("summarize() takes a string, or a list of strings.")
    docs = [nlp.make_doc(text) for text in texts]
    if len(docs) == 1:
        nlp.get_pipe("vocab_reducer")(docs[0])
    summarizer: Any = nlp.get_pipe("extractive_summarizer")
    return summarizer.summarize(docs, query=query, **budget)


@lru_cache(maxsize=8)
def _pipeline(lang: str, settings: tuple[tuple[str, Any], ...]) -> Language:
    return load_pipeline(lang=lang, settings=dict(settings))
