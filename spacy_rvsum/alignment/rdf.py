"""Triples from Turtle and N-Triples, through rdflib."""

from pathlib import Path
from typing import Any

from ..errors import InputError, import_extra
from ..files import read_text


def read_triples(path: str | Path) -> list[tuple[Any, Any, Any]]:
    """The file's triples, in its order. N-Triples is a subset of Turtle."""
    rdflib = import_extra("rdflib", extra="rdf", purpose="Reading Turtle and N-Triples")
    triples = []

    class InOrder(rdflib.Graph):  # type: ignore[name-defined]
        def add(self, triple: tuple[Any, Any, Any]) -> Any:
            triples.append(triple)
            return self

    text = read_text(path)
    try:
        InOrder().parse(data=text, format="turtle", publicID="file:///")
    except Exception as error:  # rdflib's parser also fails with IndexError and AssertionError
        reason = " ".join(str(error).partition(" at ^ in")[0].split())[:200]
        raise InputError(f"{path} is not Turtle or N-Triples: {reason}") from error
    # rdflib names blank nodes at random.
    blanks: dict[Any, Any] = {}

    def named(node: Any) -> Any:
        if isinstance(node, rdflib.BNode):
            return blanks.setdefault(node, rdflib.BNode(f"b{len(blanks)}"))
        return node

    return [(named(subject), verb, named(value)) for subject, verb, value in triples]
