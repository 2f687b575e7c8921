"""Plain sentences made from patterns. Web text has few, and users try them first."""

import re
from pathlib import Path
from random import Random

from .role_corpus import RoleSentence

_FOLDER = Path(__file__).parents[1] / "data"
_PART = re.compile(r"\[(\S+) ([^]]+)]|(\S+)")
SENTENCES_A_PATTERN = 30
_WEIGHT = 0.5


def make_drills(lang: str) -> list[RoleSentence]:
    lines = (_FOLDER / f"role_drills.{lang}.txt").read_text(encoding="utf-8").splitlines()
    lines = [line for line in lines if line and not line.startswith("#")]
    choices = {
        name: rest.split("|") for name, _, rest in (x.partition(" = ") for x in lines) if rest
    }
    random = Random(0)

    def expand(pattern: str) -> str:
        return re.sub(r"\$(\w+)", lambda name: expand(random.choice(choices[name[1]])), pattern)

    patterns = [line for line in lines if " = " not in line]
    return [
        read_bracketed(expand(pattern), source=pattern)
        for pattern in patterns
        for _ in range(SENTENCES_A_PATTERN)
    ]


def read_bracketed(line: str, source: str = "") -> RoleSentence:
    """Read "[ARG1 the ice] [V melted] .", with a space between tokens."""
    words: list[str] = []
    parts = []
    for role, phrase, word in _PART.findall(line):
        start = len(words)
        words += (phrase or word).split()
        if role:
            parts.append((role, start, len(words)))
    first = next(i for i, word in enumerate(words) if word.isalpha() or "'" in word)
    words[first] = words[first][0].upper() + words[first][1:]
    verb = next(start for role, start, _ in parts if role == "V")
    return RoleSentence(
        words, None, {verb: [part for part in parts if part[0] != "V"]}, source, _WEIGHT
    )
