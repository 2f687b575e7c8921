"""No parse, however odd, raises, loops or gives a malformed frame."""

import random
from itertools import pairwise

import pytest
import spacy
from spacy.tokens import Doc

from spacy_rvsum.pipeline.frames import key_facts

LABELS = """nsubj nsubjpass nsubj:pass csubj dobj obj iobj dative prep pobj pcomp agent obl obl:arg
    obl:agent case mark cop aux auxpass aux:pass neg conj cc relcl acl acl:relcl advcl ccomp xcomp
    attr acomp prt expl expl:subj parataxis appos amod advmod nmod det punct dep odd""".split()
WORDS = """be have go going to not no nor longer only can will who which that but and however
    although say cat Paris 1999 % , , ; . ( ) [ ] " « » ne que plus à de pour dont hier aller
    pouvoir""".split()
POS = "VERB VERB VERB AUX NOUN PROPN PRON ADP ADJ NUM PUNCT".split()
TAGS = "VB VBD VBN VBG MD TO NN $".split()
MORPHS = ["", "VerbForm=Inf", "VerbForm=Fin", "Tense=Past|VerbForm=Part", "Polarity=Neg"]


def random_doc(nlp, rng):
    size = rng.randint(1, 25)
    order = rng.sample(range(size), size)
    if rng.random() < 0.5:
        order.sort(key=lambda token: abs(token - size // 3))
    heads = list(range(size))
    for place, token in enumerate(order[1:], start=1):
        heads[token] = rng.choice(order[max(0, place - rng.choice([2, size])) : place])
    words = rng.choices([*WORDS, "\n"], k=size)
    return Doc(
        nlp.vocab,
        words=words,
        lemmas=words,
        heads=heads,
        deps=["ROOT" if head == i else rng.choice(LABELS) for i, head in enumerate(heads)],
        pos=rng.choices(POS, k=size),
        tags=rng.choices(TAGS, k=size),
        morphs=rng.choices(MORPHS, k=size),
    )


@pytest.mark.parametrize("lang", ["en", "fr", "es"])
def test_random_trees_give_sound_frames_alone_or_in_a_batch(lang):
    nlp, rng = spacy.blank(lang), random.Random(0)
    extractor = nlp.add_pipe("predarg_extractor")
    docs = [random_doc(nlp, rng) for _ in range(250)]
    alone = [repr(extractor(doc)._.predargs) for doc in docs]
    assert [repr(doc._.predargs) for doc in extractor.pipe(docs)] == alone
    assert sum("ARG" in frames for frames in alone) > 120
    for doc in docs:
        for frame in doc._.predargs:
            spans = sorted([frame.predicate, *(a.span for a in frame.arguments)])
            assert all(left.end <= right.start for left, right in pairwise(spans)), frame
            assert all(a.span.start <= a.head.i < a.span.end for a in frame.arguments)
            assert frame.to_dict()["triple"]["predicate"] and frame.to_displacy()["ents"]
        for pieces in key_facts(doc):
            assert pieces and all(len(piece) for piece in pieces)
            assert all(left.end <= right.start for left, right in pairwise(pieces))


@pytest.mark.parametrize(
    "label", ["conj", "xcomp", "ccomp", "relcl", "prep", "pobj", "cop", "dobj"]
)
@pytest.mark.parametrize("shape", ["chain", "star"])
def test_very_deep_and_very_wide_trees(label, shape):
    nlp, size = spacy.blank("en"), 1100
    heads = [max(i - 1, 0) if shape == "chain" else 0 for i in range(size)]
    deps = ["ROOT"] + [label] * (size - 1)
    doc = Doc(nlp.vocab, words=["run"] * size, heads=heads, deps=deps, pos=["VERB"] * size)
    assert nlp.add_pipe("predarg_extractor")(doc)._.predargs
    assert key_facts(doc)


@pytest.mark.filterwarnings("ignore:.*W026")
def test_a_cycle_is_cut():
    nlp = spacy.blank("en")
    doc = Doc(nlp.vocab, words=["go", "on"], heads=[1, 0], deps=["conj"] * 2, pos=["VERB"] * 2)
    assert len(nlp.add_pipe("predarg_extractor")(doc)._.predargs) == 2
