"""Alignment's speed and memory: python benchmarks/alignment.py, with RVSUM_CORPORA set."""

import gc
import math
import os
import resource
import time
from functools import cache
from itertools import product
from statistics import mean, median

import numpy as np

from spacy_rvsum import align
from spacy_rvsum.alignment.taxonomy import (
    BY_INFORMATION,
    DEPTHS,
    MEASURES,
    load_counts,
    load_wordnet,
)
from spacy_rvsum.pipeline.loading import blank_pipeline
from spacy_rvsum.text.language import language_data
from spacy_rvsum.text.words import split_words
from spacy_rvsum.training.corpus import read_corpora

nlp = blank_pipeline("en")


def timed(function, *arguments, **options):
    start = time.process_time()
    result = function(*arguments, **options)
    return time.process_time() - start, result


def check(source, target):
    return align(source, target).statements


def opening(text, words):
    return " ".join(text.split(" ")[:words])


def articles(records):
    docs = [(nlp(opening(r.documents[0], 4000)), nlp(r.references[0])) for r in records]
    docs = [pair for pair in docs if len(pair[0].text.split()) > 3800]
    check(*docs[0])
    pairs = median(timed(lambda pair: align(*pair).pairs, pair)[0] for pair in docs)
    checked = median(timed(check, *pair)[0] for pair in docs)
    print(f"4,000 words against their abstract: {1000 * pairs:.0f} ms for the pairs, ", end="")
    print(f"{1000 * checked:.0f} ms with every statement checked")


def books(records):
    text = "\n\n".join(record.documents[0] for record in records)
    source, target = (nlp(opening(half, 100_000)) for half in (text, text[len(text) // 2 :]))
    seconds, _ = timed(check, source, target)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Two texts of 100,000 words: {seconds:.1f} s, {peak:.0f} MB for the whole process")


def plain_loops(measure, passages, statements):
    """The same scores from NLTK's calls, with each pair of words computed once."""
    wordnet, counts = load_wordnet(), load_counts()
    stop_words = language_data("en").stop_words
    extra = (counts,) if measure in BY_INFORMATION else ()

    def senses(a, b):
        value = getattr(a, f"{measure}_similarity")(b, *extra)
        scale = {"lch": math.log(2 * DEPTHS[a.pos()]), "res": math.log(counts[a.pos()][0])}
        return min(value / (1 + value if measure == "jcn" else scale.get(measure, 1)), 1)

    @cache
    def words(a, b):
        pairs = (p for pos in "nv" for p in product(*(wordnet.synsets(w, pos) for w in (a, b))))
        return 1 if a == b else max((senses(*pair) for pair in pairs), default=0)

    def units(ours, theirs):
        if not ours or not theirs:
            return 0
        table = np.array([[words(a, b) for b in theirs] for a in ours])
        return mean([table.max(axis=0).mean(), table.max(axis=1).mean()])

    def content(unit):
        return [word for word in split_words(unit.words.lower()) if word not in stop_words]

    return [sorted(units(content(s), content(p)) for p in passages)[::-1] for s in statements]


def wordnet_measures(record):
    """Plain loops take minutes on whole texts, so these are openings. The gap grows with size."""
    for pos in DEPTHS:
        sense = load_wordnet().synsets("run", pos)[0]
        assert math.isclose(sense.lch_similarity(sense), math.log(2 * DEPTHS[pos]))
    load_counts()
    # Both sides read the same senses from NLTK's files, and whichever ran first would pay for it.
    for word in set(split_words(f"{record.documents[0]} {record.references[0]}".lower())):
        for sense in load_wordnet().synsets(word):
            sense.hypernym_paths()
    gc.freeze()  # one collection over WordNet's index takes longer than an alignment
    for measure in MEASURES:
        words, abstract = (1000, 300) if measure in BY_INFORMATION else (200, 50)
        docs = (
            nlp(opening(record.documents[0], words)),
            nlp(opening(record.references[0], abstract)),
        )
        ours, found = timed(align, *docs, similarity=f"wordnet-{measure}", top_k=1000)
        theirs, expected = timed(plain_loops, measure, found.source_units, found.target_units)
        gap = np.abs(np.ravel(expected) - [pair.score for pair in found.pairs]).max()
        print(
            f"wordnet-{measure}, {words} words against {abstract}: "
            f"{theirs / ours:.0f}x plain loops, within {gap:.0e}"
        )


if __name__ == "__main__":
    folder = os.environ["RVSUM_CORPORA"]
    held_out = read_corpora(folder, "test")["mss2015-en"]
    articles(held_out)
    books(read_corpora(folder, "train")["wikipedia-en"])
    wordnet_measures(held_out[0])
