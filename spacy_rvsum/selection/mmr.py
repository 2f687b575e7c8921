import numpy as np

from .registry import methods
from .space import Space
from .task import Selection, Task

RELEVANCE = 0.7


@methods.register("mmr")
def mmr(task: Task) -> Selection:
    """Maximal marginal relevance (Carbonell and Goldstein 1998).

    Each step takes the sentence s with the largest
    0.7 * cos(s, document) - 0.3 * max(cos(s, c) for each chosen c).
    """
    space = Space(task)
    relevance = task.focus(space.cosines_to_document())
    redundancy = np.zeros(len(relevance))
    free, room = task.eligible.copy(), task.room
    chosen = []
    while (free := free & room.fitting(task.words, task.chars)).any():
        margin = RELEVANCE * relevance - (1 - RELEVANCE) * redundancy
        best = int(np.where(free, margin.round(9), -np.inf).argmax())
        chosen.append(best)
        free[best] = False
        room = room.after(task.words[best], task.chars[best])
        redundancy = np.maximum(redundancy, space.cosines_to(best))
    return Selection(chosen, relevance)
