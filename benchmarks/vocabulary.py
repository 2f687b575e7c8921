"""The reducer's cost beside spaCy's tokenizer, and its search beside gensim's.

Run with RVSUM_CORPORA set: python benchmarks/vocabulary.py
"""

import os
import time
from pathlib import Path

import spacy
from gensim.models import KeyedVectors

from spacy_rvsum.training.corpus import read_corpus
from spacy_rvsum.vocabulary.vectors import VectorTable


def texts_of(corpus):
    path = Path(os.environ["RVSUM_CORPORA"]) / "summaries" / f"{corpus}.jsonl.gz"
    return [text for record in read_corpus(path) for text in record.documents]


def timed(function, items):
    start = time.process_time()
    results = [function(item) for item in items]
    return time.process_time() - start, results


def beside_tokenizer(name, texts):
    nlp = spacy.blank("en")
    reducer = nlp.add_pipe("vocab_reducer")
    words = sum(len(text.split()) for text in texts)
    for state in ("cold", "warm"):
        tokenizing, docs = timed(nlp.tokenizer, texts)
        reducing, _ = timed(reducer, docs)
        print(
            f"{name}, {state}: {reducing / tokenizing:.2f} of the tokenizer's time, "
            f"{1000 * reducing / len(texts):.2f} ms a text, {words / reducing:,.0f} words a second"
        )


def beside_gensim(text):
    nlp = spacy.blank("en", vocab=spacy.load("en_core_web_lg").vocab)
    table = VectorTable.from_pipeline(nlp.vocab)
    peer = KeyedVectors(table.matrix.shape[1])
    peer.add_vectors(list(table.rows), table.matrix[list(table.rows.values())])
    peer.fill_norms()
    doc = nlp(text)
    words = sorted({token.lower_ for token in doc} & table.rows.keys())
    sample = words[:: len(words) // 100]
    theirs = timed(lambda word: peer.most_similar(word, topn=1), sample)[0] / len(sample)
    for guards in (True, False):
        config = {"vectors": "pipeline", "guards": guards}
        ours, _ = timed(nlp.add_pipe("vocab_reducer", f"guards_{guards}", config=config), [doc])
        print(
            f"lg's own vectors, cold, {len(words):,} distinct words, guards={guards}: "
            f"{theirs * len(words) / ours:.0f}x as fast as gensim's most_similar"
        )


if __name__ == "__main__":
    for lang in ("en", "fr"):
        seconds, _ = timed(spacy.blank(lang).add_pipe, ["vocab_reducer"])
        print(f"Ready for {lang}: {seconds:.3f} s")
    articles = texts_of("wikipedia-en.train")
    beside_tokenizer("560-word texts", [" ".join(text.split()[:560]) for text in articles])
    beside_tokenizer("Articles", articles)
    beside_tokenizer("One long text", ["\n\n".join(articles)[:999_999]])
    beside_gensim(texts_of("wikipedia-en.dev")[0])
