"""One training example's gradient for the coverage network."""

from functools import cache
from typing import NamedTuple

import numpy as np
from spacy.language import Language
from spacy.training import Example
from thinc.api import Model

from ..selection.budget import Budget
from ..selection.coverage.features import Features, find_features
from ..selection.coverage.loss import poisson_loss
from ..selection.task import Task
from ..text import hints
from ..text.terms import Terms, find_terms
from ..text.tokenizing import tokenize
from ..text.units import find_units
from .loading import load_pipeline
from .tasks import word_groups


class Lesson(NamedTuple):
    features: Features
    references: Terms
    reference_count: int
    weight: float


def make_lesson(example: Example, nlp: Language, representation: str | None) -> Lesson | None:
    """None where the example has no words, or no reference summary."""
    doc, known = example.predicted, example.reference.user_data
    if doc.lang_ != nlp.lang:
        nlp = _pipeline_for(doc.lang_)
    references = [tokenize(nlp, text) for text in known.get(hints.REFERENCES, ())]
    passages = [unit.words for reference in references for unit in find_units(reference)]
    if not passages or not (units := find_units(doc, nlp=nlp)):
        return None
    groups = word_groups(nlp, [doc, *references], representation)
    terms = find_terms([unit.words for unit in units], doc.lang_, groups)
    task = Task(units, np.array([unit.part for unit in units]), terms, doc.lang_, Budget())
    held = find_terms(passages, doc.lang_, groups)
    return Lesson(find_features(task), held, len(references), known.get(hints.TRAINING_WEIGHT, 1))


def learn(model: Model, lesson: Lesson) -> float:
    """Add the lesson's gradient to the model's, and return its loss."""
    rates, backprop = model.begin_update(lesson.features)
    grams = lesson.features.grams
    loss, gradient = poisson_loss(rates, grams, lesson.references, lesson.reference_count)
    backprop(gradient * lesson.weight)
    return loss * lesson.weight


@cache
def _pipeline_for(lang: str) -> Language:
    """A corpus may mix languages, and each has its own vocabulary to reduce."""
    return load_pipeline(lang=lang)
