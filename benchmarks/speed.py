"""Words a second from raw text to summary on one core, beside the peers, with a plot.

    OMP_NUM_THREADS=1 python benchmarks/speed.py CORPORA --output metrics/speed

In each round, every system is loaded afresh, warmed on the example article, and then meets each
text for the first time. The best round counts.
"""

import gc
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import spacy
import typer
from command import ARTICLE
from matplotlib.figure import Figure
from peers import PEERS
from spacy.language import Language

from spacy_rvsum import summarize
from spacy_rvsum.evaluation.tables import table
from spacy_rvsum.training.corpus import read_corpora

Runner = Callable[[list[str]], object]
OURS = "ours, nlp()"
ONE_CALL = "ours, summarize()"
TOKENIZER = "spaCy's tokenizer alone"
PAPER_METHODS = ("base", "mmr", "sasi", "textrank")


def each(function: Callable[[str], object]) -> Runner:
    return lambda texts: [function(text) for text in texts]


def blank_with_ours(**settings: str) -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("vocab_reducer")
    nlp.add_pipe("extractive_summarizer", config=settings)
    return nlp


def one_call_each(**settings: str) -> Runner:
    nlp = blank_with_ours(**settings)
    return each(lambda text: nlp(text)._.summary.text)


def piped() -> Runner:
    nlp = blank_with_ours()
    return lambda texts: [doc._.summary.text for doc in nlp.pipe(texts)]


def one_call_form(rounds: list[int]) -> Runner:
    # A setting that changes nothing makes `summarize` load a new pipeline, with cold caches.
    rounds.append(len(rounds))
    return each(lambda text: summarize(text, protect=[f"round{rounds[-1]}"]).text)


def load_peer(name: str) -> Runner:
    return each(PEERS[name]("en"))


OUR_SYSTEMS: dict[str, Callable[[], Runner]] = {
    TOKENIZER: lambda: each(spacy.blank("en").tokenizer),
    OURS: one_call_each,
    "ours, nlp.pipe": piped,
    ONE_CALL: partial(one_call_form, []),
    "ours, with a query": partial(one_call_each, query="people and money"),
    **{f"ours, {method}": partial(one_call_each, method=method) for method in PAPER_METHODS},
}


def main(
    corpora: Annotated[Path, typer.Argument(envvar="RVSUM_CORPORA")],
    output: Path = Path("metrics/speed"),
    rounds: int = 3,
    peers: bool = True,
) -> None:
    warnings.filterwarnings("ignore", module="sumy")
    test, dev = read_corpora(corpora, "test"), read_corpora(corpora, "dev")
    news = [text for record in test["multiling2011-en"] for text in record.documents]
    found = {
        "Short news": [text for text in news if len(text.split()) < 400],
        "News": [text for text in news if len(text.split()) >= 400],
        "Articles": [record.documents[0] for record in test["mss2015-en"][:15]],
        "Meetings": [record.documents[0] for record in dev["qmsum-en"][::6]],
    }
    kinds = {
        f"{k}, {count_words(texts) // len(texts):,} words": texts for k, texts in found.items()
    }
    systems = OUR_SYSTEMS | {name: partial(load_peer, name) for name in PEERS if peers}
    speeds = {name: [0.0] * len(kinds) for name in systems}
    for turn in range(rounds):
        for name, load in systems.items():
            # The slow peers take minutes, and a second round changes little for them.
            if turn == 0 or name in OUR_SYSTEMS or name in ("summa", "sumy Luhn"):
                measured = [words_a_second(load, texts) for texts in kinds.values()]
                speeds[name] = list(map(max, speeds[name], measured))

    rows = [[name, *(f"{speed:,.0f}" for speed in row)] for name, row in speeds.items()]
    text = "\n\n".join([table(["Words a second", *kinds], rows), ratios(speeds, list(kinds))])
    print(text)
    output.mkdir(parents=True, exist_ok=True)
    (output / "report.md").write_text(text + "\n", encoding="utf-8")
    plot(
        {k: v for k, v in speeds.items() if k in (OURS, ONE_CALL, TOKENIZER, *PEERS)},
        list(kinds),
        output,
    )


def count_words(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def words_a_second(load: Callable[[], Runner], texts: list[str]) -> float:
    run = load()
    run([ARTICLE])
    gc.collect()
    start = time.perf_counter()
    run(texts)
    return count_words(texts) / (time.perf_counter() - start)


def ratios(speeds: dict[str, list[float]], kinds: list[str]) -> str:
    def row(title: str, above: list[float], below: list[float], less: float = 0) -> list[str]:
        return [title, *(f"{a / b - less:.2f}" for a, b in zip(above, below, strict=True))]

    def across(pick: Callable, names: list[str]) -> list[float]:
        return [pick(column) for column in zip(*(speeds[name] for name in names), strict=True)]

    ours = speeds[OURS]
    rows = [row("Our components' time / the tokenizer's", speeds[TOKENIZER], ours, less=1)]
    if "summa" in speeds:
        slowest = across(min, [f"ours, {method}" for method in PAPER_METHODS])
        rows += [
            row("summarize() / the fastest peer", speeds[ONE_CALL], across(max, list(PEERS))),
            row("nlp() / the fastest peer", ours, across(max, list(PEERS))),
            row("nlp() / sumy LexRank", ours, speeds["sumy LexRank"]),
            row("nlp() / pytextrank", ours, speeds["pytextrank"]),
            row("Slowest paper method / sumy TextRank", slowest, speeds["sumy TextRank"]),
        ]
    return table(["Ratio", *kinds], rows)


def plot(speeds: dict[str, list[float]], kinds: list[str], output: Path) -> None:
    figure = Figure(figsize=(11, 3), layout="constrained")
    colours = [
        {OURS: "#1f5f9f", ONE_CALL: "#1f5f9f", TOKENIZER: "#dddddd"}.get(name, "#999999")
        for name in speeds
    ]
    for column, panel in enumerate(figure.subplots(1, len(kinds), sharey=True)):
        thousands = [row[column] / 1000 for row in speeds.values()]
        panel.bar_label(panel.barh(list(speeds), thousands, color=colours), fmt="%.0f", padding=3)
        panel.set_title(kinds[column], loc="left", size=10)
        panel.set_ylim(len(speeds) - 0.5, -0.5)
        panel.margins(x=0.15)
        panel.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("Thousand words a second, on one core", size=10)
    figure.savefig(output / "speed.png", dpi=100)


if __name__ == "__main__":
    typer.run(main)
