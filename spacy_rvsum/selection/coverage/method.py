"""The `coverage` method: predict what a summary would say, then choose sentences that say it."""

import numpy as np

from ..registry import methods
from ..task import Selection, Task, best_first
from .features import find_features
from .news import lead_bias
from .search import Search

_REASONS = 5
_OFF_TOPIC = 1e-5  # so low that no flaw puts a match behind a sentence with none


@methods.register("coverage")
def coverage(task: Task) -> Selection:
    assert task.model is not None
    features = find_features(task)
    rates = task.model.predict(features)
    if task.query is None:
        bias = lead_bias(task, features.layout.words_before)
    else:
        bias = _OFF_TOPIC + task.query_match**2
        rates[task.query] = rates.max()
    search = Search(task, features, rates, bias)
    chosen = search.run()
    if len(chosen) < (task.budget.max_sentences or 0):
        chosen = task.fill(best_first(search.scores), chosen)
    scores = search.scores / (search.scores.max() or 1)
    return Selection(chosen, scores, _reasons(task, rates, chosen))


def _reasons(task: Task, rates: np.ndarray, chosen: list[int]) -> dict[int, list[str]]:
    """Each chosen unit's likeliest content terms, those that no earlier choice has first."""
    terms = task.terms
    worth = rates[: len(terms.words)] * ~terms.is_stop
    reasons = {}
    for unit in chosen:
        held = terms.ids[terms.offsets[unit] : terms.offsets[unit + 1]]
        ranked = held[np.argsort(-worth[held], kind="stable")]
        best = list(dict.fromkeys(ranked[worth[ranked] > 0].tolist()))[:_REASONS]
        reasons[unit] = [terms.words[term] for term in best]
        worth[best] *= 0.1
    return reasons
