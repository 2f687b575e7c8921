"""Plain sentences of each construction, none of them among the training patterns' sentences."""

import re

import pytest

ENGLISH = [
    "[ARG0: The fox] [V: caught] [ARG1: a rabbit]",
    "[ARG1: The rabbit] was [V: caught] [ARG0: by a fox]",
    "[ARG1: The mayor] was [V: arrested] [ARGM-TMP: on Tuesday]",
    "[ARG1: Wages] [V: rose]",
    "[ARG1: The butter] [V: melted]",
    "[ARG1: Oslo] [V: is] [ARG2: the capital of Norway]",
    "[ARG1: The soup] [V: was] [ARGM-NEG: not] [ARG2: hot]",
    "[ARG0: Nina] [V: gave] [ARG2: the nurse] [ARG1: a pen]",
    "[ARG0: Nina] [V: sent] [ARG1: a parcel] [ARG2: to her aunt]",
    "[ARG0: Farmers] [V: rely] [ARG1: on the weather]",
    "[ARG0: The union] [V: set up] [ARG1: a fund]",
    "[ARG0: She] [V: turned] [ARG1: the radio] [C-V: off]",
    "[ARG0: The pilot] [V: denied] [ARG1: that he was drunk]",
    '"[ARG1: We have enough fuel]," [ARG0: the pilot] [V: said]',
    "[ARG0: Nina] wants to [V: sell] [ARG1: her farm]",
    "Nina persuaded [ARG0: her aunt] to [V: sell] [ARG1: the farm]",
    "[ARG0: Nina] promised her aunt to [V: sell] [ARG1: the farm]",
    "[ARG0: Nina] seems to [V: enjoy] [ARG1: her job]",
    "[ARG0: The engineer] who [V: designed] [ARG1: the bridge] has retired",
    "[ARG1: The bridge] that [ARG0: Nina] [V: designed] is famous",
    "We crossed [ARG1: a bridge] [V: designed] [ARG0: by Nina]",
    "[ARG0: Nina] sold the farm and [V: bought] [ARG1: a boat]",
    "[ARG0: Nina] [V: wrote] and directed [ARG1: the film]",
    "[ARG0: We] [ARGM-MOD: will] [ARGM-NEG: not] sell or [V: lease] [ARG1: the land]",
    "[ARG0: We] [ARGM-MOD: will] not sell the land but [V: lease] [ARG1: it]",
    "[ARG1: What] did [ARG0: the pilot] [V: see]?",
    "[V: Shut] [ARG1: the gate]",
    "[ARG0: Nina] [ARGM-MOD: has to] [V: pay] [ARG1: the fine]",
    "[ARG0: You] [ARGM-MOD: need] [ARGM-NEG: not] [V: pay] [ARG1: the fine]",
    "[ARG0: Nina] [ARGM-NEG: no longer] [V: eats] [ARG1: meat]",
    "[ARG0: Nina] [V: resigned] [ARGM-CAU: because she was bored]",
    "[ARG0: Nina] [V: sold] [ARG1: her farm] [ARGM-PRP: to pay her debts]",
    '[ARG0: Nina] [V: wrote] [ARG1: a book called "Tides"]',
]
FRENCH = [
    "[ARG0: Le renard] a [V: attrapé] [ARG1: un lapin]",
    "[ARG1: Le lapin] a été [V: attrapé] [ARG0: par le renard]",
    "[ARG1: Les salaires] ont [V: augmenté] [ARGM-TMP: en janvier]",
    "[ARG1: Oslo] [V: est] [ARG2: la capitale de la Norvège]",
    "[ARG0: Le maire] a [V: donné] [ARG1: une médaille] [ARG2: au soldat]",
    "[ARG0: Le pilote] a [V: dit] [ARG1: que le moteur était froid]",
    "[ARG0: Le maire] veut [V: vendre] [ARG1: la ferme]",
    "Le maire a demandé à [ARG0: Paul] de [V: vendre] [ARG1: la ferme]",
    "Je connais [ARG0: la femme] qui a [V: construit] [ARG1: ce pont]",
    "[ARG1: Le pont] que [ARG0: Paul] a [V: construit] est célèbre",
    "[ARG0: Le maire] a vendu la ferme et [V: acheté] [ARG1: un bateau]",
    "[ARG0: Il] [ARGM-NEG: ne] [ARGM-MOD: peut] [ARGM-NEG: pas] [V: payer] [ARG1: cette amende]",
    "[ARG0: Qui] a [V: construit] [ARG1: ce pont] ?",
    "[V: Fermez] [ARG1: la fenêtre]",
]
CASES = [(f"en_core_web_{size}", line) for size in ("sm", "md", "lg") for line in ENGLISH]
CASES += [("fr_core_news_md", line) for line in FRENCH]


@pytest.mark.parametrize(("model", "line"), CASES)
def test_labels_the_frame(load_model, model, line):
    nlp = load_model(model)
    nlp.add_pipe("predarg_extractor")
    text = re.sub(r"\[[A-Z0-9-]+: |]", "", line)
    frames = nlp(text if text.endswith("?") else f"{text}.")._.predargs
    assert " ".join(re.findall(r"\[.*?]", line)) in map(repr, frames)


@pytest.mark.parametrize(
    ("model", "text", "negated"),
    [
        ("en_core_web_sm", "She not only wrote the play but also staged it.", False),
        ("en_core_web_sm", "She never wrote a play.", True),
        ("en_core_web_sm", "She no\nlonger writes plays.", True),
        ("fr_core_news_md", "Il ne mange que des légumes.", False),
        ("fr_core_news_md", "Il ne fume plus.", True),
    ],
)
def test_tells_negation_from_its_look_alikes(load_model, model, text, negated):
    nlp = load_model(model)
    nlp.add_pipe("predarg_extractor")
    assert nlp(text)._.predargs[0].negated == negated


@pytest.mark.parametrize(
    ("model", "text", "predicate", "negated"),
    [
        ("en_core_web_sm", "He left without paying the bill.", "without pay", True),
        ("fr_core_news_md", "Il est parti sans payer la facture.", "sans payer", True),
        ("fr_core_news_md", "L'homme aurait volé la voiture.", "aurait voler", False),
        ("fr_core_news_md", "Il n'aurait pas volé la voiture.", "n' aurait pas voler", True),
    ],
)
def test_a_triple_keeps_qualifiers_that_have_no_role(load_model, model, text, predicate, negated):
    nlp = load_model(model)
    nlp.add_pipe("predarg_extractor")
    frame = nlp(text)._.predargs[-1]
    assert (frame.triple.predicate, frame.negated) == (predicate, negated)


def test_heads_follow_universal_dependencies(load_model):
    nlp = load_model("en_core_web_md")
    nlp.add_pipe("predarg_extractor")
    frame = nlp("Marie Curie said in Paris that the sample was pure.")._.predargs[0]
    assert [argument.head.text for argument in frame.arguments] == ["Marie", "Paris", "pure"]
