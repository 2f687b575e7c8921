import re

import spacy

from spacy_rvsum import align

nlp = spacy.blank("en")


def test_links_resolve_and_text_stays_text():
    source = nlp("The <script>x()</script> tag ran 3 times. Nobody came & nobody left.")
    target = nlp('The <script>x()</script> tag ran 4 times. Cats "purr" when nobody <b>looks.')
    html = align(source, target).to_html()
    assert "<script" not in html and "<b>looks" not in html
    assert "<mark>4</mark>" in html and "Nobody came &amp; nobody left." in html
    links, ids = re.findall(r'href="#([^"]+)"', html), re.findall(r' id="([^"]+)"', html)
    assert len(links) == 3 and set(links) <= set(ids) and len(ids) == len(set(ids))
