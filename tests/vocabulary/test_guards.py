import textwrap
import unicodedata
from functools import cache
from itertools import combinations

import pytest
import spacy

from spacy_rvsum.evaluation.merges import simlex_merges
from spacy_rvsum.vocabulary.guards import join_families
from spacy_rvsum.vocabulary.lexicon import load_lexicon


@cache
def blank(lang):
    nlp = spacy.blank(lang)
    nlp.add_pipe("vocab_reducer")
    return nlp


def canonicals(text, lang="en"):
    return [token._.canonical for token in blank(lang)(text)]


@pytest.mark.parametrize(
    ("lang", "sets"),
    [
        ("en", "child/children wrote/written/writes man/men went/go mouse/mice dataset/datasets"),
        ("en", "labour/labor organised/organizes centres/center grey/gray"),
        ("en", "physician/doctors car/automobile bought/purchased assistance/aid big/large"),
        ("fr", "cheval/chevaux mange/mangeaient/manger grand/grandes œil/yeux voiture/voitures"),
        ("fr", "bateau/navires docteur/médecin essayer/tenter"),
        ("de", "hund/hunde"),
        ("es", "ciudad/ciudades"),
    ],
)
def test_forms_spellings_and_synonyms_merge(lang, sets):
    assert [s for s in sets.split() if len(set(canonicals(s.replace("/", " "), lang))) > 1] == []


@pytest.mark.parametrize(
    ("lang", "sets"),
    [
        ("en", "increase/decrease good/bad stopped/started men/women possible/impossible"),
        ("en", "buy/sell lend/borrow teach/learn employer/employee husband/wife actor/actress"),
        ("en", "saturday/sunday june/july red/crimson/blue seconds/minutes/hours north/south"),
        ("en", "first/second/third two/three/2 million/billion not/never/no kenya/tanzania"),
        ("en", "general/generate universe/university hoped/hopped stared/starred vice/president"),
        ("en", "left/leave saw/see found/find/founded rose/rise news/new goods/good/better"),
        ("en", "leaves/leaf/leave wound/wind ground/grind glasses/glass arms/arm rights/right"),
        (
            "en",
            "evening/even number/numb bore/bear/born customs/custom cheque/check",
        ),
        ("en", "photo/photographed united/unite"),
        ("tr", "fark/farksız"),
        ("fr", "est/été/être avions/avoir suis/suivre cours/cour fils/fil sommes/somme"),
        ("fr", "lundi/mardi acheter/vendre homme/femme gauche/droite deux/trois rouge/bleu"),
        ("fr", "porte/porter capitale/capital vacances/vacance partie/parti mois/moi"),
    ],
)
def test_different_words_stay_apart(lang, sets):
    texts = [words.replace("/", " ") for words in sets.split()]
    assert [text for text in texts if blank(lang)(text)._.word_groups] == []


@pytest.mark.parametrize(
    "text",
    [
        "Bush spoke beside the bushes.",
        "Apple sells no apples.",
        "We asked Bill to pay the bills.",
        "Turkey exports turkeys.",
        "They study AIDS without aid.",
        "Jobs left. We miss Jobs and his job.",
    ],
)
def test_names_stay_apart_from_words(text):
    assert blank("en")(text)._.word_groups == {}


def test_a_capital_that_starts_a_sentence_or_fills_the_text_is_no_name():
    assert blank("en")("Children ran. A child hid.")._.word_groups == {"child": ["children"]}
    assert blank("en")("THE CHILD SAW CHILDREN")._.word_groups == {"child": ["children"]}


def test_a_name_keeps_its_form_where_its_word_merges():
    assert canonicals("Apple sells no apple or apples")[::3] == ["apple", "apples"]


def test_no_chain_joins_words_that_are_not_linked():
    families = {word: [word] for word in "abcd"}
    assert join_families(families, [(1, "a", "b"), (2, "b", "c"), (3, "c", "d")]) == [
        ["a", "b"],
        ["c", "d"],
    ]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_two_words_of_a_group_are_linked_even_in_a_text_of_all_words(lang):
    lexicon = load_lexicon(lang)
    words = sorted({*lexicon.synonyms, *(w for links in lexicon.synonyms.values() for w in links)})
    groups = blank(lang)(" ".join(words))._.word_groups
    assert len(groups) > 100
    for canonical, others in groups.items():
        for word, other in combinations(sorted([canonical, *others]), 2):
            assert other in lexicon.synonyms[word]


def test_no_link_joins_wordnets_antonyms(wordnet):
    for word, links in load_lexicon("en").synonyms.items():
        opposites = {other.name() for lemma in wordnet.lemmas(word) for other in lemma.antonyms()}
        assert opposites.isdisjoint(links)


def test_simlex_targets():
    nlp = blank("en")
    high, low = simlex_merges(nlp, nlp.get_pipe("vocab_reducer")).values()
    assert high[0] / high[1] >= 0.27
    assert low[0] / low[1] <= 0.007


@pytest.mark.parametrize(
    "change",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "\ufeff" + text,
        lambda text: text.replace(" ", "\xa0"),
        lambda text: textwrap.fill(text, 12).replace("\n", "\r\n"),
    ],
)
def test_the_same_prose_gives_the_same_groups(change):
    text = "«Médecins» et élèves voient la Pierre au café. Cafés, élève, médecin et pierres."
    expected = {"médecin": ["médecins"], "élève": ["élèves"], "café": ["cafés"]}
    assert blank("fr")(text)._.word_groups == blank("fr")(change(text))._.word_groups == expected


def test_a_tagger_settles_homographs(load_model):
    nlp = load_model("en_core_web_sm")
    nlp.add_pipe("vocab_reducer")
    assert nlp("They left early, and we leave now.")._.word_groups == {"leave": ["left"]}
    assert nlp("We leave by the door on the left.")._.word_groups == {}
    assert nlp("They found a firm, and we find it.")._.word_groups == {}


@pytest.mark.parametrize(
    "text",
    [
        "He found a coin. She founded the firm.",
        "He saw a bird. She sawed the log.",
        "Prices fell. They felled the tree.",
        "He lay down. She laid the table.",
        "She bore a son. He bored us.",
    ],
)
def test_a_verb_does_not_join_another_verbs_past_tense(load_model, text):
    nlp = load_model("en_core_web_md")
    nlp.add_pipe("vocab_reducer")
    assert nlp(text)._.word_groups == {}


def test_rows_shared_in_md_are_no_similarity(load_model):
    nlp = load_model("en_core_web_md")
    nlp.add_pipe("vocab_reducer", config={"guards": False})
    assert nlp("good cat bad monday")._.word_groups == {}
    with pytest.raises(ValueError, match="pruned"):
        nlp.add_pipe("vocab_reducer", "other", config={"vectors": "pipeline"})
