from pathlib import Path

import pytest
import spacy

from spacy_rvsum import align_triples
from spacy_rvsum.errors import InputError
from spacy_rvsum.evaluation import webnlg

EXAMPLES = Path(__file__).parents[2] / "examples"
nlp = spacy.blank("en")
TEXT = nlp(
    "Ada Quill was born on March 4th, 1961. Ada Quill died in Tarn Hollow. "
    "The birth place of Ada Quill is Tarn Hollow. Tarn Hollow has 17,000 residents."
)


@pytest.mark.parametrize(
    ("triple", "words"),
    [
        (("Paul_McCoy", "birthPlace", "NewYork"), "Paul McCoy birth Place New York"),
        (("<http://x.org/resource/AC/DC>", "http://x.org/o#ISBNCode", 12), "AC/DC ISBN Code 12"),
        (
            ("http://x.org/S%C3%A3o_Tom%C3%A9/", "dbo:area", '"1.5"^^xsd:double'),
            "São Tomé area 1.5",
        ),
        (("_:b1", "is_called", '"iPhone_x"@en'), "is called iPhone_x"),
        (("1634:_The_War", "date", "1961-03-04"), "1634: The War date 4 March 1961"),
    ],
)
def test_nodes_are_read_as_words(triple, words):
    assert align_triples([triple], TEXT)[0].words == words


def test_each_triple_finds_its_sentence_in_order():
    triples = [
        ("Tarn_Hollow", "populationTotal", 17000.0),
        ("Ada_Quill", "birthPlace", "Tarn_Hollow"),
        ("Ada_Quill", "birthDate", '"1961-03-04"'),
        ("Ada_Quill", "deathPlace", "Tarn_Hollow"),
    ]
    matches = align_triples(iter(triples), TEXT)
    assert [match.triple for match in matches] == triples
    assert [match.source.text[:13] for match in matches[:3]] == [
        "Tarn Hollow h",
        "The birth pla",
        "Ada Quill was",
    ]
    assert align_triples([("Zebra", "eats", "Grass")], TEXT)[0].score == 0
    assert align_triples([], TEXT) == []


def test_turtle_ntriples_and_graphs_agree(tmp_path):
    rdflib = pytest.importorskip("rdflib")
    article = nlp((EXAMPLES / "article.txt").read_text("utf-8"))
    matches = align_triples(EXAMPLES / "article.ttl", article)
    expected = ["Mayor Ingrid", "six steel gates", "Halden", "$410 million", "Maddox"]
    assert all(part in m.source.text for part, m in zip(expected, matches, strict=True))
    graph = rdflib.Graph().parse(EXAMPLES / "article.ttl")
    graph.serialize(tmp_path / "a.nt", format="nt", encoding="utf-8")
    for triples in (graph, str(tmp_path / "a.nt")):
        assert sorted(map(str, align_triples(triples, article))) == sorted(map(str, matches))


@pytest.mark.parametrize("text", ["a,b,c", "<a> <b>", '<a> <b> "open', "x:a x:b x:c ."])
def test_broken_turtle_is_refused(tmp_path, text):
    pytest.importorskip("rdflib")
    (tmp_path / "a.ttl").write_text(text)
    with pytest.raises(InputError, match="a.ttl is not Turtle"):
        align_triples(tmp_path / "a.ttl", TEXT)


@pytest.mark.parametrize("triples", [("Ada", "was", "shy"), [("a", "b")], [None]])
def test_other_shapes_are_refused(triples):
    with pytest.raises(InputError, match="subject, property, object"):
        align_triples(triples, TEXT)


def test_webnlg_single_triples(corpora):
    entries = webnlg.read_entries(corpora / "triples" / "webnlg.dev.jsonl.gz")
    _, own, _ = webnlg.measure([entry for entry in entries if len(entry["triples"]) == 1])
    assert own >= 0.98
