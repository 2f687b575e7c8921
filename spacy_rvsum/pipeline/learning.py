"""One training example's gradient for the coverage network."""

from functools import cache

import numpy as np
from spacy.language import Language
from spacy.training import Example
from thinc.api import Model

from ..selection.budget import Budget
from ..selection.coverage.features import find_features
from ..selection.coverage.loss import poisson_loss
from ..selection.task import Task
from ..text import hints
from ..text.terms import find_terms
from ..text.units import find_units
from .loading import load_pipeline
from .tasks import word_groups


def learn_from(
    example: Example, nlp: Language, model: Model, *, representation: str | None
) -> float:
    """Add the example's gradient to the model's, and return its loss."""
    doc = example.predicted
    texts = example.reference.user_data.get(hints.REFERENCES, ())
    if doc.lang_ != nlp.lang:
        nlp = _pipeline_for(doc.lang_)
    references = [nlp.make_doc(text) for text in texts]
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
    weight = example.reference.user_data.get(hints.TRAINING_WEIGHT, 1.0)
    backprop(gradient * weight)
    return loss * weight


@cache
def _pipeline_for(lang: str) -> Language:
    """A corpus may mix languages, and each has its own vocabulary to reduce."""
    return load_pipeline(lang=lang)
