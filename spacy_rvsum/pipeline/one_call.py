"""`spacy_rvsum.summarize`: from text to summary, with no pipeline to set up."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from ..errors import InputError
from .engine import make_setup, summarize_texts
from .loading import BUDGETS
from .summary import Summary


def summarize(
    texts: str | Iterable[str],
    *,
    lang: str | None = None,
    query: str | None = None,
    **settings: Any,
) -> Summary:
    """Summarize a text, or several together. `settings` are those of the two components.

    With no `lang`, the language is detected, and is English where the text gives no clear sign.
    """
    is_several = isinstance(texts, Iterable) and not isinstance(texts, str | bytes | Mapping)
    listed = list(texts) if is_several else [texts]
    strings = [text for text in listed if isinstance(text, str)]
    if len(strings) < len(listed):
        raise InputError(
            f"summarize() takes a string or a list of strings, not this {type(texts).__name__}. "
            "For a file, pass its text; for a Doc, pass doc.text."
        )
    budget = {name: settings.pop(name) for name in BUDGETS if name in settings}
    summary, warning = summarize_texts(
        make_setup(None, lang, settings), strings, query=query, **budget
    )
    if warning:
        warnings.warn(warning, stacklevel=2)
    return summary
