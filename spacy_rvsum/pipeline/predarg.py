"""The `predarg_extractor` component."""

from collections.abc import Iterable, Iterator, Sequence

from spacy.pipeline import Pipe
from spacy.tokens import Doc, Span, SpanGroup

from ..batching import batches
from ..errors import InputError
from ..roles.clauses import Clause
from ..roles.labelling import Role, find_frames
from ..roles.model import ROLES, RoleModel, bundled_model
from ..roles.reading import read_tree
from ..roles.tree import NO_TOKEN
from .frames import ACTIVE, FORMAT_VERSION, HEADS_KEY, PARTICLE, PASSIVE, PREDICATE, SPANS_KEY

# Short Docs are labelled together until they have this many tokens, to share NumPy's overhead.
_TOKENS_A_BATCH = 2000


class PredargExtractor(Pipe):
    """Label each verb's arguments with PropBank roles, from the dependency parse."""

    def __init__(self, name: str = "predarg_extractor", roles: RoleModel | None = None) -> None:
        self.name = name
        self._roles = roles

    @property
    def labels(self) -> tuple[str, ...]:
        return ROLES[1:]

    def __call__(self, doc: Doc) -> Doc:
        self.set_annotations([doc], self.predict([doc]))
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in batches(stream, len, _TOKENS_A_BATCH, batch_size):
            try:
                self.set_annotations(docs, self.predict(docs))
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def predict(self, docs: Sequence[Doc]) -> list[tuple[Clause, list[Role]]]:
        """The frames of the Docs, with tokens numbered as `read_tree` does."""
        for doc in docs:
            _require_parse(doc)
        return find_frames(read_tree(docs), self._roles or bundled_model())

    def set_annotations(self, docs: Sequence[Doc], frames: list[tuple[Clause, list[Role]]]) -> None:
        offset = position = 0
        for doc in docs:
            spans, heads, length = [], [], len(doc)
            while position < len(frames) and frames[position][0].verb < offset + length:
                clause, roles = frames[position]
                verb, particle = clause.verb - offset, clause.particle - offset
                spans.append(Span(doc, verb, verb + 1 + (particle == verb + 1), PREDICATE))
                heads.append(Span(doc, verb, verb + 1, PASSIVE if clause.passive else ACTIVE))
                if clause.particle != NO_TOKEN and particle != verb + 1:
                    spans.append(Span(doc, particle, particle + 1, PARTICLE))
                    heads.append(Span(doc, particle, particle + 1))
                for start, end, head, label in roles:
                    spans.append(Span(doc, start - offset, end - offset, label))
                    heads.append(Span(doc, head - offset, head - offset + 1))
                position += 1
            doc.spans[SPANS_KEY] = SpanGroup(
                doc, name=SPANS_KEY, spans=spans, attrs={"version": FORMAT_VERSION}
            )
            doc.spans[HEADS_KEY] = SpanGroup(doc, name=HEADS_KEY, spans=heads)
            offset += length + 1


def _require_parse(doc: Doc) -> None:
    if not doc.has_annotation("DEP"):
        model = "fr_core_news_md" if doc.lang_ == "fr" else "en_core_web_sm"
        raise InputError(
            "predarg_extractor needs a dependency parser before it in the pipeline. Install one "
            f"with `python -m spacy download {model}`, and add the component to "
            f"spacy.load({model!r})."
        )
    if doc.lang_ == "de" and any(token.dep_ in ("sb", "nk") for token in doc):
        raise InputError(
            "predarg_extractor reads the English pipelines' labels and Universal Dependencies. "
            "This parser uses TIGER's: use one that was trained on Universal Dependencies."
        )
