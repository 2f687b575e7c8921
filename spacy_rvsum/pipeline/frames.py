"""Frames, and how they are stored.

`doc.spans["predargs"]` holds each predicate, followed by its arguments under their roles.
`doc.spans["predarg_heads"]` holds the head word of each, and for a predicate its voice. Offsets,
labels and order are all that every one of spaCy's formats keeps, so nothing else is used.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from spacy.tokens import Doc, Span, Token

from ..errors import InputError, check_version

FORMAT_VERSION = 1
SPANS_KEY = "predargs"
HEADS_KEY = "predarg_heads"
PREDICATE, PARTICLE = "V", "C-V"
ACTIVE, PASSIVE = "active", "passive"
_QUALIFYING = ("ARGM-MOD", "ARGM-NEG")
_CONDITIONAL = "Mood=Cnd"


class Triple(NamedTuple):
    subject: str | None
    predicate: str
    object: str | None


@dataclass(frozen=True, repr=False)
class Argument:
    role: str
    span: Span
    head: Token

    def to_dict(self) -> dict[str, Any]:
        return {"role": self.role, **_located(self.span), "head": self.head.text}

    def __repr__(self) -> str:
        return f"[{self.role}: {self.span}]"


@dataclass(frozen=True, repr=False)
class Frame:
    """A verb and its arguments, in source order."""

    predicate: Span
    arguments: tuple[Argument, ...]
    passive: bool = False
    # A particle that stands apart, as in "turn it off". One next to its verb is in `predicate`.
    particle: Span | None = None

    @property
    def lemma(self) -> str:
        verb, particle = self.predicate[0], self.particle or self.predicate[1:]
        return f"{verb.lemma_ or verb.lower_} {particle.text.lower()}".rstrip()

    @property
    def negated(self) -> bool:
        return self.get("ARGM-NEG") is not None or bool(self._without)

    @property
    def triple(self) -> Triple:
        """Who does what to whom, whatever the voice. The predicate keeps modals and negation."""
        numbered = sorted(
            (argument for argument in self.arguments if argument.role[3:].isdigit()),
            key=lambda argument: argument.role,
        )
        texts: list[str | None] = [argument.span.text for argument in numbered]
        if self.passive:
            agent = self.get("ARG0")
            if agent is None:
                texts.insert(0, None)
            elif len(agent.span) > 1 and agent.span[0].pos_ == "ADP":
                texts[0] = agent.span[1:].text
        elif numbered and not self.get("ARG0") and numbered[0].span.start > self.predicate.start:
            texts.insert(0, None)
        subject, object_ = [*texts, None, None][:2]
        verb = self.predicate[0]
        qualifiers = [t for a in self.arguments if a.role in _QUALIFYING for t in a.span]
        qualifiers += self._without
        # French hedges with a mood: "il aurait volé" only reports that he did.
        qualifiers += [t for t in verb.children if "aux" in t.dep_ and _CONDITIONAL in t.morph]
        words = [token.norm_ for token in sorted(set(qualifiers))]
        words.append(verb.lower_ if _CONDITIONAL in verb.morph else self.lemma)
        return Triple(subject, " ".join(words), object_)

    def get(self, role: str) -> Argument | None:
        """The first argument with this role."""
        return next((argument for argument in self.arguments if argument.role == role), None)

    def to_dict(self) -> dict[str, Any]:
        return {
            "predicate": {**_located(self.predicate), "lemma": self.lemma},
            "passive": self.passive,
            "negated": self.negated,
            "triple": self.triple._asdict(),
            "arguments": [argument.to_dict() for argument in self.arguments],
        }

    # srsly looks for this name, so `Doc.to_json` accepts a Frame.
    toDict = to_dict

    def to_displacy(self) -> dict[str, Any]:
        """The frame in its sentence, for `displacy.render(..., style="ent", manual=True)`."""
        parts = self._parts()
        sentence = self.predicate[0].sent
        start = min(sentence.start, parts[0][1].start)
        end = max(sentence.end, parts[-1][1].end)
        offset = self.predicate.doc[start].idx
        return {
            "text": self.predicate.doc[start:end].text,
            "ents": [
                {"start": span.start_char - offset, "end": span.end_char - offset, "label": label}
                for label, span in parts
            ],
        }

    def __repr__(self) -> str:
        return " ".join(f"[{label}: {span}]" for label, span in self._parts())

    @property
    def _without(self) -> list[Token]:
        """The "without" of "left without paying", which negates but has no role in PropBank."""
        verb = self.predicate[0]
        markers = [child for child in verb.children if child.dep_ == "mark"]
        markers += [verb.head] if verb.dep_ == "pcomp" else []
        return [token for token in markers if token.lower_ in ("without", "sans")]

    def _parts(self) -> list[tuple[str, Span]]:
        parts = [(PREDICATE, self.predicate), *((a.role, a.span) for a in self.arguments)]
        if self.particle is not None:
            parts.append((PARTICLE, self.particle))
        return sorted(parts, key=lambda part: part[1].start)


def read_frames(doc: Doc) -> list[Frame] | None:
    """The getter of `doc._.predargs`: None where the extractor has not run."""
    if SPANS_KEY not in doc.spans or HEADS_KEY not in doc.spans:
        return None
    groups: list[list[Argument]] = []
    voices = []
    spans, heads = doc.spans[SPANS_KEY], doc.spans[HEADS_KEY]
    # Doc.from_docs and JSON drop the attrs, and with them the version.
    check_version("This set of frames", spans.attrs.get("version", 1), FORMAT_VERSION)
    for span, head in zip(spans, heads, strict=True):
        if span.label_ == PREDICATE:
            groups.append([])
            voices.append(head.label_)
        groups[-1].append(Argument(span.label_, _realigned(span), _realigned(head)[0]))
    return [
        Frame(
            predicate.span,
            tuple(part for part in parts if part.role != PARTICLE),
            voice == PASSIVE,
            next((part.span for part in parts if part.role == PARTICLE), None),
        )
        for (predicate, *parts), voice in zip(groups, voices, strict=True)
    ]


def key_facts(doc: Doc) -> list[tuple[Span, ...]]:
    """Short, self-contained statements in source order, each as its pieces in source order."""
    from .facts import find_facts

    if SPANS_KEY not in doc.spans:
        raise InputError(
            "This Doc has no frames. Add nlp.add_pipe('predarg_extractor') after the parser, and "
            "before the components that use it."
        )
    predicates = (span for span in doc.spans[SPANS_KEY] if span.label_ == PREDICATE)
    return find_facts(doc, [_realigned(span).start for span in predicates])


def _realigned(span: Span) -> Span:
    """Merging or splitting tokens leaves a stored span's characters right and its tokens wrong."""
    doc = span.doc
    if span.end <= len(doc):
        last = doc[span.end - 1]
        if doc[span.start].idx == span.start_char and last.idx + len(last) == span.end_char:
            return span
    moved = doc.char_span(span.start_char, span.end_char, span.label, alignment_mode="expand")
    return cast(Span, moved)


def _located(span: Span) -> dict[str, Any]:
    return {"text": span.text, "start": span.start_char, "end": span.end_char}
