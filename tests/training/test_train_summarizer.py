import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import spacy
from spacy.training import Example

from spacy_rvsum.training.corpus import Record, write_corpus
from spacy_rvsum.training.reader import create_summary_reader

ROOT = Path(__file__).parents[2]
ARTICLE = (ROOT / "examples" / "article.txt").read_text(encoding="utf-8")
WORDS = sorted({word for word in ARTICLE.split() if word.isalpha() and word.islower()})


def minutes(count, seed):
    """Texts whose summary is always the sentence that starts with "Resolved"."""
    rng = random.Random(seed)
    for number in range(count):
        openers = rng.sample(["Resolved", *["Noted", "Asked", "Heard"] * 3], 10)
        lines = [f"{opener} that we {' '.join(rng.sample(WORDS, 10))}." for opener in openers]
        yield Record(str(number), "en", [" ".join(lines)], [lines[openers.index("Resolved")]], 13)


def test_spacy_train_learns_what_a_users_summaries_keep(tmp_path):
    write_corpus(minutes(60, 0), tmp_path / "minutes.train.jsonl")
    write_corpus(minutes(5, 1), tmp_path / "minutes.dev.jsonl")
    command = [sys.executable, "-m", "spacy", "train", ROOT / "configs/train.cfg", "-o", tmp_path]
    options = ["--paths.train", tmp_path, "--paths.dev", tmp_path]
    log = subprocess.run([*command, *options], check=True, capture_output=True, text=True).stdout
    assert "ROUGE_2_F" in log

    def right(nlp):
        summarizer = nlp.get_pipe("extractive_summarizer")
        return sum(
            summarizer.summarize(nlp(r.documents[0]), max_words=13).text == r.references[0]
            for r in minutes(20, 2)
        )

    assert right(spacy.load(tmp_path / "model-last")) >= 18 > 8 >= right(fresh_pipeline())


def fresh_pipeline():
    nlp = spacy.blank("en")
    nlp.add_pipe("extractive_summarizer")
    return nlp


def test_training_another_component_leaves_the_weights():
    nlp = fresh_pipeline()
    model = nlp.get_pipe("extractive_summarizer").model
    before = {name: model.get_param(name).copy() for name in model.param_names}
    nlp.add_pipe("textcat")
    examples = [Example.from_dict(nlp.make_doc(ARTICLE), {"cats": {"news": 1, "other": 0}})]
    optimizer = nlp.initialize(lambda: examples)
    nlp.update(examples, sgd=optimizer)
    assert all(np.array_equal(model.get_param(name), before[name]) for name in before)


def test_the_reader_leaves_out_records_and_weighs_small_corpora_up(tmp_path):
    write_corpus(minutes(1, 0), tmp_path / "a.train.jsonl")
    write_corpus(minutes(4, 0), tmp_path / "b.train.jsonl")
    examples = create_summary_reader(tmp_path, "train", exclude=["3"])(spacy.blank("en"))
    small, *large = (example.reference.user_data["rvsum.training_weight"] for example in examples)
    assert large == [small / 2] * 3
