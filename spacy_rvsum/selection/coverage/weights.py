"""The bundled weights' file. The lexicon is stored in bytes, and is mostly zeros."""

from functools import cache
from pathlib import Path
from typing import IO, Any

import numpy as np
from thinc.api import Model

from ...archives import load_arrays

BUNDLED = Path(__file__).parents[2] / "data" / "coverage.npz"
FORMAT_VERSION = 1
_LEXICON_STEP = np.float32(1 / 64)


def save_weights(model: Model, file: IO[bytes] | Path) -> None:
    weights: dict[str, Any] = {
        name: np.asarray(model.get_param(name)) for name in model.param_names
    }
    steps = np.round(weights["lexicon"] / _LEXICON_STEP)
    weights["lexicon"] = steps.clip(-127, 127).astype(np.int8)
    np.savez_compressed(file, version=FORMAT_VERSION, **weights)


def bundled_weights() -> dict[str, np.ndarray]:
    """A fresh copy, since training changes weights in place."""
    weights = {name: array.astype(np.float32) for name, array in _read(BUNDLED).items()}
    weights["lexicon"] *= _LEXICON_STEP
    return weights


@cache
def _read(path: Path) -> dict[str, np.ndarray]:
    return load_arrays(path, FORMAT_VERSION, "Rebuild it with `spacy project run weights`.")
