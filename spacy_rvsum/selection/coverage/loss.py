"""How far the network's rates are from what reference summaries hold."""

import numpy as np

from ...text.terms import Terms
from .grams import Grams, find_grams

_BIGRAM_WEIGHT = 2
_USUAL_LENGTH = 50


def poisson_loss(
    rates: np.ndarray, grams: Grams, references: Terms, reference_count: int
) -> tuple[float, np.ndarray]:
    """Half the Poisson deviance, and its gradient for the log rates.

    `references` holds the terms of all the text's reference summaries.
    """
    held = find_grams(references)
    counts = dict(zip(held.keys.tolist(), held.counts.tolist(), strict=True))
    observed = np.array([counts.get(key, 0) for key in grams.keys.tolist()]) / reference_count
    length = len(references.ids) / reference_count
    expected = rates * length
    # Long summaries count for more than short ones, but not in full proportion.
    weights = np.full(len(rates), np.sqrt(_USUAL_LENGTH / length))
    weights[grams.unigrams :] *= _BIGRAM_WEIGHT
    surprise = observed * np.log(np.maximum(observed, 1e-9) / np.maximum(expected, 1e-12))
    loss = weights @ (expected - observed + surprise)
    return float(loss), (weights * (expected - observed)).astype(np.float32)
