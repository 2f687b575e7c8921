"""An alignment as HTML: the summary beside its source, linked by number and colour."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING
from zlib import crc32

from ..text.blocks import Kind
from ..text.units import find_units
from .alignment_text import tally
from .page import escape, fragment

if TYPE_CHECKING:
    from ..pipeline.alignment import Alignment, Statement
    from ..text.units import Unit

# No green or red, which would read as a verdict.
_HUES = (212, 275, 184, 318)
# Each statement's hover rule makes the browser search the page, so only the first have one.
_MOST_HOVER_RULES = 100
_STYLE = """
.rvsum .sides{display:grid;grid-template-columns:5fr 6fr;gap:2rem}
.rvsum .side{max-height:calc(100vh - 11rem);min-height:16rem;overflow-y:auto;padding:3px}
.rvsum .side p{margin:0 0 .8rem}
.rvsum .lead-in{margin:0 0 1rem}
.rvsum .claim{margin:0 0 .7rem;padding:.55rem .8rem;background:var(--panel);border-radius:4px;
border-left:4px solid hsl(var(--hue) 60% 42%)}
.rvsum .side .claim p{margin:0}
.rvsum .claim.unmatched{border-left:4px dashed #b42318;background:#fef3f2}
.rvsum .claim.unmatched .tag{background:#b42318}
.rvsum .claim.unmatched b{color:#b42318}
.rvsum .claim.differs b,.rvsum .claim .difference{color:#93370d}
.rvsum .claim mark{border-bottom:2px solid #b54708}
.rvsum .tag,.rvsum a.tag{display:inline-block;min-width:1.5em;padding:0 .35em;margin-right:.3em;
border-radius:.75em;background:hsl(var(--hue) 60% 36%);color:#fff;font-size:.75rem;font-weight:600;
line-height:1.5;text-align:center;vertical-align:.1em}
.rvsum .cited{background:hsl(var(--hue) 75% 92%);padding:.12em 0;scroll-margin:4rem}
.rvsum .side span:target,.rvsum .claim:target{outline:2px solid var(--ink)}
@media(max-width:44rem){.rvsum .sides{display:block}.rvsum .side{max-height:none;min-height:0}}
@media print{.rvsum .side{max-height:none}}
"""


def render_alignment(alignment: "Alignment") -> str:
    # Several views can share a notebook's page, so each has ids of its own.
    texts = " ".join(unit.text for unit in (*alignment.source_units, *alignment.target_units))
    key = f"a{crc32(texts.encode('utf-8', 'replace')):x}"
    cited_by = defaultdict(list)
    for number, statement in enumerate(alignment.statements, 1):
        for passage in statement.passages if statement.matched else ():
            cited_by[passage].append(number)
    claims = [_claim(key, *numbered) for numbered in enumerate(alignment.statements, 1)]
    body = (
        f'<p class="lead-in"><b>{tally(alignment)}.</b> <span class="faint">A match shows shared '
        "wording. It is no proof that a statement is true.</span></p>\n"
        f'<div class="sides">\n{_side("SUMMARY", claims)}\n'
        f"{_side('SOURCE', list(_paragraphs(key, alignment, cited_by)))}\n</div>"
    )
    hovered = ",".join(
        f".rvsum:has(.{key}-{number}:hover) .{key}-{number}"
        for number in range(1, min(len(claims), _MOST_HOVER_RULES) + 1)
    )
    hover = f"{hovered}{{outline:2px solid hsl(var(--hue) 60% 42%)}}" if claims else ""
    return fragment(body, _STYLE + hover)


def _side(title: str, parts: Sequence[str]) -> str:
    joined = "\n".join(parts)
    return f'<section><h2>{title}</h2><div class="side">\n{joined}\n</div></section>'


def _hue(number: int) -> str:
    return f'style="--hue:{_HUES[(number - 1) % len(_HUES)]}"'


def _claim(key: str, number: int, statement: "Statement") -> str:
    label = "passage" if statement.matched else "nearest passage"
    links = "".join(
        f' · <a href="#{key}-p{passage}">{label} {passage + 1}</a>'
        for passage in statement.passages[: None if statement.matched else 1]
    )
    differences = "".join(
        f'<p class="faint difference">{escape(str(difference))}</p>'
        for difference in statement.differences
    )
    return (
        f'<div class="claim {statement.status} {key}-{number}" id="{key}-s{number}" {_hue(number)}>'
        f'<p dir="auto"><span class="tag">{number}</span>{_marked(statement)}</p>'
        f'<p class="faint"><b>{statement.status}</b> · support {statement.support:.2f}{links}</p>'
        f"{differences}</div>"
    )


def _marked(statement: "Statement") -> str:
    text, pieces, position = statement.text, [], 0
    for difference in statement.differences:
        start, end = max(difference.start, position), difference.end
        if start < end:
            pieces += [escape(text[position:start]), f"<mark>{escape(text[start:end])}</mark>"]
            position = end
    return "".join([*pieces, escape(text[position:])])


def _paragraphs(
    key: str, alignment: "Alignment", cited_by: Mapping[int, list[int]]
) -> Iterator[str]:
    """The whole source. A frame is shown as the sentence that it starts in."""
    waiting = list(enumerate(alignment.source_units))[::-1]

    def sentence(unit: "Unit") -> str:
        passages = []
        while waiting and waiting[-1][1].ranges[0][0] < unit.ranges[0][1]:
            passages.append(waiting.pop()[0])
        numbers = sorted({number for passage in passages for number in cited_by.get(passage, ())})
        html = "".join(
            f'<a class="tag" href="#{key}-s{number}" {_hue(number)}>{number}</a>'
            for number in numbers
        ) + escape(unit.text)
        for passage in passages:
            own = cited_by.get(passage)
            classes = " ".join(f"{key}-{number}" for number in own or ())
            look = f' class="cited {classes}" {_hue(own[0])}' if own else ""
            html = f'<span id="{key}-p{passage}"{look}>{html}</span>'
        return f"<b>{html}</b>" if unit.kind is Kind.HEADING else html

    for _, units in groupby(find_units(alignment.source), lambda unit: unit.paragraph):
        yield f'<p dir="auto">{" ".join(map(sentence, units))}</p>'
