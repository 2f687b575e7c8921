"""How many times faster `rouge` is than rouge-score, on the same measures and ACLSum's texts.

python benchmarks/rouge_speed.py
"""

import time
from collections.abc import Callable
from functools import partial

from rouge_score.rouge_scorer import RougeScorer

from spacy_rvsum import rouge
from spacy_rvsum.evaluation.baselines import first_words
from spacy_rvsum.evaluation.scoring import sentence_a_line
from spacy_rvsum.evaluation.tables import table
from spacy_rvsum.evaluation.tokens import get_tokenizer
from spacy_rvsum.training.published import read_aclsum

THEIR_NAMES = {"rouge-1": "rouge1", "rouge-2": "rouge2", "rouge-l": "rougeLsum"}


def seconds(score: Callable[[str, str], object], pairs: list[tuple[str, str]]) -> float:
    get_tokenizer.cache_clear()  # no stem is remembered from an earlier row
    start = time.process_time()
    for summary, reference in pairs:
        score(summary, reference)
    return time.process_time() - start


def main() -> None:
    texts = [record.documents for corpus in read_aclsum().values() for record in corpus]
    rows = []
    for words, count in ((25, 250), (100, 250), (1000, 10)):
        both = (first_words(text, 2 * words).split() for text in texts[:count])
        halves = [(" ".join(each[:words]), " ".join(each[words:])) for each in both]
        pairs = [(sentence_a_line(a), sentence_a_line(b)) for a, b in halves]
        for measures in (("rouge-1", "rouge-2"), tuple(THEIR_NAMES)):
            row = [str(words), ", ".join(measures)]
            for stem in (True, False):
                theirs = RougeScorer([THEIR_NAMES[m] for m in measures], use_stemmer=stem).score
                ours = partial(rouge, stem=stem, measures=measures)
                times = [(seconds(theirs, pairs), seconds(ours, pairs)) for _ in range(3)]
                slow, fast = map(min, zip(*times, strict=True))
                row.append(f"{slow / fast:.1f}x")
            rows.append(row)
    print(table(["Words", "Measures", "Stemmed", "Unstemmed"], rows))


if __name__ == "__main__":
    main()
