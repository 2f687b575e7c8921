"""Algorithm 1 of Pontes et al. (2016), "Automatic Text Summarization with a Reduced Vocabulary
Using Continuous Space Vectors"."""

from collections.abc import Mapping, Sequence

from .words import Groups, most_frequent


def reduce_vocabulary(counts: Mapping[str, int], nearest: Mapping[str, Sequence[str]]) -> Groups:
    """Replace all that each word reaches through its nearest words by the most frequent of them.

    `counts` holds the text's words in order of first occurrence. The pseudocode rewrites the text
    as it goes: a replaced word leaves the vocabulary, and its count passes to its replacement.
    A second visit to a word can find nothing new, so each is visited once.
    """
    vocabulary = dict(counts)
    groups: Groups = {}
    for word in counts:
        if word not in vocabulary:
            continue
        reached, waiting = {word}, [word]
        while waiting:
            found = {near for near in nearest.get(waiting.pop(), ()) if near in vocabulary}
            waiting.extend(found - reached)
            reached |= found
        canonical = most_frequent(reached, vocabulary)
        for replaced in reached - {canonical}:
            vocabulary[canonical] += vocabulary.pop(replaced)
            groups.setdefault(canonical, []).extend([replaced, *groups.pop(replaced, ())])
    return {canonical: sorted(words) for canonical, words in groups.items()}
