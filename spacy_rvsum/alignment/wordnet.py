"""Units compared by their words' closeness in WordNet.

The paper doesn't say how words' scores become a unit's. Here each content word takes its best
score in the other unit, and the two units' means are averaged, as in Mihalcea et al. (2006) but
unweighted. Two words score as their closest noun senses or verb senses, and a word scores 1 with
itself.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

import numpy as np

from ..errors import InputError
from .comparison import Comparison
from .registry import similarities
from .taxonomy import DEPTHS, MEASURES, Synset, Taxonomy, load_wordnet

_REMEMBERED_SCORES = 20_000_000


class WordScores:
    """Compares a word with all of `words` at once."""

    def __init__(self, words: Sequence[str], measure: str) -> None:
        self._numbers = {word: number for number, word in enumerate(words)}
        self._parts = []
        for pos in DEPTHS:
            senses: dict[Synset, int] = {}
            links = [
                (number, senses.setdefault(sense, len(senses)))
                for word, number in self._numbers.items()
                for sense in _senses(word, pos)
            ]
            if links:
                owners, owned = np.array(links).T
                owners, firsts = np.unique(owners, return_index=True)
                self._parts.append((Taxonomy(list(senses), pos, measure), owners, firsts, owned))

    def __call__(self, word: str) -> np.ndarray:
        scores = np.zeros(len(self._numbers))
        for taxonomy, owners, firsts, owned in self._parts:
            if senses := _senses(word, taxonomy.pos):
                by_sense = np.max([taxonomy.compare(sense) for sense in senses], axis=0)
                by_word = np.maximum.reduceat(by_sense[owned], firsts)
                scores[owners] = np.maximum(scores[owners], by_word)
        if word in self._numbers:
            scores[self._numbers[word]] = 1
        return scores


@lru_cache(maxsize=200_000)
def _senses(word: str, pos: str) -> list[Synset]:
    return load_wordnet().synsets(word, pos)


def _scores(measure: str, texts: Comparison) -> Iterator[np.ndarray]:
    if texts.lang != "en":
        raise InputError(
            f"The WordNet measures are for English, and this text is {texts.lang!r}. "
            "Use the default similarity, or word vectors."
        )
    words, passages = texts.words, len(texts.passages)
    content = ~words.is_stop[words.ids]
    ids, unit = words.ids[content], words.passage[content]
    offsets = np.searchsorted(unit, np.arange(len(words.offsets)))
    passage = unit[: offsets[passages]]
    vocabulary, source = np.unique(ids[: len(passage)], return_inverse=True)
    filled, firsts, lengths = np.unique(passage, return_index=True, return_counts=True)
    word_scores = WordScores([words.words[term] for term in vocabulary], measure)

    @lru_cache(maxsize=_REMEMBERED_SCORES // (len(vocabulary) + passages))
    def compare(term: int) -> tuple[np.ndarray, np.ndarray]:
        """A word's score with each source word, and its best in each passage."""
        by_word = word_scores(words.words[term])
        return by_word, np.maximum.reduceat(by_word[source], firsts)

    for statement in range(passages, len(offsets) - 1):
        scores = np.zeros(passages)
        terms = ids[offsets[statement] : offsets[statement + 1]].tolist()
        if terms and len(source):
            by_word, by_passage = zip(*map(compare, terms), strict=True)
            backward = np.add.reduceat(np.max(by_word, axis=0)[source], firsts) / lengths
            scores[filled] = (np.mean(by_passage, axis=0) + backward) / 2
        yield scores


for _measure in MEASURES:
    similarities.register(f"wordnet-{_measure}", func=partial(_scores, _measure))
