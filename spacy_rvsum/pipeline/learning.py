"""One training example's gradient for the coverage network."""

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model

from ..selection.budget import Budget
from ..selection.coverage.features import find_features
from ..selection.coverage.loss import poisson_loss
from ..selection.task import Task
from ..text import hints
from ..text.terms import find_terms
from ..text.units import find_units
from .tasks import word_groups


def learn_from(
    example: Example, nlp: Language, model: Model, *, representation: str | None
) -> float:
    """Add the example's gradient to the model's, and return its loss."""
    doc = example.predicted
    texts = example.reference.user_data.get(hints.REFERENCES, ())
    # The Doc's own vocabulary, since a corpus may mix languages.
    references = [
        Doc(doc.vocab, words=[t.text for t in d], spaces=[bool(t.whitespace_) for t in d])
        for d in map(nlp.make_doc, texts)
    ]
    passages = [unit.words for reference in references for unit in find_units(reference)]
    if not passages or not (units := find_units(doc)):
        return 0.0
    groups = word_groups(nlp, [doc, *references], representation)
    terms = find_terms([unit.words for unit in units], doc.lang_, groups)
    task = Task(units, np.array([unit.part for unit in units]), terms, doc.lang_, Budget())
    features = find_features(task)
    rates, backprop = model.begin_update(features)
    held = find_terms(passages, doc.lang_, groups)
    loss, gradient = poisson_loss(rates, features.grams, held, len(references))
    backprop(gradient)
    return loss
