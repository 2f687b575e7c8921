import numpy as np
import pytest

from spacy_rvsum.errors import InputError
from spacy_rvsum.evaluation.roles import CORRECT, FOUND, GOLD, tally
from spacy_rvsum.pipeline.predarg import PredargExtractor
from spacy_rvsum.roles.model import BUNDLED, RoleModel, Table
from spacy_rvsum.training import role_fitting
from spacy_rvsum.training.role_corpus import parse, read_roles
from spacy_rvsum.training.role_drills import make_drills, read_bracketed
from spacy_rvsum.training.role_examples import make_examples


def test_a_saved_model_has_learnt_each_verbs_pattern(load_model, tmp_path, monkeypatch):
    monkeypatch.setattr(role_fitting, "EPOCHS", 60)
    nlp = load_model("en_core_web_sm")
    # Roles that no English has, so that they can only come from these examples.
    lines = [
        f"[{role} the {noun}] [V {verb}] ."
        for role, verb in (("ARG3", "arrived"), ("ARG4", "laughed"))
        for noun in ("boy", "girl", "doctor", "teacher", "woman", "man", "driver", "child")
    ]
    sentences = [read_bracketed(line, source=line) for line in lines]
    examples = make_examples(sentences, list(parse(nlp, sentences)), votes=True)
    no_words = Table(np.ones(1, dtype=np.uint32), np.ones((1, role_fitting.WORD_WIDTH)))
    with (tmp_path / "roles.npz").open("wb") as file:
        role_fitting.fit(examples, no_words).save(file)
    extractor = PredargExtractor(roles=RoleModel.load(tmp_path / "roles.npz"))
    frames = extractor(nlp("The nurse arrived. The pilot laughed."))._.predargs
    assert [frame.arguments[0].role for frame in frames] == ["ARG3", "ARG4"]


def test_refuses_another_format(tmp_path):
    np.savez(tmp_path / "roles.npz", version=99)
    with pytest.raises(InputError, match="rvsum build roles"):
        RoleModel.load(tmp_path / "roles.npz")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_pattern_expands(lang):
    for sentence in make_drills(lang):
        assert not any(mark in word for word in sentence.words for mark in "[]|")


def test_the_bundled_model_is_small_and_in_step_with_the_features(load_model, corpora):
    assert BUNDLED.stat().st_size < 3_000_000
    sentences = read_roles(corpora)[0][:200]
    docs = PredargExtractor().pipe(parse(load_model("en_core_web_md"), sentences))
    totals = np.zeros(3)
    for (_, _, kind), count in tally(sentences, docs).items():
        totals[kind] += count
    assert 2 * totals[CORRECT] / (totals[FOUND] + totals[GOLD]) > 0.75
