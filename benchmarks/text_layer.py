"""The cost of `find_units`, as a share of the time of spaCy's warm tokenizer.

Run with RVSUM_CORPORA set: python benchmarks/text_layer.py
"""

import os
import textwrap
import time
from pathlib import Path

import spacy

from spacy_rvsum.text.units import find_units
from spacy_rvsum.training.corpus import read_corpus

TEXTS = 7


def texts_near(corpus, words):
    path = Path(os.environ["RVSUM_CORPORA"]) / "summaries" / f"{corpus}.jsonl.gz"
    texts = [record.documents[0] for record in read_corpus(path)]
    return sorted(texts, key=lambda text: abs(len(text.split()) - words))[:TEXTS]


def best_time(function, argument, repeats=9):
    times = []
    for _ in range(repeats):
        start = time.process_time()
        function(argument)
        times.append(time.process_time() - start)
    return min(times)


def time_both(text):
    """The tokenizer has already seen this very text, which is its best case."""
    nlp = spacy.blank("en")
    doc = nlp(text)
    return best_time(find_units, doc), best_time(nlp.tokenizer, text)


def wrapped(text):
    return "\n\n".join(textwrap.fill(paragraph, 72) for paragraph in text.split("\n\n"))


if __name__ == "__main__":
    articles = texts_near("wikipedia-en.dev", 4000)
    inputs = {
        "560-word articles": texts_near("gum-en.train", 560),
        "4,000-word articles": articles,
        "the same, hard-wrapped": list(map(wrapped, articles)),
        "10,000-word meetings": texts_near("qmsum-en.dev", 10000),
    }
    first = best_time(find_units, spacy.blank("en")(inputs["560-word articles"][0]), repeats=1)
    print(f"first use: {first * 1000:.0f} ms")
    for name, texts in inputs.items():
        ours, tokenizer = zip(*map(time_both, texts), strict=True)
        print(f"{name}: {sum(ours) / sum(tokenizer):.2f}")
