from collections.abc import Callable

from spacy.language import Language
from thinc.api import Model


@Language.factory(
    "extractive_summarizer",
    assigns=["doc._.summary"],
    default_config={
        "method": "coverage",
        "representation": None,
        "unit": "sentence",
        "max_words": None,
        "max_sentences": None,
        "max_chars": None,
        "ratio": None,
        "query": None,
        "attr": "summary",
        "model": {"@architectures": "rvsum.CoverageNetwork.v1", "pretrained": True},
        "scorer": {"@scorers": "rvsum.rouge_scorer.v1"},
    },
    default_score_weights={
        "rouge_1_f": 0.0,
        "rouge_2_f": 1.0,
        "rouge_su4_f": None,
        "rouge_l_f": 0.0,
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
    model: Model,
    scorer: Callable | None,
) -> Callable:
    from ...selection.budget import Budget
    from ..summarizer import ExtractiveSummarizer

    return ExtractiveSummarizer(
        nlp,
        model,
        name,
        method=method,
        representation=representation,
        unit=unit,
        budget=Budget(max_words, max_sentences, max_chars, ratio),
        query=query,
        attr=attr,
        scorer=scorer,
    )
