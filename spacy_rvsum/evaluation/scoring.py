"""The one way in which every system's summaries are scored."""

import re
from collections.abc import Sequence

from .rouge import Scores, rouge

_SENTENCE_END = re.compile(r"([.!?।؟][\"'”’»)]* |[。！？])")


def score_summary(
    summary: str, references: Sequence[str], lang: str, tokens: str = "unicode"
) -> Scores:
    """Stemmed ROUGE, on texts laid out alike: ROUGE-L depends on where lines break."""
    return rouge(
        sentence_a_line(summary), map(sentence_a_line, references), lang=lang, tokens=tokens
    )


def sentence_a_line(text: str) -> str:
    return _SENTENCE_END.sub("\\1\n", " ".join(text.split()))
