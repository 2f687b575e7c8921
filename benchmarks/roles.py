"""predarg_extractor's share of the time of en_core_web_sm: python benchmarks/roles.py.

Needs RVSUM_CORPORA.
"""

import os
import time

import spacy
from spacy.tokens import Doc

from spacy_rvsum.pipeline.frames import key_facts
from spacy_rvsum.training.corpus import read_corpora

nlp = spacy.load("en_core_web_sm")
extractor = nlp.create_pipe("predarg_extractor")


def timed(work):
    start = time.process_time()
    result = list(work)
    return time.process_time() - start, result


def share(name, texts, *, batched):
    parsing, docs = timed(nlp.pipe(texts, batch_size=32) if batched else map(nlp, texts))
    labelling, _ = timed(extractor.pipe(docs) if batched else map(extractor, docs))
    reading, _ = timed(doc._.predargs for doc in docs)
    cutting, _ = timed(map(key_facts, docs))
    print(
        f"{name}: {labelling / parsing:.1%} of the pipeline's time "
        f"(reading the frames {reading / parsing:.1%}, key facts {cutting / parsing:.1%})"
    )
    return docs


def growth(docs):
    small = Doc.from_docs(docs, exclude=["spans", "tensor"])
    large = Doc.from_docs([small] * 10)
    seconds = [timed(map(extractor, [doc]))[0] for doc in (small, large)]
    print(f"{len(small):,} -> {len(large):,} tokens: {seconds[1] / seconds[0]:.1f}x the time")


if __name__ == "__main__":
    corpora = read_corpora(os.environ["RVSUM_CORPORA"], "test", limit=10)
    news = [text for record in corpora["multiling2011-en"][:4] for text in record.documents]
    key_facts(extractor(nlp("The first call loads the model.")))
    docs = share("News, one call each", news, batched=False)
    share("Articles, nlp.pipe", [r.documents[0] for r in corpora["mss2015-en"]], batched=True)
    sentences = [sentence.text for doc in docs for sentence in doc.sents][:600]
    share("Single sentences, nlp.pipe", sentences, batched=True)
    share("Single sentences, one call each", sentences, batched=False)
    growth(docs)
