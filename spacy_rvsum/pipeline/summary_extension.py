"""`doc._.summary`, under whichever name the user chose."""

from functools import partial

from spacy.tokens import Doc

from ..errors import InputError
from .summary import Summary, store_summary


def read_summary(doc: Doc, attr: str) -> Summary | None:
    return Summary.from_doc(doc, attr)


def register_summary_extension(attr: str) -> None:
    """Called when a summarizer is made, not on import: other packages use this name too."""
    if not attr.isidentifier():
        raise InputError(f"attr must be a name that can follow `doc._.`, not {attr!r}.")
    if not Doc.has_extension(attr):
        getter, setter = partial(read_summary, attr=attr), partial(store_summary, attr=attr)
        Doc.set_extension(attr, getter=getter, setter=setter)
    elif getattr(Doc.get_extension(attr)[2], "func", None) is not read_summary:
        raise InputError(
            f"Other code has already registered doc._.{attr}. Give this one another name: "
            'nlp.add_pipe("extractive_summarizer", config={"attr": "extract"})'
        )
