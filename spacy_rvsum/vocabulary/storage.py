"""The stored form of vectors and neighbour tables: a versioned NumPy archive, with no pickle."""

import io
import json
import zipfile
from collections.abc import Sequence

import numpy as np

from ..errors import InputError

VERSION = 1


def pack(words: Sequence[str], *, compress: bool, **arrays: np.ndarray) -> bytes:
    listed = np.frombuffer(json.dumps(list(words)).encode(), dtype=np.uint8)
    buffer = io.BytesIO()
    save = np.savez_compressed if compress else np.savez
    save(buffer, allow_pickle=False, version=VERSION, words=listed, **arrays)
    return buffer.getvalue()


def unpack(data: bytes) -> tuple[list[str], dict[str, np.ndarray]]:
    try:
        arrays = dict(np.load(io.BytesIO(data), allow_pickle=False))
        version = int(arrays.pop("version"))
        words = json.loads(arrays.pop("words").tobytes())
    except (zipfile.BadZipFile, KeyError, ValueError, EOFError) as error:
        raise InputError(
            "This is not a table that spacy-rvsum wrote, or it is damaged. "
            "Make one with `rvsum build neighbours`."
        ) from error
    check_version(version)
    return words, arrays


def check_version(version: object) -> None:
    if version != VERSION:
        raise InputError(
            f"This table has format version {version}, and this spacy-rvsum reads version "
            f"{VERSION}. Upgrade spacy-rvsum, or build the table again."
        )
