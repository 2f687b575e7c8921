"""The `extractive_summarizer` component."""

from collections.abc import Iterable

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError, check_choice
from ..selection import methods
from ..selection.budget import Budget
from ..text import hints
from .summary import Summary, store_summary
from .summary_extension import register_summary_extension
from .tasks import make_summary, make_task, units_of

REPRESENTATIONS = ("words", "reduced", "embeddings")
UNITS = ("sentence", "predarg")


class ExtractiveSummarizer:
    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        method: str,
        representation: str | None,
        unit: str,
        budget: Budget,
        query: str | None,
        attr: str,
    ) -> None:
        known = methods.get_all()
        check_choice("method", method, sorted(known))
        check_choice("unit", unit, UNITS)
        if representation is not None:
            check_choice("representation", representation, REPRESENTATIONS)
        register_summary_extension(attr)
        self.nlp = nlp
        self.name = name
        self.select = known[method]
        self.representation = representation
        self.unit = unit
        self.budget = budget
        self.query = query
        self.attr = attr

    def __call__(self, doc: Doc) -> Doc:
        store_summary(doc, self.summarize(doc), self.attr)
        return doc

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
        budget = Budget(max_words, max_sentences, max_chars, ratio)
        units = [units_of(doc, self.unit) for doc in docs]
        if not any(units):
            return Summary(docs, [])
        if not budget.is_set:
            hinted = docs[0].user_data.get(hints.MAX_WORDS)
            budget = Budget(max_words=hinted) if hinted else self.budget
        task = make_task(
            self.nlp,
            docs,
            units,
            representation=self.representation,
            budget=budget,
            query=self.query if query is None else query,
        )
        return make_summary(docs, units, task, self.select(task))
