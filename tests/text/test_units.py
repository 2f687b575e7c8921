import random
import re
import textwrap
import unicodedata

import pytest
import spacy
from spacy.tokens import Doc

from spacy_rvsum.text import hints
from spacy_rvsum.text.source import text_of
from spacy_rvsum.text.units import Kind, find_units

VOCAB = spacy.blank("en").vocab
MARKS = '. . ! ? ... , ; : " ” « » ( ) [ ] [1] - -- * ** _ ` ``` # > | $ <b> <!-- --> :: .. ---'
WORDS = "The harbour Dr. U.S. a I 12 3. Fig. Ann: References Page é e\u0301 \u0301 中文 。 ก 한"
PIECES = [
    *MARKS.split(),
    *WORDS.split(),
    *[" "] * 30,
    *["\n"] * 10,
    *["\n\n", "\r\n", "\r", "\t", "    ", "\f", "\xa0", "\xad", "\ufeff", "\u200b", "\x01", "-\n"],
    *["From: a\n", "Subject: ", "- ", "\u2028", "\u3000", "&#10;", "\u1112\u1161\u11ab", "\u0958"],
]


def letters(text):
    return re.findall(r"[^\W_]", unicodedata.normalize("NFKD", text))


def is_subsequence(short, long):
    rest = iter(long)
    return all(item in rest for item in short)


@pytest.mark.parametrize("seed", range(8))
def test_any_text_gives_clean_units_with_true_offsets(seed):
    rng = random.Random(seed)
    for _ in range(400):
        words = rng.choices(PIECES, k=rng.choice([1, 3, 10, 40, 150]))
        marks = [rng.choice([True, False, None]) for _ in words] if seed % 2 else None
        doc = Doc(VOCAB, words, spaces=[False] * len(words), sent_starts=marks)
        text = text_of(doc)
        assert text == doc.text
        found = find_units(doc)
        assert any(unit.is_statement for unit in found) == bool(letters(text)), repr(text)
        position = 0
        for unit in found:
            ((start, end),) = unit.ranges
            source = text[start:end]
            assert position <= start < end <= len(text), repr(text)
            assert source == source.strip(), repr(text)
            assert unit.text == " ".join(unit.text.split()) != "", repr(text)
            assert unit.words == " ".join(unit.words.split()) != "", repr(text)
            assert is_subsequence(letters(unit.text), letters(source)), repr(text)
            position = end


def test_offsets_hold_the_sentence_and_no_more(units):
    text = "\ufeffCafe\u0301s shut.\r\n\r\n- Un cafe\u0301\r\n- Deux\u200b\r\n"
    assert [text[slice(*unit.ranges[0])] for unit in units(text)] == [
        "Cafe\u0301s shut.",
        "Un cafe\u0301",
        "Deux",
    ]


@pytest.mark.parametrize(
    "piece", ["a", "word ", ".", "A. ", "[", "[a](", "*a ", " ", "\n", "<!--\n\n", "中", "e\u0301"]
)
def test_a_long_run_of_anything_ends(piece):
    """Work that grew with the square of the length would take minutes here."""
    words = ["Tide ", *[piece * 10] * (20_000 // len(piece))]
    doc = Doc(VOCAB, words, spaces=[False] * len(words), sent_starts=[True] * len(words))
    assert find_units(doc)[0].text.startswith("Tide")


def test_joined_documents_are_read_apart():
    first = "Cafe\u0301s shut and\r\n"
    doc = spacy.blank("en")(first + "boats wait.")
    doc.user_data[hints.DOCUMENT_STARTS] = [0, len(first)]
    assert [(unit.text, unit.part) for unit in find_units(doc)] == [
        ("Cafés shut and", 0),
        ("boats wait.", 1),
    ]


def test_statements_replace_sentences_but_not_code():
    text = "# Cafe\u0301\r\n\r\nTides, we hear, rise.\r\n\r\n```\r\nrun it\r\n```"
    tides, rise, code = (text.index(word) for word in ("Tides", "rise", "run"))
    facts = [[(tides, tides + 5), (rise, rise + 4)], [(code, code + 6)]]
    found = find_units(spacy.blank("en")(text), facts)
    assert [(unit.text, unit.kind) for unit in found] == [
        ("Café", Kind.HEADING),
        ("Tides rise", Kind.PROSE),
    ]
    assert found[1].ranges == tuple(facts[0])


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_chinese_is_counted_in_words_and_may_be_wrapped(units, lang):
    text = (
        "港口去年冬天完成了疏浚工程，大型渡轮现在随时可以靠岸。渔民担心泥沙会影响今年的收成。" * 2
    )
    found = units("\n".join(textwrap.wrap(text, 22)), lang)
    assert [unit.text for unit in found] == re.findall(".+?。", text)
    assert all(unit.words.count(" ") > 8 for unit in found)
