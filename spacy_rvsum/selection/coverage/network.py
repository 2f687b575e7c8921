"""The network that predicts how often a summary would hold each gram, per word of its length.

    attention(s) = exp(unit_layers(features of s) + cues of the grams in s and in its heading)
    share(g)     = attention summed over the occurrences of g / attention summed over all words
    rate(g)      = share(g) * exp(gram_layers(features of g, share(g)) + lexicon's entries for g)

Arrays have a column for each unit or gram, which keeps each feature contiguous.
"""

import random
from collections.abc import Callable
from typing import Any

import numpy as np
from thinc.api import Model

from .features import GRAM_FEATURES, UNIT_FEATURES, Features

LEXICON_BITS = 18
# What the hashed lexicon knows of a gram.
_CUE, _HEADING_CUE, _KEPT, _KEPT_LEFT, _KEPT_RIGHT = range(5)

Backprop = Callable[[np.ndarray], None]


def make_network(weights: dict[str, Any]) -> Model:
    return Model("coverage", _forward, params=dict(weights), attrs={"dropout_rate": 0.0})


def random_weights(width: int = 32) -> dict[str, np.ndarray]:
    rng = np.random.default_rng(0)
    weights = {"lexicon": np.zeros((1 << LEXICON_BITS, 5))}
    for name, inputs in (("unit", UNIT_FEATURES), ("gram", GRAM_FEATURES)):
        weights[f"{name}_hidden"] = rng.normal(size=(width, inputs)) / np.sqrt(inputs)
        weights[f"{name}_output"] = rng.normal(size=width) * 0.3 / np.sqrt(width)
    return {name: array.astype(np.float32) for name, array in weights.items()}


def _forward(model: Any, features: Features, is_train: bool) -> tuple[np.ndarray, Backprop]:
    """Gives each gram's rate. Its backprop takes the gradient of the log rates."""
    grams, layout = features.grams, features.layout
    size, words = len(layout.lengths), layout.lengths.sum()
    slots = (grams.keys >> np.uint64(64 - LEXICON_BITS)).view(np.int64)
    known = model.get_param("lexicon").take(slots, axis=0).T
    # Texts seen without the lexicon teach the layers to manage in other languages and fields.
    dropped = is_train and random.random() < model.attrs["dropout_rate"]
    if dropped:
        known = np.zeros_like(known)
    in_heading = np.flatnonzero(layout.is_heading[grams.unit[:words]])
    heading_terms, headings = grams.gram[in_heading], grams.unit[in_heading]

    scale = 1 / np.sqrt(2 * layout.lengths + 4)
    logits, backprop_units = _layers(model, "unit", features.of_units)
    cues = np.bincount(grams.unit, known[_CUE].take(grams.gram), size) * scale
    heading_cues = np.bincount(headings, known[_HEADING_CUE][heading_terms], size) * scale
    logits = logits + cues + heading_cues[layout.heading]
    attention = np.exp(np.maximum(logits - logits.max(), -20))
    summed = np.add.reduceat(attention.take(grams.unit), grams.starts)
    total = attention @ layout.lengths
    log_share = np.log(summed / total, dtype=np.float32)

    features.of_grams[-1] = log_share / 2 + 3
    log_rates, backprop_grams = _layers(model, "gram", features.of_grams)
    log_rates += log_share + known[_KEPT]
    log_rates += known[_KEPT_LEFT].take(grams.left) + known[_KEPT_RIGHT].take(grams.right)

    def backprop(d_log_rates: np.ndarray) -> None:
        d_share = d_log_rates + backprop_grams(d_log_rates)[-1] / 2
        d_attention = np.bincount(grams.unit, (d_share / summed)[grams.gram], size)
        d_logits = (d_attention - d_share.sum() / total * layout.lengths) * attention
        backprop_units(d_logits.astype(np.float32))
        if dropped:
            return
        d_heading_cues = np.bincount(layout.heading, d_logits, size) * scale

        d_known = np.empty_like(known)
        d_known[_CUE] = np.bincount(grams.gram, (d_logits * scale)[grams.unit])
        d_known[_HEADING_CUE] = np.bincount(heading_terms, d_heading_cues[headings], len(slots))
        d_known[_KEPT] = d_log_rates
        d_known[_KEPT_LEFT] = np.bincount(grams.left, d_log_rates, len(slots))
        d_known[_KEPT_RIGHT] = np.bincount(grams.right, d_log_rates, len(slots))
        if not model.has_grad("lexicon"):
            model.set_grad("lexicon", np.zeros_like(model.get_param("lexicon")))
        np.add.at(model.get_grad("lexicon"), slots, d_known.T)

    return np.exp(np.minimum(log_rates, 0)), backprop


def _layers(
    model: Any, name: str, inputs: np.ndarray
) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
    """One ReLU layer and a linear output. A constant feature stands in for the bias."""
    first: np.ndarray = model.get_param(f"{name}_hidden")
    second: np.ndarray = model.get_param(f"{name}_output")
    hidden = first @ inputs
    np.maximum(hidden, 0, out=hidden)

    def backprop(d_outputs: np.ndarray) -> np.ndarray:
        d_hidden = np.outer(second, d_outputs) * (hidden > 0)
        model.inc_grad(f"{name}_output", hidden @ d_outputs)
        model.inc_grad(f"{name}_hidden", d_hidden @ inputs.T)
        return first.T @ d_hidden

    return second @ hidden, backprop
