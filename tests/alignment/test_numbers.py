import pytest

from spacy_rvsum.alignment.numbers import find_numbers


@pytest.mark.parametrize(
    ("text", "lang", "values"),
    [
        ("1,900 homes, 4.50 m and 3048.0 ft", "en", [1900, 4.5, 3048]),
        ("$410m, $2bn, 1.2 million and 410 m", "en", [410e6, 2e9, 1.2e6, 410]),
        ("Twenty-five, nineteen hundred, two dozen", "en", [25, 1900, 24]),
        ("two hundred and fifty thousand, a hundred", "en", [250_000, 100]),
        ("the 3rd, the third, someone often tense", "en", [3, 3]),
        ("in 2019, 300 came; 1,2,3", "en", [2019, 300, 1, 2, 3]),
        ("1 900 foyers, 4,5 millions, dix-sept", "fr", [1900, 4.5e6, 17]),
        ("quatre-vingts, quatre-vingt-dix-sept, soixante-quinze", "fr", [80, 97, 75]),
        ("un chat, vingt et un, soixante et onze, vingt et trois", "fr", [21, 71, 20, 3]),
        ("Q3 2023, not IQ3 or Q7", "en", [3, 2023]),
        ("1.900 Häuser und 0,125 Meter", "de", [1900, 0.125]),
        (
            "to -5%, (−2) and 3 -4, 1926–27, 2001-09-11",
            "en",
            [-5, -2, 3, 4, 1926, 1927, 2001, 9, 11],
        ),
        ("٣٤ and H2O", "ar", [34]),
    ],
)
def test_numbers_are_read_by_value(text, lang, values):
    assert [number.value for number in find_numbers(text, lang)] == pytest.approx(values)
