"""What the text layer reads from a Doc, without making a Token object."""

import numpy as np
from spacy.attrs import IDX, ORTH, SPACY  # type: ignore[attr-defined]
from spacy.tokens import Doc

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


def token_starts(doc: Doc) -> list[int]:
    return doc.to_array(IDX).tolist()
