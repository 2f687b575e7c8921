"""A summary beside its source: what was chosen, where it stands, and why."""

import re
import unicodedata
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from spacy.tokens import Doc

from ..pipeline.frames import Frame, read_frames
from ..text.language import language_data
from ..text.source import text_of
from .page import escape, fragment

if TYPE_CHECKING:
    from ..pipeline.summary import Excerpt, Summary

_WORD = re.compile(r"([\w\u0300-\u036f]+)")
_LONGEST_IN_A_NOTEBOOK = 200_000
_CONTEXT = 400
_GROUPS_SHOWN = 12
_STYLE = """
.rvsum .columns{display:flex;flex-wrap:wrap;gap:1.5rem 2.5rem;align-items:flex-start}
.rvsum .columns>*{min-width:0}
.rvsum .result{flex:5 1 20rem}
.rvsum .sources{flex:6 1 24rem}
@media(min-width:56rem){.rvsum .result{position:sticky;top:1rem;max-height:96vh;overflow:auto}}
.rvsum .source{white-space:pre-wrap;margin-bottom:2rem;unicode-bidi:plaintext;font-size:.93em}
.rvsum .source mark{scroll-margin:30vh}
.rvsum .source mark:target{outline:2px solid var(--accent)}
.rvsum .source mark[data-n]::before,.rvsum .number{content:attr(data-n);background:var(--accent);
color:#fff;font-size:.75em;font-weight:600;border-radius:1em;padding:.1em .5em;margin:0 .4em 0 0}
.rvsum .merged{text-decoration:underline dotted var(--accent);text-underline-offset:.2em}
.rvsum .chosen{margin:0 0 .7rem}
.rvsum .chosen p{margin:0}
.rvsum .frame{font-size:.82em;margin-top:.4rem;line-height:1.9;display:flex;gap:.7em;
align-items:baseline}
.rvsum .frame>b{flex:none}
.rvsum .result h2:not(:first-child){margin-top:1.2rem}
.rvsum .frame span{background:#e9f0fd;border-radius:3px;padding:.1em .35em}
.rvsum .frame .verb{background:#dcf3e3;font-weight:600}
.rvsum .frame small{color:var(--faint);font-weight:600;font-size:.78em;white-space:nowrap}
.rvsum .group{display:inline-block;background:var(--panel);border-radius:4px;font-size:.88em;
padding:.1em .5em;margin:0 .2em .35em 0}
"""


class _Highlight(NamedTuple):
    start: int
    end: int
    attributes: str


def render_summary(
    summary: "Summary", names: Sequence[str] | None = None, *, whole: bool = False
) -> str:
    """`names` are the documents'. Unless `whole`, a long source shows only around the summary."""
    docs = summary.docs
    texts = [text_of(doc) for doc in docs]
    if names is None:
        names = ["Source"] if len(docs) == 1 else [f"Document {i + 1}" for i in range(len(docs))]
    whole = whole or sum(map(len, texts)) <= _LONGEST_IN_A_NOTEBOOK
    # Several views can share a page, so each has anchors of its own.
    anchor = f"rvsum-{zlib.crc32(ascii((names, summary.excerpts)).encode()):x}"
    groups = [_word_groups(doc) for doc in docs]
    chosen = [
        _chosen(excerpt, number, anchor, names)
        for number, excerpt in enumerate(summary.excerpts, 1)
    ]
    highlights = _highlights(summary, anchor)
    sources = [
        f'<h2>{escape(name)}</h2><div class="source">{_source(text, marks, merged, whole)}</div>'
        for name, text, marks, merged in zip(names, texts, highlights, groups, strict=True)
    ]
    count = f"{len(chosen)} sentence{'s' * (len(chosen) != 1)}"
    return fragment(
        f'<div class="columns"><div class="result"><h2>Summary · {count}</h2>\n'
        + "\n".join([*chosen, _group_list(groups), _frame_list(summary)])
        + '</div>\n<div class="sources">'
        + "\n".join(sources)
        + "</div></div>",
        _STYLE,
    )


def _word_groups(doc: Doc) -> Mapping[str, Sequence[str]]:
    """Without the groups of stop words, which would underline half the text to no purpose."""
    groups = (doc._.word_groups if Doc.has_extension("word_groups") else None) or {}
    stop_words = language_data(doc.lang_ or "xx").stop_words
    return {head: words for head, words in groups.items() if head not in stop_words}


