"""How much text one summary takes in."""

from .errors import InputError

# About three times "War and Peace".
MAX_CHARACTERS = 10_000_000


def check_length(characters: int, name: str) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(
            f"{name} has more than {MAX_CHARACTERS:,} characters, the limit for one summary. "
            "Split it into parts."
        )
