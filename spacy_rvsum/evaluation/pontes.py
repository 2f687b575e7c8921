"""Tables 1 and 2 of Pontes et al. (2016), measured again beside the published figures."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError
from ..training.corpus import Record
from ..training.reader import make_doc
from ..vocabulary.words import compression, name_groups
from . import statistics
from .report import HEADLINE_MEASURES, gap_cells, method_note
from .results import Corpus, Results, evaluate
from .rouge import Scores
from .scoring import score_summary
from .tables import points, table, verdict

MAX_WORDS = 100
NEIGHBOURS = (1, 2, 3)
METHODS = ("base", "mmr", "sasi", "textrank")
LANGUAGES = {"en": "English", "fr": "French"}

PUBLISHED_COMPRESSION = {"English": (11.7, 20.1, 25.3), "French": (7.1, 12.3, 16.1)}
# ROUGE-1 and ROUGE-2 F x 100. The paper calls embeddings "cs" and the reduced vocabulary "rv".
PUBLISHED_SCORES = {
    "base words": {"English": (25.4, 5.3), "French": (26.2, 5.9)},
    "base embeddings": {"English": (26.2, 5.4), "French": (26.1, 5.7)},
    "base reduced": {"English": (26.2, 5.4), "French": (26.4, 5.4)},
    "mmr words": {"English": (26.2, 5.8), "French": (27.0, 5.9)},
    "mmr embeddings": {"English": (26.0, 5.3), "French": (27.7, 7.2)},
    "mmr reduced": {"English": (26.5, 5.8), "French": (27.0, 5.9)},
    "sasi words": {"English": (25.1, 5.3), "French": (24.8, 4.7)},
    "sasi embeddings": {"English": (24.7, 5.8), "French": (25.1, 4.7)},
    "sasi reduced": {"English": (25.3, 5.3), "French": (24.4, 5.0)},
    "textrank words": {"English": (25.1, 5.6), "French": (26.7, 6.3)},
    "textrank embeddings": {"English": (26.1, 5.6), "French": (27.6, 6.5)},
    "textrank reduced": {"English": (26.0, 6.2), "French": (26.8, 5.8)},
}

# For each n, the percentage of "all" words and of "content" words that reduction removes.
Compression = dict[str, list[float]]


def measure(lang: str, vectors: str, records: Sequence[Record]) -> tuple[Compression, Corpus]:
    """Both tables for one language. `vectors` is a spaCy pipeline or a word2vec or GloVe file."""
    nlp, source = _load_vectors(lang, vectors)
    docs = {record.id: make_doc(nlp, record) for record in records}
    shares = []
    for n in reversed(NEIGHBOURS):  # ends with n = 1, which Table 2 uses
        if nlp.has_pipe("vocab_reducer"):
            nlp.remove_pipe("vocab_reducer")
        reducer = nlp.add_pipe("vocab_reducer", config={"vectors": source, "n": n, "guards": False})
        shares.append(np.mean([_shares(reducer, doc) for doc in docs.values()], axis=0))
    of_all, of_content = np.transpose(shares[::-1]).tolist()

    def summarize(summarizer: Any, record: Record) -> str:
        return summarizer.summarize(docs[record.id]).text

    systems = {}
    for name in PUBLISHED_SCORES:
        config = dict(zip(("method", "representation"), name.split(), strict=True))
        systems[name] = partial(summarize, nlp.create_pipe("extractive_summarizer", config=config))
    results = evaluate(systems, {lang: records}, _score_as_published)
    return {"all": of_all, "content": of_content}, results.corpora[lang]


def describe(by_language: Mapping[str, Compression], results: Results) -> str:
    rows = []
    for language, ours in by_language.items():
        figures = {f"ours, {kind} words": shares for kind, shares in ours.items()}
        for label, shares in {"paper": PUBLISHED_COMPRESSION[language], **figures}.items():
            rows.append([language, label, *(f"{share:.1f}%" for share in shares)])
    blocks = ["## Table 1: compression of the vocabulary"]
    blocks += [table(["Language", "Source", *(f"n = {n}" for n in NEIGHBOURS)], rows)]
    for language in results.corpora:
        blocks += [f"## Table 2: {language}, {MAX_WORDS} words"]
        blocks += [_scores(language, results.on(language)), _effects(results.on(language))]
    return "\n\n".join([*blocks, method_note(results)])


def _load_vectors(lang: str, vectors: str) -> tuple[Language, str]:
    if Path(vectors).is_file():
        return spacy.blank(lang), vectors
    if not Path(vectors).is_dir() and not spacy.util.is_package(vectors):
        raise InputError(
            f"The {LANGUAGES[lang]} systems need word vectors, and {vectors!r} is neither a file "
            f"nor an installed pipeline. For one of spaCy's: python -m spacy download {vectors}"
        )
    return spacy.blank(lang, vocab=spacy.load(vectors).vocab), "auto"


def _shares(reducer: Any, doc: Doc) -> tuple[float, float]:
    """Reduce the Doc, and give the compression of all its words and of its content words."""
    groups, words = reducer(doc)._.word_groups, reducer.count_words([doc])
    content = {word for word in words if not doc.vocab[word].is_stop}
    kept = ([word for word in (head, *rest) if word in content] for head, rest in groups.items())
    of_content = compression(name_groups(kept, words), len(content))
    return 100 * compression(groups, len(words)), 100 * of_content


def _score_as_published(summary: str, references: Sequence[str], lang: str) -> Scores:
    """ROUGE-1.5.5 with `-m` keeps ASCII letters only and stems as English, even on French."""
    return score_summary(summary, references, "en", tokens="perl")


def _scores(language: str, results: Results) -> str:
    rows = []
    for system, published in PUBLISHED_SCORES.items():
        row = [system]
        for name, theirs in zip(HEADLINE_MEASURES, published[language], strict=True):
            row += [points(results.mean(system, name)), f"{theirs:.1f}"]
        rows.append(row)
    return table(["System", "ROUGE-1", "Paper", "ROUGE-2", "Paper"], rows)


def _effects(results: Results) -> str:
    def mean_of_methods(representation: str, name: str) -> statistics.Samples:
        return list(np.mean([results.samples(f"{m} {representation}", name) for m in METHODS], 0))

    rows = [[m, *gap_cells(results, f"{m} reduced", f"{m} words")] for m in METHODS]
    rows.append(["mean of the four"])
    for name in HEADLINE_MEASURES:
        gap = statistics.difference(
            mean_of_methods("reduced", name), mean_of_methods("words", name)
        )
        rows[-1] += [points(gap), verdict(gap)]
    return table(["reduced minus words", "ROUGE-1", "Verdict", "ROUGE-2", "Verdict"], rows)
