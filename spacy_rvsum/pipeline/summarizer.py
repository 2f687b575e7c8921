"""The `extractive_summarizer` component."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from thinc.api import Model, Optimizer, set_dropout_rate

from ..errors import InputError, check_choice
from ..selection import methods
from ..selection.budget import Budget
from ..text import hints
from .learning import learn, make_lesson
from .loading import UNITS
from .summary import Summary, store_summary
from .summary_extension import register_summary_extension
from .tasks import make_summary, make_task, units_of

REPRESENTATIONS = ("words", "reduced", "embeddings")


class ExtractiveSummarizer(TrainablePipe):
    """Writes `doc._.summary`. Only `method="coverage"` uses the model."""

    def __init__(
        self,
        nlp: Language,
        model: Model,
        name: str,
        *,
        method: str,
        representation: str | None,
        unit: str,
        budget: Budget,
        query: str | None,
        attr: str,
        scorer: Callable | None,
    ) -> None:
        known = methods.get_all()
        check_choice("method", method, sorted(known))
        check_choice("unit", unit, UNITS)
        if representation is not None:
            check_choice("representation", representation, REPRESENTATIONS)
        if method == "coverage" and representation == "embeddings":
            raise InputError(
                "representation='embeddings' needs one of the methods 'base', 'mmr', 'sasi' or "
                "'textrank'. 'coverage' works on 'words' or 'reduced'."
            )
        register_summary_extension(attr)
        super().__init__(nlp.vocab, model, name)
        self.nlp = nlp
        self.scorer = scorer
        self.select = known[method]
        self.representation = representation
        self.unit = unit
        self.budget = budget
        self.query = query
        self.attr = attr

    def __call__(self, doc: Doc) -> Doc:
        self.set_annotations([doc], self.predict([doc]))
        return doc

    def predict(self, docs: Iterable[Doc]) -> list[Summary]:
        return [self.summarize(doc) for doc in docs]

    def set_annotations(self, docs: Iterable[Doc], summaries: Sequence[Summary]) -> None:
        # An unpickled pipeline's process has not run the factory.
        register_summary_extension(self.attr)
        for doc, summary in zip(docs, summaries, strict=True):
            store_summary(doc, summary, self.attr)

    def summarize(
        self,
        docs: Doc | Iterable[Doc],
        *,
        query: str | None = None,
        max_words: int | None = None,
        max_sentences: int | None = None,
        max_chars: int | None = None,
        ratio: float | None = None,
    ) -> Summary:
        """One summary of processed Docs. A budget given here replaces the component's own."""
        docs = [docs] if isinstance(docs, Doc | str) else list(docs)
        if not all(isinstance(doc, Doc) for doc in docs):
            raise InputError("summarize() takes Docs. For a text, pass nlp(text).")
        if not isinstance(query, str | None):
            raise InputError(f"query must be a string, not {query!r}.")
        budget = Budget(max_words, max_sentences, max_chars, ratio)
        units = [units_of(doc, self.unit, self.nlp) for doc in docs]
        if not any(units):
            return Summary(docs, [])
        if not budget.is_set:
            hinted = docs[0].user_data.get(hints.MAX_WORDS)
            budget = Budget(max_words=hinted) if hinted else self.budget
        query = self.query if query is None else query
        task = make_task(
            self.nlp,
            docs,
            units,
            representation=self.representation,
            budget=budget,
            query=query,
            model=self.model,
        )
        summary = make_summary(docs, units, task, self.select(task))
        summary.missed_query = bool(query) and not task.query_match.any()
        return summary

    def initialize(
        self, get_examples: Callable | None = None, *, nlp: Language | None = None
    ) -> None:
        """Keeps the weights. To start afresh, set `pretrained = false` on the model."""

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Learn from the examples that have reference summaries, and pass over the rest."""
        examples = list(examples)
        validate_examples(examples, "ExtractiveSummarizer.update")
        set_dropout_rate(self.model, drop)
        losses = {} if losses is None else losses
        lessons = (make_lesson(example, self.nlp, self.representation) for example in examples)
        loss = sum(learn(self.model, lesson) for lesson in lessons if lesson)
        losses[self.name] = losses.get(self.name, 0.0) + loss
        if sgd:
            self.finish_update(sgd)
        return losses

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, attr=self.attr) if self.scorer else {}
