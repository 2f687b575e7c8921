"""The hits of summary-level ROUGE-L (Lin 2004, section 3.2)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

Sentence = Sequence[str]


def union_lcs_hits(summary: Sequence[Sentence], reference: Sequence[Sentence]) -> int:
    """Count reference words that lie on a longest common subsequence with a summary sentence.

    No word is credited more often than the summary holds it.
    """
    hits: Counter[str] = Counter()
    for sentence in reference:
        places: dict[str, int] = {}
        for position, word in enumerate(sentence):
            places[word] = places.get(word, 0) | 1 << position
        union = {p for other in summary for p in _lcs_positions(places, len(sentence), other)}
        hits.update(sentence[position] for position in union)
    return (hits & Counter(chain.from_iterable(summary))).total()


def _lcs_positions(places: dict[str, int], length: int, other: Sentence) -> Iterator[int]:
    """Trace one LCS through a sentence, given as a bit mask of positions for each of its words.

    A column of the usual table is one integer, whose bit i is clear where the LCS grows at word i
    (Crochemore et al. 2001). Ties are broken as ROUGE-1.5.5 breaks them.
    """
    flat = everything = (1 << length) - 1
    columns = []
    for word in other:
        matches = places.get(word, 0)
        if matches:
            used = flat & matches
            flat = ((flat + used) | (flat - used)) & everything
        columns.append((matches, flat))

    end = length
    for matches, flat in reversed(columns):
        end = ((matches | ~flat) & ((1 << end) - 1)).bit_length()
        if not end:
            return
        if matches >> (end - 1) & 1:
            end -= 1
            yield end
