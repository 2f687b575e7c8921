import pytest

from spacy_rvsum.text.cleaning import Cleaner
from spacy_rvsum.text.words import split_words


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("a **bold**, *new* and _odd_ `call()`", "a bold, new and odd call()"),
        ("see [the guide](https://example.org/a_(b)) or [this][1]", "see the guide or this"),
        ("`<div>`, `_x_`, ``*y*``, `&amp;`, `[a](b)`", "<div>, _x_, *y*, &amp;, [a](b)"),
        ("**`a_b`** in [`<p>`](https://example.org)", "a_b in <p>"),
        ("one<br>two<br/>three, <p>four</p><p>five</p>", "one two three, four five"),
        ("an ![icon](icon.png) image", "an image"),
        ("``code``, :func:`run` and `a link <https://example.org>`_", "code, run and a link"),
        ("<p>Salt &amp; <b>pepper</b></p>", "Salt & pepper"),
        ("**One of two sentences.", "One of two sentences."),
        ("\ufeffcafe\u0301\xa0au\r\n  lait", "café au lait"),
        ("har\xadbour and har\xad\nbour", "harbour and harbour"),
    ],
)
def test_markup_and_odd_characters_go(written, read):
    assert Cleaner(written)(written) == read


@pytest.mark.parametrize(
    "text",
    [
        "2 * 3 * 4 and x[i][j] with snake_case_name and __init__",
        "the ``Harbour Act'' and the ``Pier Act''",
        "if a < b and c > d, AT&T pays [sic] as [1][2] show",
        "the <script> tag",
        "the <div> tag",
    ],
)
def test_what_only_looks_like_markup_stays(text):
    assert Cleaner(text)(text) == text


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("the govern-\nment fell", "the government fell"),
        ("of photosyn-\r\nthesis", "of photosynthesis"),
        ("a well-\nknown fact", "a well-known fact"),
        ("the Franco-\nGerman plan", "the Franco-German plan"),
        ("in 12th-\nplace, 1990-\n1995", "in 12th-place, 1990-1995"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("a face-\nto-face talk", "a face-to-face talk"),
        ("a dash -\nthen --\nmore", "a dash - then -- more"),
        ("we co-operate, they co-\noperate", "we co-operate, they co-operate"),
    ],
)
def test_a_word_broken_at_a_lines_end_is_one(written, read):
    assert Cleaner(written, "en")(written) == read


def test_noise_tags_go_from_speech_only():
    text = "Ann: Yes {laughs} we [inaudible] can."
    assert Cleaner(text)(text, spoken=True) == "Ann: Yes we can."
    assert Cleaner(text)(text) == text


def test_words_keep_their_combining_marks():
    assert split_words("किताबें, don't 3.5 🙂 \ud800x") == ["किताबें", "don", "t", "3", "5", "x"]
