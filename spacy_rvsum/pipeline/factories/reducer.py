from traceback import walk_stack
from typing import Any

from spacy.language import Language

from ..word_extensions import register_word_extensions

register_word_extensions()


@Language.factory(
    "vocab_reducer",
    assigns=["token._.canonical", "doc._.word_groups"],
    default_config={"vectors": "auto", "n": None, "guards": True, "protect": [], "groups": []},
)
def make_vocab_reducer(
    nlp: Language, name: str, vectors: Any, n: Any, guards: Any, protect: Any, groups: Any
) -> Any:
    """The component checks its own settings, with messages that name the choices."""
    from ..reducer import VocabReducer

    reducer = VocabReducer(
        nlp.vocab, name, vectors=vectors, n=n, guards=guards, protect=protect, groups=groups
    )
    # spacy.load builds components before it reads their vectors, and the file that those came
    # from may be long gone. spaCy gives a factory no other sign of that.
    if not any(frame.f_code is Language.from_config.__code__ for frame, _ in walk_stack(None)):
        reducer.initialize()
    return reducer
