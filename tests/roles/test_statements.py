import pytest

from spacy_rvsum.pipeline.frames import key_facts


@pytest.fixture
def facts(load_model):
    def read(text, model="en_core_web_md"):
        nlp = load_model(model)
        nlp.add_pipe("predarg_extractor")
        return [" ".join(piece.text for piece in fact) for fact in key_facts(nlp(text))]

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The firm closed two plants and opened a shop in Paris.",
            ["The firm closed two plants", "The firm opened a shop in Paris."],
        ),
        (
            "The river flooded the town, and the army built a dam.",
            ["The river flooded the town", "the army built a dam."],
        ),
        (
            "Nina Berg, who founded the firm, sold her shares.",
            ["Nina Berg founded the firm", "Nina Berg sold her shares."],
        ),
        (
            "The firm, which was founded in 1990, denied that it had dumped waste.",
            ["The firm was founded in 1990", "The firm denied that it had dumped waste."],
        ),
        ("After a long debate, the council passed the budget.", ["the council passed the budget."]),
        ("Nina Berg, a lawyer from Oslo, won the case.", ["Nina Berg won the case."]),
        ("However, the dam (built in 1950) held the water.", ["the dam held the water."]),
        ("The storm hit the coast, flooding several roads.", ["The storm hit the coast"]),
        ("Results\n\nThe dam held the water.", ["The dam held the water."]),
    ],
)
def test_shortens(facts, text, expected):
    assert facts(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The minister denied that the firm closed two plants and fired the staff.",
        "The firm closed two plants and fired the staff, police said.",
        "According to the union, the firm closed two plants and fired the staff.",
        "The firm allegedly closed two plants and fired the staff.",
        "If the river rises, the army will close the road and open the dam.",
        "The army closes the road and opens the dam when the river rises.",
        "The firm did not close the plant and fire the staff.",
        "The firm may close the plant and fire the staff.",
        "The firm closed the plant or fired the staff.",
        "Few firms closed a plant and raised their wages.",
        "No firm closed a plant and raised its wages.",
        "Workers who joined the strike lost their jobs.",
        "The drug (if taken daily) lowers blood pressure.",
        "The owner was arrested in May and charged with fraud.",
        "The vaccine cut infections and saved lives in small trials.",
        "Smith was convicted of fraud, which an appeals court later overturned.",
        "After a heavy meal, the drug causes nausea.",
        "Before the reform, women earned lower wages.",
        "Playing a killer in the film, Smith murdered three women.",
        "The drug cured the disease (in mice).",
        "The drug (at high doses) causes liver damage.",
        "The drug — in high doses — causes liver damage.",
        "The price is $5 (plus tax).",
        "The court convicted Smith (the verdict was soon annulled).",
        "Smith, the supposed author, signed the book.",
        "The report, which was later retracted, linked vaccines to autism.",
        "They were a proud, seafaring people.",
        'She called it "a dam (of sorts) for the ages" in her speech.',
        "Did the firm close two plants and fire the staff?",
    ],
)
def test_keeps_whatever_the_claim_rests_on(facts, text):
    assert facts(text) == [text]


def test_shortens_french(facts):
    text = "Le navire, qui transportait du blé, a quitté le port."
    expected = ["Le navire transportait du blé", "Le navire a quitté le port."]
    assert facts(text, "fr_core_news_md") == expected


def test_a_text_without_verbs_keeps_its_sentences(facts):
    assert facts("A fine day.") == ["A fine day."]
