from collections.abc import Callable

from spacy.language import Language


@Language.factory(
    "extractive_summarizer",
    assigns=["doc._.summary"],
    default_config={
        "method": "base",
        "representation": None,
        "unit": "sentence",
        "max_words": None,
        "max_sentences": None,
        "max_chars": None,
        "ratio": None,
        "query": None,
        "attr": "summary",
    },
)
def make_extractive_summarizer(
    nlp: Language,
    name: str,
    method: str,
    representation: str | None,
    unit: str,
    max_words: int | None,
    max_sentences: int | None,
    max_chars: int | None,
    ratio: float | None,
    query: str | None,
    attr: str,
) -> Callable:
    from ...selection.budget import Budget
    from ..summarizer import ExtractiveSummarizer

    return ExtractiveSummarizer(
        nlp,
        name,
        method=method,
        representation=representation,
        unit=unit,
        budget=Budget(max_words, max_sentences, max_chars, ratio),
        query=query,
        attr=attr,
    )