def _chosen(excerpt: "Excerpt", number: int, anchor: str, names: Sequence[str]) -> str:
    facts = [names[excerpt["document"]]] if len(names) > 1 else []
    if excerpt["score"] is not None:
        facts.append(f"score {excerpt['score']:.2f}")
    if excerpt["terms"]:
        facts.append(", ".join(excerpt["terms"]))
    return (
        f'<div class="chosen"><p dir="auto"><a href="#{anchor}-{number}"><span class="number">'
        f"{number}</span></a>{escape(excerpt['text'])}</p>"
        f'<p class="faint">{escape(" · ".join(facts))}</p></div>'
    )


def _frame_list(summary: "Summary") -> str:
    frames = {index: read_frames(summary.docs[index]) or [] for index in set(summary.documents)}
    starts = {i: [frame.predicate.start_char for frame in found] for i, found in frames.items()}
    rows = [
        _frame(frame, number)
        for number, excerpt in enumerate(summary.excerpts, 1)
        for frame, at in zip(frames[excerpt["document"]], starts[excerpt["document"]], strict=True)
        if frame.arguments and any(start <= at < end for start, end in excerpt["pieces"])
    ]
    return f"<h2>Who did what</h2>{''.join(rows)}" if rows else ""


def _frame(frame: Frame, number: int) -> str:
    parts = [(frame.predicate, "V", ' class="verb"')]
    parts += [(argument.span, argument.role, "") for argument in frame.arguments]
    spans = [
        f"<span{kind}>{escape(span.text)}&nbsp;<small>{escape(role)}</small></span>"
        for span, role, kind in sorted(parts, key=lambda part: part[0].start)
    ]
    return f'<div class="frame"><b class="faint">{number}</b><div>{" ".join(spans)}</div></div>'


def _group_list(groups_by_doc: Sequence[Mapping[str, Sequence[str]]]) -> str:
    groups: dict[str, dict[str, None]] = {}
    for found in groups_by_doc:
        for head, words in found.items():
            groups.setdefault(head, {}).update(dict.fromkeys(words))
    if not groups:
        return ""
    items = [
        f'<span class="group"><b>{escape(head)}</b> ← {escape(", ".join(words))}</span>'
        for head, words in sorted(groups.items(), key=lambda group: -len(group[1]))
    ]
    shown, rest = " ".join(items[:_GROUPS_SHOWN]), items[_GROUPS_SHOWN:]
    more = f'<details><summary class="faint">{len(rest)} more</summary>{" ".join(rest)}</details>'
    return f"<h2>Words counted as one</h2>{shown}{more if rest else ''}"


def _highlights(summary: "Summary", anchor: str) -> list[list[_Highlight]]:
    found: list[list[_Highlight]] = [[] for _ in summary.docs]
    for number, excerpt in enumerate(summary.excerpts, 1):
        for piece, (start, end) in enumerate(excerpt["pieces"]):
            attributes = "" if piece else f' id="{anchor}-{number}" data-n="{number}"'
            found[excerpt["document"]].append(_Highlight(start, end, attributes))
    return [sorted(highlights) for highlights in found]


def _source(
    text: str, highlights: list[_Highlight], groups: Mapping[str, Sequence[str]], whole: bool
) -> str:
    merged = {word: head for head, words in groups.items() for word in (head, *words)}
    pieces = []
    for passage, attributes in _passages(text, highlights):
        if attributes is not None:
            pieces.append(f"<mark{attributes}>{_underlined(passage, merged)}</mark>")
            continue
        if not whole and len(passage) > 3 * _CONTEXT:
            passage = f"{passage[:_CONTEXT]}\n\n[…]\n\n{passage[-_CONTEXT:]}"
        pieces.append(_underlined(passage, merged))
    return "".join(pieces)


def _passages(text: str, highlights: list[_Highlight]) -> Iterator[tuple[str, str | None]]:
    """All the text, once. Key facts can overlap, as when two share their subject."""
    position = 0
    for start, end, attributes in highlights:
        yield text[position:start], None
        yield text[max(position, start) : end], attributes
        position = max(position, end)
    yield text[position:], None


def _underlined(passage: str, merged: Mapping[str, str]) -> str:
    pieces = []
    plain = 0
    for word in _WORD.finditer(passage) if merged else ():
        if head := merged.get(unicodedata.normalize("NFC", word[0].lower())):
            pieces.append(escape(passage[plain : word.start()]))
            pieces.append(f'<span class="merged" title="{escape(head)}">{escape(word[0])}</span>')
            plain = word.end()
    return "".join([*pieces, escape(passage[plain:])])
