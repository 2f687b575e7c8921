import pytest

from spacy_rvsum import align
from spacy_rvsum.pipeline.loading import blank_pipeline

SOURCE = (
    "The mill was bought by Edith Crane in 1921 for $40,000. She hired 1,930 weavers from Leeds. "
    "The vote passed by nine votes to four. The owners did not repair the roof after the storm. "
    "Her rival was Hugh Marlow of the Northern Wool Company. The looms were sold at auction. "
    "The union failed to win a higher wage. The strike lasted through the winter of 1926–27."
)


def differences(statement, source=SOURCE, lang="en"):
    nlp = blank_pipeline(lang)
    (found,) = align(nlp(source), nlp(statement)).statements
    assert found.matched
    assert all(found.text[d.start : d.end] == d.text for d in found.differences)
    return [(d.kind, d.text, d.source_text) for d in found.differences]


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("The mill was bought by Edith Crane in 1912.", ("number", "1912", "1921")),
        ("She hired 2,000 weavers from Leeds.", ("number", "2,000", "1,930")),
        ("She hired over 2,000 weavers from Leeds.", ("number", "2,000", "1,930")),
        ("The vote passed by four votes to nine.", ("number", "four", "nine")),
        ("The 12 looms were sold at auction.", ("number", "12", None)),
        ("She hired 1,930 weavers from Bradford.", ("name", "Bradford", "Leeds")),
        ("The mill was bought by Hugh Marlow in 1921.", ("name", "Hugh Marlow", "Edith Crane")),
        ("The mill was bought by Edith Stone in 1921.", ("name", "Edith Stone", "Edith Crane")),
        ("The looms weren't sold at auction.", ("negation", "weren't sold", "sold")),
        ("The owners repaired the roof after the storm.", ("negation", "repaired", "not repair")),
    ],
)
def test_a_change_is_pointed_out(statement, expected):
    assert differences(statement)[0] == expected


@pytest.mark.parametrize(
    "statement",
    [
        "Crane bought the mill in 1921 for $40k.",
        "Edith Crane hired 1930 weavers from Leeds.",
        "She hired nearly 2,000 weavers from Leeds.",
        "The vote passed by 9 votes to 4.",
        "The owners never repaired the roof.",
        "The union did not win a higher wage.",
        "The looms were not only sold at auction.",
        "Afterwards the looms were sold at auction.",
        "Her rival was Hugh Marlow of the NWC.",
        "The strike lasted through the winter into 1927.",
    ],
)
def test_the_same_in_other_words_is_no_difference(statement):
    assert differences(statement) == []


def test_french():
    source = "Le conseil a voté le budget de 1 900 euros. La pluie tombe."
    assert differences("Le conseil a voté un budget de 1900 euros.", source, "fr") == []
    found = differences("Le conseil n'a pas voté le budget de 2 900 euros.", source, "fr")
    assert [kind for kind, *_ in found] == ["negation", "number"]


def test_german_nouns_are_not_names():
    source = "Der Rat beschloss den Haushalt der Stadt."
    assert differences("Der Rat beschloss den Etat der Stadt.", source, "de") == []


def test_a_negation_is_found_beside_another_of_the_same_word():
    source = "The fee is paid by those who are not paid by the state."
    found = differences("The fee is not paid by those who are not paid by the state.", source)
    assert found == [("negation", "not paid", "paid")]
    assert differences(source, source) == []


def test_a_script_without_spaces():
    assert differences("工程耗资5亿元。", "工程将耗资4亿元。渔民担心。", "zh") == [
        ("number", "5", "4")
    ]


@pytest.mark.parametrize(
    ("source", "statement"),
    [
        ("The firm sells looms in the United States.", "The firm sells looms in the U.S."),
        ("The firm sells looms in the U.S. today.", "The firm sells looms in the US today."),
        ("The firm sells looms in the US today.", "The firm sells looms in the U.S. today."),
        ("The firm sells looms in Peru and Chad.", "The firm sells looms in Chad and Peru."),
        ("It sells in Peru, Chad and the UK.", "It sells in the UK, Peru and Chad."),
        ("The mill was bought by Edith Crane.", "The mill was bought by CEO Edith Crane."),
        ("The firm sold 1.5 million looms.", "The firm sold 1.5m looms."),
        ("Smith denied that he stole the car.", "Smith denied stealing the car."),
        ("The firm sold 15k looms.", "The firm sold 15,000 looms."),
        ("The firm sold looms in the third quarter.", "The firm sold looms in Q3."),
    ],
)
def test_another_way_to_write_it_is_no_difference(source, statement):
    assert differences(statement, source) == []


@pytest.mark.parametrize(
    ("source", "statement", "text"),
    [
        ("The firm sells looms in the U.K. today.", "The firm sells looms in the U.S.", "U.S."),
        (
            "The firm sells looms in Peru and Chad.",
            "The firm sells looms in Chad and Mali.",
            "Mali",
        ),
        ("The firm moved from Peru to Chad.", "The firm moved from Chad to Peru.", "Chad"),
        ("The firm sold looms in the third quarter.", "The firm sold looms in Q2.", "Q2"),
        ("The board failed to approve the merger.", "The board approved the merger.", "approved"),
        ("Police deny that Smith stole the car.", "Smith stole the car.", "Smith"),
    ],
)
def test_a_change_in_those_forms_is_pointed_out(source, statement, text):
    assert text in [found for _, found, _ in differences(statement, source)]


def test_french_months_are_names():
    found = differences("Elle a ouvert le 5 avril 2022.", "Elle a ouvert le 5 mars 2022.", "fr")
    assert found == [("name", "avril", "mars")]
