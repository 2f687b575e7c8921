from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc

from ..frames import read_frames

Doc.set_extension("predargs", getter=read_frames, force=True)


@Language.factory(
    "predarg_extractor",
    assigns=["doc.spans", "doc._.predargs"],
    requires=["token.dep", "token.head"],
)
def make_predarg_extractor(nlp: Language, name: str) -> Callable[[Doc], Doc]:
    from ..predarg import PredargExtractor

    return PredargExtractor(name)
