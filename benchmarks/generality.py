"""How the summarizer does on a kind of text that it was not trained on.

    python benchmarks/generality.py CORPORA

For each corpus, trains as configs/bundled.cfg does on the other corpora's train splits, and scores
its dev split. GUM's news articles, train and dev, are then scored by the model that never saw GUM.
"""

import random
from itertools import islice
from pathlib import Path
from typing import Annotated

import spacy
import typer
from spacy.util import minibatch
from thinc.api import Model, fix_random_seed, set_dropout_rate

from spacy_rvsum.evaluation.baselines import lead
from spacy_rvsum.evaluation.results import evaluate
from spacy_rvsum.evaluation.systems import load_system, pipeline_system
from spacy_rvsum.evaluation.tables import points, table
from spacy_rvsum.pipeline.learning import Lesson, learn, make_lesson
from spacy_rvsum.pipeline.loading import SUMMARIZER, load_pipeline
from spacy_rvsum.training.architectures import build_coverage_network
from spacy_rvsum.training.corpus import read_corpora
from spacy_rvsum.training.reader import create_summary_reader

CONFIG = spacy.util.load_config(Path(__file__).parents[1] / "configs/bundled.cfg").interpolate()


def main(corpora: Annotated[Path, typer.Argument(envvar="RVSUM_CORPORA")]) -> None:
    train, dev = read_corpora(corpora, "train"), read_corpora(corpora, "dev")
    pipelines = {lang: load_pipeline(lang=lang) for lang in ("en", "fr")}
    names = [name for name, records in train.items() for _ in records]
    examples = create_summary_reader(corpora, "train")(pipelines["en"])
    lessons = [make_lesson(example, pipelines["en"], None) for example in examples]

    rows = []
    for left_out in dev:
        pairs = zip(names, lessons, strict=True)
        model = fit([lesson for name, lesson in pairs if name != left_out and lesson])
        for nlp in pipelines.values():
            nlp.get_pipe(SUMMARIZER).model = model
        systems = {"unseen": pipeline_system(pipelines.get), "lead": lead}
        tests = {left_out: dev[left_out]}
        if left_out == "gum-en":
            tests["GUM's news"] = [r for r in train[left_out] + dev[left_out] if r.genre == "news"]
        for name, records in tests.items():
            results = evaluate({**systems, "bundled": load_system("default")}, {name: records})
            scores = [f"{100 * results.mean(s, 'rouge-2').value:.1f}" for s in results.systems]
            if name != left_out:
                scores[-1] = "-"  # the bundled weights were trained on most of these
            gap = points(results.difference("unseen", "lead", "rouge-2"))
            rows.append([f"{name} ({len(records)})", *scores, gap])
    print(table(["ROUGE-2", "Left out", "Lead", "Bundled", "Left out minus lead"], rows))


def fit(lessons: list[Lesson]) -> Model:
    """`spacy train` would find each text's features again in every epoch."""
    fix_random_seed(0)
    training = CONFIG["training"]
    optimizer = spacy.registry.resolve({"optimizer": training["optimizer"]})["optimizer"]
    model = set_dropout_rate(build_coverage_network(pretrained=False), training["dropout"])
    stream = (lesson for _ in range(100) for lesson in random.sample(lessons, len(lessons)))
    for batch in islice(minibatch(stream, training["batcher"]["size"]), training["max_steps"]):
        for lesson in batch:
            learn(model, lesson)
        model.finish_update(optimizer)
        optimizer.step_schedules()
    return model


if __name__ == "__main__":
    typer.run(main)
