"""What people really have, through `nlp(text)._.summary`, with and without a parser."""

import pkgutil
import re
import textwrap
import unicodedata

import pytest
import spacy
import spacy.lang

PARAGRAPHS = [
    "The harbour at Sainte-Hélène was dredged last winter, after ten years of delay. Dr. Lee of "
    "the U.S. Navy, e.g. in Fig. 2 of her report, had warned that silt would close the harbour. "
    'She wrote, "The channel is half as deep as the charts say." The council ignored her.',
    "Dredging the harbour cost 4.5 million euros and removed a well-known sandbank. Larger "
    "ferries can now reach the quay at any state of the tide. The café on the quay has doubled "
    "its trade since the ferries returned.",
    "Fishermen fear that the dredging has buried their oyster beds in silt. The government has "
    "promised an independent survey of the beds by June. If the survey finds damage, the harbour "
    "will have to pay for new beds.",
]
PROSE = "\n\n".join(PARAGRAPHS)


def wrapped(width, separator="\n\n"):
    return separator.join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)


FORMS = {
    **{f"{width} columns": wrapped(width) for width in (40, 60, 72, 80, 100)},
    **{f"{width} columns, no blank lines": wrapped(width, "\n") for width in (40, 72, 100)},
    "one line a paragraph": "\n".join(PARAGRAPHS),
    "CRLF": wrapped(72).replace("\n", "\r\n"),
    "CR": wrapped(72).replace("\n", "\r"),
    "BOM": "\ufeff" + PROSE,
    "non-breaking spaces": PROSE.replace(". ", ".\xa0").replace(" the ", "\xa0the\xa0"),
    "decomposed accents": unicodedata.normalize("NFD", PROSE),
    "two spaces": PROSE.replace(". ", ".  "),
    "indented": textwrap.indent(wrapped(60), "    "),
    "hyphenated": wrapped(72).replace("government", "govern-\nment").replace("well-", "well-\n"),
}


@pytest.fixture(scope="module")
def blank():
    return spacy.blank("en")


@pytest.fixture(params=["blank", "en_core_web_sm"])
def summarize(request, blank, load_model):
    nlp = blank if request.param == "blank" else load_model(request.param)

    def summarize(text, **config):
        nlp.add_pipe("vocab_reducer")
        nlp.add_pipe("extractive_summarizer", config=config)
        try:
            doc = nlp(text)
        finally:
            nlp.remove_pipe("extractive_summarizer")
            nlp.remove_pipe("vocab_reducer")
        assert doc.text == text
        return doc._.summary

    return summarize


def sentences_of(summary):
    return [sentence["text"] for sentence in summary.to_dict()["sentences"]]


@pytest.mark.parametrize("max_words", [40, 1000])
def test_the_same_prose_gives_the_same_summary(summarize, max_words):
    expected = summarize(PROSE, max_words=max_words).text
    found = {name: summarize(text, max_words=max_words).text for name, text in FORMS.items()}
    assert found == dict.fromkeys(FORMS, expected)


def test_abbreviations_end_no_sentence_and_a_quoted_stop_does(summarize):
    summary = summarize(PARAGRAPHS[0], max_sentences=9)
    assert [span.text for span in summary][1:] == [
        "Dr. Lee of the U.S. Navy, e.g. in Fig. 2 of her report, had warned that silt would close "
        "the harbour.",
        'She wrote, "The channel is half as deep as the charts say."',
        "The council ignored her.",
    ]


def test_only_the_prose_of_markdown_is_chosen(summarize):
    text = (
        "---\ntitle: The harbour\n---\n\n# The harbour\n\nThe **harbour** was [dredged][d].\n\n"
        "```python\nharbour.dredge()  # The harbour.\n```\n\n| Harbour | Depth |\n|---|---|\n"
        "| North | 3 |\n\n- Deeper water\n- Larger ferries\n\n[d]: https://example.org/harbour\n\n"
        "## References\n\n1. Lee, A. (2019). The harbour. Coastal Notes.\n"
    )
    summary = summarize(text, max_words=1000)
    assert summary.text == "The harbour was dredged. Deeper water\nLarger ferries"


def test_page_headers_are_never_chosen(summarize):
    lines = wrapped(60).splitlines()
    pages = ["\n".join(lines[start : start + 5]) for start in range(0, len(lines), 5)]
    text = "".join(f"Harbour Dredging Report\n{page}\n{n}\n\f" for n, page in enumerate(pages, 1))
    assert summarize(text, max_words=1000).text == " ".join(PARAGRAPHS)


def test_a_heading_informs_the_choice(summarize):
    body = "Ferries crowd the northern quay daily. Oysters crowd the southern beds daily."
    about = {
        topic: summarize(f"# {topic}\n\n{body}", max_sentences=1).text
        for topic in ("Ferries at the northern quay", "Oysters in the southern beds")
    }
    assert [text.split()[0] for text in about.values()] == ["Ferries", "Oysters"]


