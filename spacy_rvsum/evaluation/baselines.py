"""The floor and the ceiling that a summarizer's scores are read against."""

from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import pairwise

from ..training.corpus import Record
from .scoring import sentence_a_line
from .tokens import get_tokenizer

_UNIGRAM_WEIGHT = 0.25


def first_words(texts: Iterable[str], count: int) -> str:
    """The texts, one a line, cut at exactly `count` words."""
    lines = []
    for text in texts:
        if words := text.split(maxsplit=count)[:count]:
            lines.append(" ".join(words))
            count -= len(words)
    return "\n".join(lines)


def lead(record: Record) -> str:
    return first_words(record.documents, record.max_words)


def oracle(record: Record) -> str:
    """Sentences chosen with the references in hand: greedily, for the most new hits a word."""
    tokenize = get_tokenizer(record.lang)

    def count_grams(text: str) -> Counter[Hashable]:
        words = tokenize(text)
        return Counter([*words, *pairwise(words)])

    # worth[gram][k] is what one more occurrence earns when the summary already has k.
    worth: dict[Hashable, Counter[int]] = {}
    for reference in record.references:
        for gram, count in count_grams(reference).items():
            worth.setdefault(gram, Counter()).update(range(count))

    def useful_grams(text: str) -> Counter[Hashable]:
        return Counter({gram: n for gram, n in count_grams(text).items() if gram in worth})

    def gain(sentence: str) -> float:
        hits = sum(
            worth[gram][used[gram] + k] * (_UNIGRAM_WEIGHT if isinstance(gram, str) else 1)
            for gram, count in candidates[sentence].items()
            for k in range(count)
        )
        return hits / len(sentence.split())

    paragraphs = (part for text in record.documents for part in text.split("\n\n"))
    sentences = (line for part in paragraphs for line in sentence_a_line(part).splitlines())
    candidates = {sentence: useful_grams(sentence) for sentence in sentences}
    used: Counter[Hashable] = Counter()
    chosen, room = [], record.max_words
    while candidates and room > 0:
        best = max(candidates, key=gain)
        chosen.append(best)
        used += candidates.pop(best)
        room -= len(best.split())
    return first_words(chosen, record.max_words)
