"""How far the way a text is saved changes its sentences and its summary.

Run with RVSUM_CORPORA set: python benchmarks/text_invariance.py [en_core_web_sm]
With a pipeline's name, fewer texts are read, and only English ones.
"""

import os
import re
import sys
import textwrap
import unicodedata
from collections import Counter
from functools import partial
from pathlib import Path

import spacy

from spacy_rvsum.text.units import find_units
from spacy_rvsum.training.corpus import read_corpus

ENGLISH = ["wikipedia", "billsum", "scisummnet", "scitldr", "qmsum", "gum", "opinosis"]
CORPORA = [f"{name}-en" for name in ENGLISH] + ["orangesum-fr"]
LONGEST = 6000
WIDTHS = (40, 60, 72, 80, 100)


def wrap(text, width, separator="\n\n", at_hyphens=False):
    fill = partial(textwrap.fill, width=width, break_long_words=False, break_on_hyphens=at_hyphens)
    return separator.join(map(fill, text.split("\n\n")))


def typeset(text, width=72):
    """Wrap, breaking a word wherever three of its letters fit and three are left."""
    paragraphs = []
    for paragraph in text.split("\n\n"):
        lines = [""]
        for word in paragraph.split():
            room = width - len(lines[-1]) - 1
            cut = min(room - 1, len(word) - 3)
            if len(word) <= room or not lines[-1]:
                lines[-1] = f"{lines[-1]} {word}".lstrip()
            elif cut >= 3 and word.isalpha() and word.islower():
                lines[-1:] = [f"{lines[-1]} {word[:cut]}-", word[cut:]]
            else:
                lines.append(word)
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs)


FORMS = {
    "CRLF, BOM and NFD": [
        lambda t: "\ufeff" + unicodedata.normalize("NFD", t).replace("\n", "\r\n")
    ],
    "non-breaking spaces": [lambda text: re.sub(r" (?=[\d:;?!»]|de |of )", "\xa0", text)],
    "one line a paragraph": [lambda text: text.replace("\n\n", "\n")],
    "wrapped": [partial(wrap, width=width) for width in WIDTHS],
    "wrapped, no blank lines": [partial(wrap, width=width, separator="\n") for width in WIDTHS],
    "wrapped at hyphens too": [partial(wrap, width=72, at_hyphens=True)],
    "typeset hyphenation": [typeset],
}


def texts_of(corpus, count):
    path = Path(os.environ["RVSUM_CORPORA"]) / "summaries" / f"{corpus}.train.jsonl.gz"
    for record in read_corpus(path)[:count]:
        text = record.documents[0]
        end = text.find("\n\n", LONGEST)
        yield text[:end] if end > 0 else text


def read(nlp, text):
    doc = nlp(text)
    units = Counter((unit.text, unit.is_statement) for unit in find_units(doc, nlp=nlp))
    return units, doc._.summary.text


def pipeline(model, lang):
    nlp = spacy.load(model, exclude=["ner"]) if model else spacy.blank(lang)
    nlp.add_pipe("vocab_reducer")
    nlp.add_pipe("extractive_summarizer")
    return nlp


if __name__ == "__main__":
    model = sys.argv[1] if len(sys.argv) > 1 else None
    pipelines = {lang: pipeline(model, lang) for lang in (["en"] if model else ["en", "fr"])}
    tallies = {name: Counter() for name in FORMS}
    for corpus in CORPORA:
        nlp = pipelines.get(corpus[-2:])
        for text in texts_of(corpus, 3 if model else 15) if nlp else ():
            units, summary = read(nlp, text)
            for name, forms in FORMS.items():
                for form in forms:
                    other_units, other_summary = read(nlp, form(text))
                    tallies[name].update(
                        units=units.total(),
                        same_units=(units & other_units).total(),
                        texts=1,
                        same_summaries=int(summary == other_summary),
                    )
    for name, tally in tallies.items():
        print(
            f"{name}: {tally['same_units'] / tally['units']:.2%} of units, "
            f"{tally['same_summaries']} of {tally['texts']} summaries the same"
        )
