"""ROUGE for `spacy train` and `spacy evaluate`. Every `add_pipe` imports this: keep it light."""

from collections.abc import Callable, Iterable
from typing import Any

from spacy.training import Example

from ..text import hints

SCORE_KEYS = {
    "rouge-1": "rouge_1_f",
    "rouge-2": "rouge_2_f",
    "rouge-su4": "rouge_su4_f",
    "rouge-l": "rouge_l_f",
}


def make_rouge_scorer() -> Callable[..., dict[str, float | None]]:
    return score_rouge


def score_rouge(
    examples: Iterable[Example], *, attr: str = "summary", **kwargs: Any
) -> dict[str, float | None]:
    """Mean F over the examples that have reference summaries; None where none has."""
    from ..evaluation.scoring import score_summary

    results = [
        score_summary(str(eg.predicted._.get(attr) or ""), references, eg.reference.lang_)
        for eg in examples
        if (references := eg.reference.user_data.get(hints.REFERENCES))
    ]
    return {
        key: sum(result[measure].f for result in results) / len(results) if results else None
        for measure, key in SCORE_KEYS.items()
    }
