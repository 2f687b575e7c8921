"""A web page's article, without its menus, comments and footers."""

import warnings
from collections.abc import Iterator
from typing import Any

from ...errors import InputError, import_extra
from ...files import decode
from .paragraphs import LINE_BREAK, Paragraph, join_paragraphs

_NEVER_PROSE = "//nav | //footer | //aside | //noscript | //figcaption | //pre[code] | //sup[a]"
_INLINE = frozenset({"a", "b", "br", "code", "em", "font", "i", "img", "span", "strong", "u"})
_BLOCKS = frozenset({"body", "div", "p", "head", "list", "item", "quote", "table", "row", "cell"})


def read_html(data: bytes, name: str) -> str:
    with warnings.catch_warnings(action="ignore"):  # about downloads, which never happen here
        trafilatura = import_extra("trafilatura", extra="html", purpose="Reading HTML")
    markup = decode(data, name)
    if "<body" not in markup.lower():
        markup = f"<html><body>{markup}</body></html>"
    tree = trafilatura.load_html(markup)
    article = None
    if tree is not None:
        for element in tree.xpath(_NEVER_PROSE):
            element.drop_tree()
        _mark_paragraphs(tree)
        article = trafilatura.bare_extraction(
            tree, include_comments=False, fast=True, favor_recall=True
        )
    text = join_paragraphs(_paragraphs(article.body, "", False)) if article else ""
    if not text:
        raise InputError(
            f"{name} holds no article. If a script writes its text, print the page to PDF first."
        )
    return text


def _mark_paragraphs(tree: Any) -> None:
    """Mail and older pages keep prose outside any <p>, which trafilatura runs all together."""
    for element in list(tree.iter("div", "body")):
        if all(child.tag in _INLINE for child in element) and element.xpath(
            "text()[normalize-space()]"
        ):
            paragraph = element.makeelement("p")
            paragraph.text, element.text = element.text, None
            paragraph.extend(list(element))
            element.append(paragraph)


def _paragraphs(element: Any, mark: str, in_table: bool) -> Iterator[Paragraph]:
    mark = {"head": "# ", "item": "- "}.get(element.tag, mark)
    in_table = in_table or element.tag == "table"
    text = element.text or ""
    for child in element:
        if child.tag in _BLOCKS:
            yield Paragraph(text, mark, in_table)
            text = ""
            yield from _paragraphs(child, mark, in_table)
        elif not _is_listing(child):
            text += LINE_BREAK if child.tag == "lb" else "".join(child.itertext())
        text += child.tail or ""
    yield Paragraph(text, mark, in_table)


def _is_listing(element: Any) -> bool:
    return element.tag == "code" and "\n" in "".join(element.itertext()).strip()
