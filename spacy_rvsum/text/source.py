"""What the text layer reads from a Doc, without making a Token object."""

import numpy as np
from spacy.attrs import IDX, ORTH, SPACY  # type: ignore[attr-defined]
from spacy.tokens import Doc, Span

_TRAILING = np.array(["", " "], dtype=object)


def text_of(doc: Doc) -> str:
    """`doc.text`, faster."""
    tokens = doc.to_array([ORTH, SPACY])
    orths, which = np.unique(tokens[:, 0], return_inverse=True)
    spellings = np.array(list(map(doc.vocab.strings.__getitem__, orths.tolist())), dtype=object)
    pieces = np.empty(tokens.shape, dtype=object)
    pieces[:, 0] = spellings[which]
    pieces[:, 1] = _TRAILING[tokens[:, 1].astype(np.intp)]
    return "".join(pieces.ravel().tolist())


def span_at(doc: Doc, start_char: int, end_char: int, label: str = "") -> Span:
    """The whole tokens that cover those characters."""
    span = doc.char_span(start_char, end_char, label, alignment_mode="expand")
    assert span is not None
    return span


def token_starts(doc: Doc) -> list[int]:
    return doc.to_array(IDX).tolist()
