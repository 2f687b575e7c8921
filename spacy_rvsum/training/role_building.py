"""From the public data to a role model."""

from collections.abc import Callable, Sequence

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError
from ..roles.model import RoleModel
from .role_corpus import RoleSentence, parse
from .role_drills import make_drills
from .role_examples import Examples, make_examples
from .role_fitting import fit, reduce_vectors

SMALL, MEDIUM, LARGE = ENGLISH_PIPELINES = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg")
FRENCH = "fr_core_news_md"


def require_pipelines(names: Sequence[str]) -> None:
    for name in names:
        if not spacy.util.is_package(name):
            raise InputError(f"This needs {name}. To get it: python -m spacy download {name}")


def build_model(
    treebank: Sequence[RoleSentence],
    propbank: Sequence[RoleSentence],
    report: Callable[[str], None],
) -> RoleModel:
    """Learn from several parses of the treebank, and so from each parser's errors."""
    require_pipelines([*ENGLISH_PIPELINES, FRENCH])
    drills = make_drills("en")
    sets: dict[str, list[Sequence[RoleSentence]]] = {
        MEDIUM: [propbank, drills, treebank],
        SMALL: [drills, treebank],
        FRENCH: [make_drills("fr")],
        LARGE: [treebank],
    }
    parts = []
    for name, corpora in sets.items():
        report(f"Parsing with {name}")
        nlp = spacy.load(name)
        parts += [_examples(nlp, sentences, votes=name == MEDIUM) for sentences in corpora]
    gold = [Doc(nlp.vocab, words=s.words, **s.parse) for s in treebank]  # type: ignore[arg-type]
    parts.append(make_examples(treebank, gold, votes=False))
    report("Fitting")
    return fit(Examples.join(parts), reduce_vectors(nlp.vocab))


def _examples(nlp: Language, sentences: Sequence[RoleSentence], *, votes: bool) -> Examples:
    return make_examples(sentences, list(parse(nlp, sentences)), votes=votes)
