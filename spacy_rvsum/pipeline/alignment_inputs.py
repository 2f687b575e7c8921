"""From Docs to the units and the `Comparison` that alignment works on."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from spacy.tokens import Doc, Span

from ..alignment import Comparison, similarities
from ..alignment.matching import Similarity
from ..errors import InputError, check_choice
from ..text.detection import detect_language
from ..text.source import span_at
from ..text.tokenizing import tokenize
from ..text.units import Unit, find_units
from ..vocabulary.vectors import WordVectors, load_vectors
from .frames import read_frames
from .loading import REDUCER, SUMMARIZER, UNITS, blank_pipeline, component_name, load_pipeline

if TYPE_CHECKING:
    from .reducer import VocabReducer

# Two texts of about a million words each.
MOST_PAIRS = 2_500_000_000
# A longer line with no stop says something, as a headline or an unpunctuated summary does.
_LONGEST_LABEL = 4
_LONGEST_LEAD_IN = 10


def read_units(doc: Doc, unit: str, role: str) -> list[Unit]:
    """The Doc's sentences, or with `unit="predarg"` its frames."""
    check_choice("unit", unit, UNITS)
    if not isinstance(doc, Doc):
        raise InputError(f"The {role} must be a Doc, not {type(doc).__name__}. Pass nlp(text).")
    sentences = [found for found in find_units(doc) if not _is_label(found)]
    return sentences if unit == "sentence" else _frames(doc, sentences)


def _is_label(unit: Unit) -> bool:
    """Whether a unit only announces others: "Findings", "Here is a summary of the report:"."""
    longest = (
        _LONGEST_LEAD_IN if unit.text.endswith(":") else 0 if unit.is_statement else _LONGEST_LABEL
    )
    return unit.word_count <= longest and not any(map(str.isdigit, unit.text[3:]))


def _frames(doc: Doc, sentences: list[Unit]) -> list[Unit]:
    """Each verb with its arguments, as the paper has them. A sentence with none stands whole."""
    frames = read_frames(doc)
    if frames is None:
        raise InputError(
            "unit='predarg' needs frames. Load a pipeline with a parser, such as en_core_web_sm, "
            "and add nlp.add_pipe('predarg_extractor')."
        )
    ranges = []
    for frame in frames:
        spans = [frame.predicate, frame.particle, *(argument.span for argument in frame.arguments)]
        if frame.arguments:
            tokens = {token for span in spans if span for token in range(span.start, span.end)}
            ranges.append(_character_ranges(doc, sorted(tokens)))
    units = [unit for unit in find_units(doc, ranges) if unit.is_statement]
    starts = np.sort([unit.ranges[0][0] for unit in units])
    bare = [s for s in sentences if not np.diff(np.searchsorted(starts, s.ranges[0]))[0]]
    return sorted({*units, *bare})


def _character_ranges(doc: Doc, tokens: list[int]) -> list[tuple[int, int]]:
    runs = np.split(tokens, np.flatnonzero(np.diff(tokens) > 1) + 1)
    return [(span.start_char, span.end_char) for span in (doc[r[0] : r[-1] + 1] for r in runs)]


def span_of(doc: Doc, unit: Unit) -> Span:
    return span_at(doc, unit.ranges[0][0], unit.ranges[-1][1])


def locate(unit: Unit) -> dict[str, Any]:
    return {"text": unit.text, "start_char": unit.ranges[0][0], "end_char": unit.ranges[-1][1]}


def find_similarity(name: str, vectors: Any) -> Similarity:
    check_choice("similarity", name, similarities.get_all())
    if vectors is not None and name.startswith(("lexical", "rouge", "wordnet-")):
        raise InputError(f"The similarity {name!r} doesn't use vectors. 'add-cosine' does.")
    return similarities.get(name)


def compare(
    docs: Sequence[Doc],
    passages: Sequence[str],
    statements: Sequence[str],
    vectors: Any = None,
    reducer: "VocabReducer | None" = None,
) -> Comparison:
    """`docs` are those whose words are reduced together. The first gives language and vectors."""
    if len(passages) * len(statements) > MOST_PAIRS:
        raise InputError(
            f"{len(statements):,} statements and {len(passages):,} passages make more than "
            f"{MOST_PAIRS:,} pairs. Align the texts in parts."
        )
    lang = docs[0].lang_ or "xx"

    def find_groups() -> dict[str, list[str]]:
        return (reducer or _default_reducer(lang)).groups(docs)

    def lookup_vectors(words: Sequence[str]) -> np.ndarray:
        given = reducer.word_vectors if vectors is None and reducer else vectors
        if given is None and not docs[0].vocab.vectors.size:
            raise InputError(
                "This similarity needs word vectors, and the pipeline has none. Load one that has "
                "(such as en_core_web_lg), or give a word2vec or GloVe file as `vectors`."
            )
        if given is None:
            return WordVectors.from_vocab(docs[0].vocab).lookup(words)
        return (given if isinstance(given, WordVectors) else load_vectors(given)).lookup(words)

    return Comparison(passages, statements, lang, find_groups, lookup_vectors)


@lru_cache(maxsize=8)
def _default_reducer(lang: str) -> Any:
    return blank_pipeline(lang).add_pipe(REDUCER)


def process(
    texts: Sequence[str], model: str | None, lang: str | None, unit: str = "sentence"
) -> tuple[list[Doc], "VocabReducer"]:
    """Docs that are ready to align, and their pipeline's reducer. The first gives the language."""
    check_choice("unit", unit, UNITS)
    settings = {"unit": unit} if unit == "predarg" else {}
    nlp = load_pipeline(model, lang or detect_language(texts[0]), settings)
    if model and lang and lang != nlp.lang:
        raise InputError(f"{model} is a pipeline for {nlp.lang!r}, not {lang!r}. Name only one.")
    if max(map(len, texts)) > nlp.max_length:
        raise InputError(f"The pipeline takes texts of at most {nlp.max_length:,} characters.")
    unneeded = [component_name(nlp, factory) or "" for factory in (REDUCER, SUMMARIZER)]
    docs = [nlp(tokenize(nlp, text), disable=unneeded) for text in texts]
    return docs, cast("VocabReducer", nlp.get_pipe(unneeded[0]))
