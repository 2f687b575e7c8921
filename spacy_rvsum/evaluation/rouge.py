"""ROUGE (Lin 2004), counted as ROUGE-1.5.5 counts it with `-n 2 -2 4 -u -f A -p 0.5`."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from ..errors import InputError, check_choice
from .lcs import union_lcs_hits
from .tokens import get_tokenizer

MEASURES = ("rouge-1", "rouge-2", "rouge-su4", "rouge-l")
_COUNTING_VERSION = 1
_MAX_SKIP = 4


@dataclass(frozen=True)
class Score:
    """Recall, precision and their harmonic mean, each in 0..1."""

    recall: float
    precision: float
    f: float

    @classmethod
    def from_counts(cls, hits: int, in_references: int, in_summary: int) -> "Score":
        if not hits:
            return cls(0.0, 0.0, 0.0)
        return cls(hits / in_references, hits / in_summary, 2 * hits / (in_references + in_summary))


class Scores(dict[str, Score]):
    """Measure -> Score. Results can be compared only where their `signature` is the same."""

    signature: str


def rouge(
    summary: str,
    references: str | Iterable[str],
    *,
    lang: str = "en",
    stem: bool = True,
    tokens: str = "unicode",
    measures: Sequence[str] = MEASURES,
) -> Scores:
    """Score a summary against one reference, or against several with their counts pooled.

    Spans, Docs and Summaries are read by their text. For ROUGE-L, each line is a sentence.
    """
    for measure in measures:
        check_choice("measure", measure, MEASURES)
    if hasattr(references, "text") or isinstance(references, str) or references is None:
        references = [_text_of(references)]
    tokenize = get_tokenizer(lang, stem, tokens)
    ours, *theirs = (
        [tokenize(line) for line in _text_of(text).splitlines()] for text in (summary, *references)
    )
    if not theirs:
        raise InputError("ROUGE needs at least one reference summary.")

    scores = Scores((measure, _score(measure, ours, theirs)) for measure in measures)
    scores.signature = f"rvsum-rouge:{_COUNTING_VERSION}|{tokenize.signature}|refs:pooled"
    return scores


def _text_of(value: object) -> str:
    text = getattr(value, "text", value)
    if not isinstance(text, str):
        raise InputError(f"ROUGE compares texts, but got {type(value).__name__}. Pass strings.")
    return text


def _score(measure: str, summary: list[list[str]], references: list[list[list[str]]]) -> Score:
    ours = _count_grams(measure, summary)
    hits = in_references = 0
    for reference in references:
        theirs = _count_grams(measure, reference)
        in_references += theirs.total()
        if measure == "rouge-l":
            hits += union_lcs_hits(summary, reference)
        else:
            hits += sum([min(ours[gram], theirs[gram]) for gram in ours.keys() & theirs.keys()])
    return Score.from_counts(hits, in_references, ours.total() * len(references))


def _count_grams(measure: str, lines: list[list[str]]) -> Counter[Hashable]:
    words = list(chain.from_iterable(lines))
    if measure == "rouge-2":
        return Counter(pairwise(words))
    if measure == "rouge-su4":
        pairs = (zip(words, words[gap:], strict=False) for gap in range(1, _MAX_SKIP + 2))
        # ROUGE-1.5.5 leaves out the last unigram, and published scores rest on that.
        return Counter(chain(words[:-1], *pairs))
    return Counter(words)
