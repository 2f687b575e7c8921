"""Time and memory on long texts, and through `nlp.pipe` on many. Each run has its own process.

python benchmarks/scale.py CORPORA [long] [many]
"""

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from command import ARTICLE, articles
from spacy.util import minibatch

from spacy_rvsum.pipeline.loading import load_pipeline
from spacy_rvsum.training.corpus import read_corpora


def alone(job: Callable[..., float], *arguments: Any) -> tuple[float, float]:
    """The job's seconds, and its process's peak megabytes."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(with_peak, job, *arguments).result()


def with_peak(job: Callable[..., float], *arguments: Any) -> tuple[float, float]:
    return job(*arguments), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def one_text(corpora: str, words: int, settings: dict[str, Any]) -> float:
    train = read_corpora(corpora, "train")
    records = train["wikipedia-en"] + train["scisummnet-en"]
    text = " ".join("\n\n".join(record.documents[0] for record in records).split(" ")[:words])
    nlp = load_pipeline(settings=settings)
    nlp(ARTICLE)
    start = time.perf_counter()
    nlp(text)
    return time.perf_counter() - start


def in_zones(count: int) -> float:
    nlp = load_pipeline()
    start = time.perf_counter()
    for batch in minibatch(articles(count, paragraphs=2), 1000):
        with nlp.memory_zone():
            assert all(doc._.summary.text for doc in nlp.pipe(batch))
    return time.perf_counter() - start


def on_processes(processes: int) -> float:
    nlp, texts = load_pipeline(), list(articles(6000))
    start = time.perf_counter()
    assert all(doc._.summary.text for doc in nlp.pipe(texts, n_process=processes, batch_size=50))
    return time.perf_counter() - start


def long(corpora: str) -> None:
    methods = [{"method": method} for method in ("base", "mmr", "sasi", "textrank")]
    for settings in [{}, {"ratio": 0.2}, *methods]:
        (short, _), (tenfold, peak) = (
            alone(one_text, corpora, n, settings) for n in (80_000, 800_000)
        )
        print(
            f"{settings or 'default'}: 80,000 words {short:.2f} s, 800,000 words {tenfold:.2f} s "
            f"({tenfold / short:.1f}x) in {peak:.0f} MB"
        )


def many(corpora: str) -> None:
    for count in (25_000, 100_000):
        print(f"nlp.pipe in memory zones, {count:,} texts: {alone(in_zones, count)[1]:.0f} MB")
    one, two = on_processes(1), on_processes(2)
    print(f"nlp.pipe(n_process=2), 6,000 articles: {one / two:.2f}x as fast as one process")


if __name__ == "__main__":
    for part in sys.argv[2:] or ["long", "many"]:
        {"long": long, "many": many}[part](sys.argv[1])
