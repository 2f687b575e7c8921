"""RDF triples as words."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from ..text.words import SEPARATOR

_IRI = re.compile(r"<?(?:[a-z][a-z\d+.-]*://|urn:)\S+", re.IGNORECASE)
_PREFIXED = re.compile(r"[a-z][\w-]{0,15}:(?=[^\s_])(\S+)")
_LITERAL = re.compile(r'"(.*)"(?:@[a-zA-Z-]+|\^\^\S+)?', re.DOTALL)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)(?:T\S+)?")
MONTHS = {
    "en": "January February March April May June July August September October November December",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
}


def verbalize_triple(triple: Sequence[Any], lang: str) -> str:
    parts = [_verbalize(node, lang, is_property=place == 1) for place, node in enumerate(triple)]
    return " ".join(unicodedata.normalize("NFC", " ".join(parts)).replace(SEPARATOR, " ").split())


def _verbalize(given: Any, lang: str, *, is_property: bool) -> str:
    """An IRI's or a name's last part with its words parted, or a literal's value."""
    node = str(given).strip()
    if given is None or type(given).__name__ == "BNode" or node.startswith("_:"):
        return ""
    if type(given).__name__ == "Literal":
        return _spell_date(node, lang)
    if literal := _LITERAL.fullmatch(node):
        return _spell_date(literal[1], lang)
    if _IRI.fullmatch(node):
        node = unquote(re.split(r"/resource/|/wiki/|#", node.strip("<>/#"))[-1])
        node = re.split("[/:]", node)[-1] if _IRI.fullmatch(node) else node
    elif prefixed := _PREFIXED.fullmatch(node):
        node = prefixed[1]
    # A name that parts its words with underscores keeps its humps: "Paul_McCartney".
    if is_property or not re.search(r"[_\s]|^Ma?c[A-Z]", node):
        node = _CAMEL_HUMP.sub(" ", node)
    return _spell_date(node.replace("_", " "), lang)


def _spell_date(text: str, lang: str) -> str:
    date = _ISO_DATE.fullmatch(text)
    if not date or lang not in MONTHS:
        return text
    return f"{int(date[3])} {MONTHS[lang].split()[int(date[2]) - 1]} {date[1]}"
