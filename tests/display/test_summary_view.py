from html.parser import HTMLParser
from pathlib import Path

from spacy_rvsum import summarize
from spacy_rvsum.display.page import page
from spacy_rvsum.display.summary_view import render_summary

ARTICLE = (Path(__file__).parents[2] / "examples/article.txt").read_text()


class Page(HTMLParser):
    """The tags of a page, and the text inside each element by its tag or class."""

    def __init__(self, markup):
        super().__init__()
        self.open, self.tags, self.texts = [], set(), {}
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag != "meta":
            self.open.append(dict(attributes).get("class", tag))
            self.texts.setdefault(self.open[-1], []).append("")

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, data):
        for name in self.open:
            self.texts[name][-1] += data


def test_the_whole_source_is_shown_with_the_summary_marked():
    summary = summarize(ARTICLE)
    shown = Page(summary._repr_html_())
    assert shown.texts["source"] == [ARTICLE]
    assert shown.texts["mark"] == [span.text for span in summary]
    assert "flood ← flooded, floods" in shown.texts["group"]
    assert {"flood", "flooded", "floods"} <= set(shown.texts["merged"])


def test_markup_in_texts_and_names_stays_text():
    text = 'He typed <script>alert(1)</script> and "><img src=x> &amp; left.'
    name = "</title><iframe>.txt"
    shown = Page(page(name, render_summary(summarize([text, "Rain fell."]), [name, "b"])))
    assert not shown.tags & {"script", "img", "iframe", "link"}
    assert shown.texts["source"] == [text, "Rain fell."]
    assert shown.texts["title"] == [name]


def test_a_notebook_gets_only_the_surroundings_of_a_long_text():
    summary = summarize(ARTICLE * 70)
    shown = Page(summary._repr_html_())
    assert len(shown.texts["source"][0]) < 10_000
    assert shown.texts["mark"] == [span.text for span in summary]


def test_an_empty_summary_has_a_view():
    assert "0 sentences" in summarize("")._repr_html_()
    assert "0 sentences" in summarize([])._repr_html_()


def test_key_facts_show_their_pieces_and_frames(load_model):
    nlp = load_model("en_core_web_sm")
    nlp.add_pipe("predarg_extractor")
    nlp.add_pipe("extractive_summarizer", config={"unit": "predarg", "ratio": 1.0})
    shown = Page(nlp(ARTICLE)._.summary._repr_html_())
    assert shown.texts["source"] == [ARTICLE]
    assert "voted\xa0V" in shown.texts["verb"]
