"""The stored form of vectors and neighbour tables: a versioned NumPy archive, with no pickle."""

import io
import json
from collections.abc import Sequence

import numpy as np

from ..archives import load_arrays
from ..errors import InputError

VERSION = 1


def pack(words: Sequence[str], *, compress: bool, **arrays: np.ndarray) -> bytes:
    listed = np.frombuffer(json.dumps(list(words)).encode(), dtype=np.uint8)
    buffer = io.BytesIO()
    save = np.savez_compressed if compress else np.savez
    save(buffer, allow_pickle=False, version=VERSION, words=listed, **arrays)
    return buffer.getvalue()


def unpack(data: bytes) -> tuple[list[str], dict[str, np.ndarray]]:
    arrays = load_arrays(io.BytesIO(data), VERSION, "Make one with `rvsum build neighbours`.")
    if "words" not in arrays:
        raise InputError("This archive holds no words. Make one with `rvsum build neighbours`.")
    return json.loads(arrays.pop("words").tobytes()), arrays