def test_capitals_give_whole_sentences(summarize):
    whole = sentences_of(summarize(PROSE, max_words=1000))
    assert sentences_of(summarize(PROSE.upper(), max_words=1000)) == [s.upper() for s in whole]
    assert 20 < len(summarize(PROSE.upper(), max_words=40).text.split()) <= 40


def test_a_transcript_with_no_punctuation_is_not_just_cut_short(summarize):
    summary = summarize(" ".join(re.findall(r"\w+", PROSE.lower())), max_words=50)
    assert 25 <= len(summary.text.split()) <= 50
    assert not summary.cut


def test_no_sentence_runs_over_two_speakers(summarize):
    said = [sentence.rstrip(".") for sentence in re.split(r"(?<=\.) ", " ".join(PARAGRAPHS[1:]))]
    turns = [f"{('ANN', 'LI')[number % 2]}: {words}" for number, words in enumerate(said)]
    chosen = sentences_of(summarize("\n".join(turns), max_sentences=3))
    assert len(chosen) == 3
    assert set(chosen) < set(turns)


def test_four_sentences_at_a_tenth(summarize):
    summary = summarize(PARAGRAPHS[0], ratio=0.1)
    assert 0 < len(summary.text.split()) <= len(PARAGRAPHS[0].split()) // 10


def test_only_stop_words(summarize):
    sentences = ["It is what it is.", "So are we.", "And then there were none."]
    assert summarize(" ".join(sentences), max_sentences=1).text in sentences


@pytest.mark.parametrize("separator", [" ", "\n", "\n\n"])
def test_one_sentence_twenty_times(summarize, separator):
    assert summarize(f"The tide is out.{separator}" * 20).text == "The tide is out."


def test_stray_stops(summarize):
    summary = summarize(". The tide is out.\n\n.\n\n. . .\n\nThe boats wait.\n.\n")
    assert summary.text == "The tide is out. The boats wait."


@pytest.mark.parametrize("text", ["", " \n\n", ". . .", "\ufeff"])
def test_no_words_give_no_summary(summarize, text):
    assert summarize(text).text == ""


@pytest.mark.parametrize("text", ["# Tides", "```\ntides()\n```", "| tides |", "Page 3", "[a]: b"])
def test_any_word_gives_a_summary(summarize, text):
    assert summarize(text).text


SCRIPTS = {
    "ar": ["وصلت السفينة إلى الميناء صباحا.", "هل كان الميناء عميقا؟", "غادرت السفينة الميناء."],
    "he": ["הספינה הגיעה לנמל בבוקר.", "האם הנמל היה עמוק?", "הספינה עזבה את הנמל."],
    "hi": ["जहाज़ सुबह बंदरगाह पहुँचा।", "क्या बंदरगाह गहरा था?", "जहाज़ शाम को चला गया।"],
    "zh": ["轮船早上到达港口。", "港口的水够深吗？", "轮船晚上离开港口。"],
}


@pytest.mark.parametrize("lang", SCRIPTS)
def test_scripts_without_case_or_spaces(summarize, lang):
    text = ("" if lang == "zh" else " ").join(SCRIPTS[lang])
    nlp = spacy.blank(lang)
    nlp.add_pipe("vocab_reducer")
    nlp.add_pipe("extractive_summarizer", config={"max_words": 10})
    for summary in (nlp(text)._.summary, summarize(text, max_sentences=2)):
        assert set() < set(sentences_of(summary)) < set(SCRIPTS[lang])


def test_every_language_that_spacy_can_build():
    codes = [module.name for module in pkgutil.iter_modules(spacy.lang.__path__) if module.ispkg]
    summaries = {}
    for code in codes:
        try:
            language = spacy.util.get_lang_class(code)
            # The tokenizer's exceptions take most of the time, and play no part here.
            nlp = language(create_tokenizer=lambda nlp: spacy.tokenizer.Tokenizer(nlp.vocab))
        except ImportError:
            continue
        nlp.add_pipe("extractive_summarizer", config={"max_sentences": 2})
        summaries[code] = len(nlp("Tides shift slowly. Boats return. Gulls follow.")._.summary)
    assert len(summaries) > 70
    assert summaries == dict.fromkeys(summaries, 2)


@pytest.mark.parametrize("gap", ["", " "])
def test_a_date_that_runs_into_the_first_sentence_is_left_out(gap):
    sentence = "The ferry returned to service after a month of repairs."
    nlp = spacy.blank("en")
    nlp.add_pipe("extractive_summarizer")
    assert nlp(f"Friday, March 6, 2026{gap}{sentence}")._.summary.text == sentence
