import numpy as np

from .registry import methods
from .space import Space
from .task import Selection, Task, best_first

# Summed word vectors are all rather close, so they need a higher bar than term counts.
SIMILAR_COUNTS = 0.3
SIMILAR_VECTORS = 0.9


@methods.register("sasi")
def sasi(task: Task) -> Selection:
    """A stable set of the graph of similar sentences, by TF-ISF rank (Pontes et al. 2014).

    A sentence scores the sum over its distinct terms of
    (count in the text) * log(sentences / sentences with the term).
    """
    space = Space(task)
    holds = space.counts.sign()
    inverse_frequency = np.log(task.is_statement.sum() / np.maximum(holds.sum(axis=0), 1))
    scores = task.focus(holds @ (space.counts.sum(axis=0) * inverse_frequency))
    similar = SIMILAR_VECTORS if space.is_dense else SIMILAR_COUNTS

    ranking = best_first(scores)
    free, room = task.eligible.copy(), task.room
    stable = []
    for index in ranking:
        if free[index] and room.fits(task.words[index], task.chars[index]):
            stable.append(index)
            room = room.after(task.words[index], task.chars[index])
            free &= space.cosines_to(index) < similar
    return Selection(task.fill(ranking, stable), scores)
