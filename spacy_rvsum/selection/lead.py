import numpy as np

from .registry import methods
from .task import Selection, Task, take_best


@methods.register("lead")
def lead(task: Task) -> Selection:
    """The first sentences; of several documents, each one's first, then each one's second."""
    before = task.eligible.cumsum() - task.eligible
    position = before - before[np.searchsorted(task.document, task.document)]
    return take_best(task, 1 / (1 + position))
