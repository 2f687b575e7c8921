import math
import subprocess
import sys
from random import Random

import numpy as np
import pytest
import spacy

from spacy_rvsum import align
from spacy_rvsum.alignment.taxonomy import DEPTHS, MEASURES, Taxonomy, load_counts
from spacy_rvsum.errors import InputError

# "person" and "substance" have several ways up, "Paris" is an instance, and "entity" is the root.
WORDS = "dog person entity Paris run be water substance think barrier inhibit restrain car"


def nltk_value(measure, a, b):
    if measure in ("path", "lch", "wup"):
        value = getattr(a, f"{measure}_similarity")(b)
        return value / math.log(2 * DEPTHS[a.pos()]) if measure == "lch" else value
    if measure == "lin" and a == b:
        return 1  # NLTK divides by zero at the root
    value = getattr(a, f"{measure}_similarity")(b, load_counts())
    if measure == "res":
        return min(value / math.log(load_counts()[a.pos()][0]), 1)
    return value / (1 + value) if measure == "jcn" else value


@pytest.mark.parametrize("pos", "nv")
@pytest.mark.parametrize("measure", MEASURES)
def test_senses_score_as_in_nltk(wordnet, measure, pos):
    senses = [sense for word in WORDS.split() for sense in wordnet.synsets(word, pos)]
    senses = Random(0).sample(senses, 35) + wordnet.synsets("entity", pos)
    senses += [parent for sense in senses[:12] for parent in sense.hypernyms()]
    taxonomy = Taxonomy(senses, pos, measure)
    for sense in senses:
        expected = [nltk_value(measure, sense, other) for other in senses]
        assert taxonomy.compare(sense) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("measure", MEASURES)
def test_synonyms_match_among_words_of_every_part_of_speech(wordnet, measure):
    nlp = spacy.blank("en")
    source = nlp("Heavy rain quickly flooded the entity. The doctor bought a car. It is so.")
    target = nlp("A physician purchased an automobile. It is so.")
    alignment = align(source, target, similarity=f"wordnet-{measure}", top_k=3)
    assert alignment.pairs[0].source.text == "The doctor bought a car."
    assert all(0 <= pair.score <= 1 for pair in alignment.pairs)


def test_a_unit_scores_the_mean_of_its_words_best(wordnet):
    def best(word, others):
        pairs = ((o, pos) for o in others for pos in "nv")
        return max(
            a.path_similarity(b)
            for other, pos in pairs
            for a in wordnet.synsets(word, pos)
            for b in wordnet.synsets(other, pos)
        )

    ours, theirs = ["dog", "chased"], ["cat", "followed", "mouse"]
    expected = np.mean([best(w, theirs) for w in ours]) + np.mean([best(w, ours) for w in theirs])
    nlp = spacy.blank("en")
    docs = nlp("The cat followed a mouse."), nlp("A dog chased it.")
    assert align(*docs, similarity="wordnet-path").pairs[0].score == pytest.approx(expected / 2)


def test_other_languages_are_refused():
    doc = spacy.blank("fr")("Le chat dort.")
    with pytest.raises(InputError, match="for English"):
        align(doc, doc, similarity="wordnet-path")


def test_missing_data_gives_the_command():
    code = (
        "import nltk; nltk.data.path.clear()\n"
        "from spacy_rvsum.alignment import taxonomy\n"
        "for load in taxonomy.load_wordnet, taxonomy.load_counts:\n"
        "    try: load()\n"
        "    except taxonomy.InputError as error: print(error)"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout.count("python -m nltk.downloader wordnet wordnet_ic") == 2
