"""From Docs, and what the other components found in them, to a selection task and back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING
from unicodedata import normalize

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Model

from ..errors import InputError
from ..selection.budget import Budget, cut_to_fit
from ..selection.task import Selection, Task
from ..text.source import text_of
from ..text.terms import Terms, find_terms
from ..text.tokenizing import tokenize
from ..text.units import Range, Unit, find_units
from ..vocabulary.words import Groups
from .loading import REDUCER, component_name
from .summary import Excerpt, Summary, make_excerpt

if TYPE_CHECKING:
    from .reducer import VocabReducer


def units_of(doc: Doc, unit: str, nlp: Language) -> list[Unit]:
    """The Doc's sentences, or with `unit="predarg"` its key facts."""
    if unit == "sentence":
        return find_units(doc, nlp=nlp)
    from .frames import key_facts

    facts = [[(span.start_char, span.end_char) for span in fact] for fact in key_facts(doc)]
    return [_as_sentence(found) for found in find_units(doc, facts, nlp=nlp)]


def _as_sentence(fact: Unit) -> Unit:
    """A statement taken from inside a sentence gets a capital and a stop of its own."""
    if not fact.is_statement or fact.words != fact.text:
        return fact
    text = fact.text + "." * fact.text[-1].isalnum()
    if text.split()[0].islower():
        text = text[0].title() + text[1:]
    return fact._replace(text=text, words=text)


def make_task(
    nlp: Language,
    docs: Sequence[Doc],
    units_by_doc: Sequence[Sequence[Unit]],
    *,
    representation: str | None,
    budget: Budget,
    query: str | None,
    model: Model,
) -> Task:
    units = [unit for found in units_by_doc for unit in found]
    parts = [(i, unit.part) for i, found in enumerate(units_by_doc) for unit in found]
    numbers = {part: number for number, part in enumerate(dict.fromkeys(parts))}
    asked = [tokenize(nlp, query)] if query else []
    groups = word_groups(nlp, [*docs, *asked], representation)
    lang = docs[0].lang_
    terms = find_terms([unit.words for unit in units], lang, groups)
    return Task(
        units=units,
        document=np.array([numbers[part] for part in parts]),
        terms=terms,
        lang=lang,
        budget=budget,
        query=_query_terms(asked[0], terms, groups) if asked else None,
        term_vectors=_term_vectors(nlp, terms) if representation == "embeddings" else None,
        model=model,
    )


def _reducer(nlp: Language) -> "VocabReducer | None":
    name = component_name(nlp, REDUCER)
    return nlp.get_pipe(name) if name else None  # type: ignore[return-value]


def word_groups(nlp: Language, docs: Sequence[Doc], representation: str | None) -> Groups | None:
    if representation in ("words", "embeddings"):
        return None
    if len(docs) == 1 and (stored := docs[0]._.word_groups) is not None:
        return stored
    if reducer := _reducer(nlp):
        return reducer.groups(docs)
    if representation == "reduced":
        raise InputError(
            "representation='reduced' needs the reducer: "
            'nlp.add_pipe("vocab_reducer", before="extractive_summarizer")'
        )
    return None


def _query_terms(query: Doc, terms: Terms, groups: Groups | None) -> np.ndarray | None:
    """None where the text has none of the query's words, so that nothing is steered."""
    asked = find_terms([unit.words for unit in find_units(query)], query.lang_, groups)
    content = {word for word, stop in zip(asked.words, asked.is_stop, strict=True) if not stop}
    wanted = content or set(asked.words)
    found = [term for term, word in enumerate(terms.words) if word in wanted]
    return np.array(found) if found else None


def _term_vectors(nlp: Language, terms: Terms) -> np.ndarray:
    from ..vocabulary.vectors import WordVectors

    reducer = _reducer(nlp)
    imported = reducer.word_vectors if reducer else None
    vectors = WordVectors.from_vocab(nlp.vocab) if imported is None else imported
    return vectors.lookup(terms.words)


def make_summary(
    docs: Sequence[Doc], units_by_doc: Sequence[Sequence[Unit]], task: Task, selection: Selection
) -> Summary:
    doc_of = [index for index, found in enumerate(units_by_doc) for _ in found]
    scores = selection.scores.astype(float).round(6).tolist()  # so that JSON keeps them exactly
    reasons = selection.reasons or {}

    def excerpt(index: int, text: str, ranges: Sequence[Range], cut: bool) -> Excerpt:
        terms = reasons.get(index, ())
        return make_excerpt(
            text, ranges, scores[index], document=doc_of[index], cut=cut, terms=terms
        )

    units = task.units
    excerpts = [excerpt(i, units[i].text, units[i].ranges, False) for i in sorted(selection.chosen)]
    if not excerpts:
        best = int(np.where(task.eligible, selection.scores, -np.inf).argmax())
        unit = units[best]
        if task.room.fits(task.words[best], task.chars[best]):
            excerpts = [excerpt(best, unit.text, unit.ranges, False)]
        else:
            text = cut_to_fit(unit.text, unit.words.split(), task.room)
            excerpts = [excerpt(best, text, _ranges_of(text, docs[doc_of[best]], unit), True)]
    candidates = [
        [index, unit.ranges[0][0], unit.ranges[-1][1], score]
        for index, unit, score in zip(doc_of, units, scores, strict=True)
        if unit.is_statement
    ]
    return Summary(docs, excerpts, candidates)


def _ranges_of(opening: str, doc: Doc, unit: Unit) -> list[Range]:
    """The unit's ranges as far as its `opening` goes, passing over markup between its letters."""
    text = text_of(doc)
    places = (at for start, end in unit.ranges for at in range(start, end))
    source = ((at, part) for at in places for part in normalize("NFD", text[at]))
    last = unit.ranges[0][0]
    for letter in filter(str.isalnum, normalize("NFD", opening)):
        last = next((at for at, part in source if part.lower() == letter.lower()), last)
    return [(start, min(end, last + 1)) for start, end in unit.ranges if start <= last]
