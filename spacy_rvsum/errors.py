"""Errors that name the value and the remedy."""

from collections.abc import Collection
from importlib import import_module
from numbers import Integral, Real
from types import ModuleType


class InputError(ValueError):
    """A setting, text or file that the user can correct. The command prints it in one line."""


def check_choice(setting: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        listed = ", ".join(repr(choice) for choice in choices)
        raise InputError(f"Unknown {setting} {value!r}. Choose from: {listed}.")


def check_count(setting: str, value: object) -> None:
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < 1:
        raise InputError(f"{setting} must be a whole number of 1 or more, not {value!r}.")


def check_share(setting: str, value: object) -> None:
    if not isinstance(value, Real) or isinstance(value, bool) or not 0 <= float(value) <= 1:
        raise InputError(f"{setting} must be from 0 to 1, not {value!r}.")


def check_version(what: str, found: object, version: int, remedy: str = "") -> None:
    if found != version:
        raise InputError(
            f"{what} has format version {found}, and this spacy-rvsum reads version {version}. "
            f"Upgrade spacy-rvsum. {remedy}".rstrip()
        )


def import_extra(module: str, *, extra: str, purpose: str) -> ModuleType:
    """Import an optional dependency, or say which extra brings it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise InputError(
            f"{purpose} needs the '{extra}' extra. In spacy-rvsum's folder: "
            f'pip install ".[{extra}]"'
        ) from error
