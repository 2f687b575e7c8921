"""Statements made false by one change, to measure how often such a change is noticed.

The rules are plain patterns, and share nothing with the code that they measure.
"""

import re
from collections.abc import Callable
from random import Random

_NUMBER = re.compile(r"(?<![\w.,(\[-])\d+(?![\w-]|[.,]\d)")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})*\b")
_NOT = re.compile(r" (?:not|never)\b")
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|will|would|can|could|should|must)\b(?= [a-z])")


def change_number(statement: str, source: str, random: Random) -> str | None:
    """Move a number that the source also has by 1 to 9."""
    found = [match for match in _NUMBER.finditer(statement) if match[0] in source]
    if not found:
        return None
    match = random.choice(found)
    return _replace(match, str(int(match[0]) + random.randint(1, 9)))


def change_name(statement: str, source: str, random: Random) -> str | None:
    """Swap a name for another from the same source, which is harder to notice than a new one."""
    found = [match for match in _NAME.finditer(statement) if match[0] in source]
    others = sorted(
        {n for n in _NAME.findall(source) if not any(word in statement for word in n.split())}
    )
    return _replace(random.choice(found), random.choice(others)) if found and others else None


def change_negation(statement: str, source: str, random: Random) -> str | None:
    """Drop an English "not", or else put one after an auxiliary."""
    if match := _NOT.search(statement):
        return _replace(match, "")
    match = _AUXILIARY.search(statement)
    return _replace(match, f"{match[0]} not") if match else None


def _replace(match: re.Match[str], text: str) -> str:
    return match.string[: match.start()] + text + match.string[match.end() :]


ALTERATIONS: dict[str, Callable[[str, str, Random], str | None]] = {
    "number": change_number,
    "name": change_name,
    "negation": change_negation,
}
