"""A summary for each value of a column, where one bad value must not lose the others."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..errors import InputError
from .engine import Setup, summarize_texts


class Outcome(NamedTuple):
    """Plain data, to send between processes. It has either a `text` or an `error`."""

    text: str | None = None
    sentences: list[dict[str, Any]] | None = None
    lang: str | None = None
    error: str | None = None
    warning: str | None = None


def summarize_batch(setup: Setup, values: Iterable[object]) -> list[Outcome]:
    return [_outcome(setup, value) for value in values]


def _outcome(setup: Setup, value: object) -> Outcome:
    """A list of strings gets one joint summary."""
    texts: list[Any] = value if isinstance(value, list) else [value]
    if value is None:
        return Outcome(error="The text is null.")
    if not all(isinstance(text, str) for text in texts):
        return Outcome(error=f"The text is not a valid string or list of strings: {value!r:.60}")
    try:
        summary, warning = summarize_texts(setup, texts)
    except InputError as error:
        return Outcome(error=str(error))
    except Exception as error:  # a user's model can raise anything
        return Outcome(error=f"{type(error).__name__}: {error}")
    lang = summary.docs[0].lang_ if summary.docs else None
    return Outcome(**summary.to_dict(), lang=lang, warning=warning)
