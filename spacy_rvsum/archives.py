"""Versioned NumPy archives, with no pickle: the stored form of tables and weights."""

import zipfile
from pathlib import Path
from typing import IO

import numpy as np

from .errors import InputError, check_version


def load_arrays(source: Path | IO[bytes], version: int, remedy: str) -> dict[str, np.ndarray]:
    try:
        with np.load(source, allow_pickle=False) as archive:
            arrays = dict(archive)
        found = int(arrays.pop("version"))
    except (zipfile.BadZipFile, KeyError, TypeError, ValueError, EOFError) as error:
        raise InputError(
            f"This is not a table that spacy-rvsum wrote, or it is damaged. {remedy}"
        ) from error
    check_version("This table", found, version, f"Or: {remedy}")
    return arrays
