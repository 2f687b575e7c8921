import random
from collections import Counter

from spacy_rvsum.evaluation.lcs import union_lcs_hits


def plain_lcs_positions(a, b):
    table = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            table[i + 1][j + 1] = (
                table[i][j] + 1 if x == y else max(table[i][j + 1], table[i + 1][j])
            )
    i, j = len(a), len(b)
    while i and j:
        if a[i - 1] == b[j - 1]:
            i, j = i - 1, j - 1
            yield i
        elif table[i - 1][j] >= table[i][j - 1]:
            i -= 1
        else:
            j -= 1


def test_bit_vectors_agree_with_the_plain_table():
    rng = random.Random(1)
    for _ in range(500):
        summary, reference = (
            [rng.choices("abcdefg", k=rng.randrange(14)) for _ in range(3)] for _ in "12"
        )
        hits = Counter(
            sentence[i]
            for sentence in reference
            for i in {i for other in summary for i in plain_lcs_positions(sentence, other)}
        )
        assert union_lcs_hits(summary, reference) == (hits & Counter(sum(summary, []))).total()
