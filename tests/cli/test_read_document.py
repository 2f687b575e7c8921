import sys
from email.message import EmailMessage
from pathlib import Path

import pytest

from spacy_rvsum.cli.files import find_files, is_document, read_document
from spacy_rvsum.errors import InputError
from spacy_rvsum.limits import MAX_CHARACTERS

ARTICLE = (Path(__file__).parents[2] / "examples/article.txt").read_text()
TITLE, *PARAGRAPHS = ARTICLE.strip().split("\n\n")


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_document(tmp_path / name)

    return read


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("changed", [("'", "’"), ("$", "£"), ("Mayor", "Señora")])
def test_text_is_the_same_in_any_encoding(read, encoding, changed):
    text = ARTICLE.replace(*changed)
    assert read("a.txt", text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "binary file"),
        ("a.txt", bytes(5000), "binary file"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "Office file"),
        ("a.rtf", rb"{\rtf1 Some text.}", "RTF"),
        ("a.pdf", b"<p>Not found", "isn't the PDF"),
    ],
)
def test_other_files_are_named_for_what_they_are(read, name, data, message):
    with pytest.raises(InputError, match=message):
        read(name, data)


def test_text_past_the_limit_is_refused(read):
    with pytest.raises(InputError, match="10,000,000 characters"):
        read("a.txt", "a" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize(
    ("module", "extra", "data"),
    [("trafilatura", "html", "<html>"), ("pypdfium2", "pdf", "%PDF-"), ("docx", "docx", "PK\3\4")],
)
def test_a_missing_extra_is_named(read, monkeypatch, module, extra, data):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(InputError, match=rf'install "\.\[{extra}\]"'):
        read("file", data)


def test_a_folder_gives_its_documents_in_natural_order(tmp_path, capsys):
    for name in ["10.txt", "2.MD", "sub/1.pdf", ".git/x.txt", "~$lock.docx", "photo.jpg"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = find_files([str(tmp_path)], is_document)
    assert found == [str(tmp_path / name) for name in ["2.MD", "10.txt", "sub/1.pdf"]]
    assert ".jpg" in capsys.readouterr().err


class TestHtml:
    @pytest.fixture(autouse=True)
    def extra(self):
        pytest.importorskip("trafilatura")

    def test_only_the_article_is_read(self, read):
        body = "".join(f"<p>{p.replace(' the ', ' <b>the</b> ')}</p>" for p in PARAGRAPHS)
        page = (
            "<!DOCTYPE html><html><head><script>let a = 'Hidden.'</script></head><body>"
            '<nav><a href="/">Home</a></nav><div class="cookie-banner">We use cookies.</div>'
            f"<article><h1>{TITLE}</h1>{body}<ul><li>Gates &amp; walls</li></ul>"
            "<table><tr><td>2015</td><td>2</td></tr></table><pre><code>x = 1</code></pre>"
            "</article><footer>All rights reserved.</footer></body></html>"
        )
        expected = "\n\n".join([f"# {TITLE}", *PARAGRAPHS, "- Gates & walls"])
        assert read("page.html", page) == read("no-suffix", page.encode("utf-16")) == expected

    @pytest.mark.parametrize(
        "body",
        [
            "".join(f"<div>{paragraph}</div>" for paragraph in PARAGRAPHS),
            "<br><br>".join(PARAGRAPHS),
            f"<table><tr><td>{'<br><br>'.join(PARAGRAPHS)}</td></tr></table>",
        ],
        ids=["divs", "breaks", "layout table"],
    )
    def test_prose_outside_paragraph_tags_keeps_its_breaks(self, read, body):
        assert list(filter(None, read("page.html", body).splitlines())) == PARAGRAPHS

    def test_a_page_of_menus_is_refused(self, read):
        page = "<body><nav>Home</nav><noscript>Please turn JavaScript on.</noscript></body>"
        with pytest.raises(InputError, match="no article"):
            read("page.html", page)


def test_docx_reads_as_with_changes_accepted(tmp_path):
    docx = pytest.importorskip("docx")
    document = docx.Document()
    document.add_heading(TITLE)
    document.add_paragraph(PARAGRAPHS[0])
    document.add_paragraph("Six gates", style="List Bullet")
    document.add_table(1, 1).cell(0, 0).text = "2015"
    changed = document.add_paragraph("It\tcosts ")._p
    for change in (
        "<w:del {}><w:r><w:delText>little.</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>much.</w:t></w:r></w:ins>",
    ):
        changed.append(docx.oxml.parse_xml(change.format(docx.oxml.ns.nsdecls("w"))))
    document.save(tmp_path / "a.docx")
    expected = [f"# {TITLE}", PARAGRAPHS[0], "- Six gates", "It costs much."]
    assert read_document(tmp_path / "a.docx").split("\n\n") == expected


def test_a_zip_that_is_no_docx_is_refused(read):
    pytest.importorskip("docx")
    with pytest.raises(InputError, match="isn't a Word document"):
        read("a.docx", b"PK\3\4 cut short")


def make_pdf(*pages):
    """Each page is a list of (font size, height on the page, text)."""
    kids = " ".join(f"{4 + 2 * i} 0 R" for i in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for i, lines in enumerate(pages):
        drawn = "\n".join(f"BT /F {size} Tf 50 {y} Td ({text}) Tj ET" for size, y, text in lines)
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {5 + 2 * i} 0 R>>",
            f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{content}\nendobj\n" for n, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF"


class TestPdf:
    @pytest.fixture(autouse=True)
    def extra(self):
        pytest.importorskip("pypdfium2")

    def test_lines_become_headings_and_paragraphs(self, read):
        first = [
            (18, 700, "The barrier"),
            (10, 670, "The council voted for a barrier across the mouth of the"),
            (10, 658, "Alder River, and the work on its six steel gates will be-"),
            (10, 646, "gin in spring."),
            (10, 622, "The harbor has flooded eleven times in ten years, and"),
            (10, 610, "insurers have doubled their premiums along most of the"),
            (8, 80, "1 By nine votes to four."),
        ]
        assert read("a.pdf", make_pdf(first, [(10, 700, "waterfront since the last storm.")])) == (
            "# The barrier\n\nThe council voted for a barrier across the mouth of the Alder River, "
            "and the work on its six steel gates will be-\ngin in spring.\n\nThe harbor has "
            "flooded eleven times in ten years, and insurers have doubled their premiums along "
            "most of the\n\fwaterfront since the last storm."
        )

    @pytest.mark.parametrize("pages", [[[]], [[(8, 20, "Scanned by a phone")]] * 3])
    def test_a_scan_is_named(self, read, pages):
        with pytest.raises(InputError, match="scanned PDF"):
            read("a.pdf", make_pdf(*pages))

    def test_a_damaged_file_is_named(self, read):
        with pytest.raises(InputError, match="damaged"):
            read("a.pdf", "%PDF-1.7\nnothing more")


@pytest.mark.parametrize("transfer", ["quoted-printable", "base64", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_a_saved_mail_is_its_subject_and_body(read, transfer, charset):
    body = "The café on the north quay opens on Monday at nine, and all of the crew are invited.\n"
    mail = EmailMessage()
    mail["Subject"] = "The café"
    mail.set_content(body, charset=charset, cte=transfer)
    mail.add_attachment(b"\0\1", maintype="image", subtype="png")
    assert read("a.eml", mail.as_bytes()) == f"# The café\n\n{body}"
