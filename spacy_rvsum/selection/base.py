from .registry import methods
from .space import Space
from .task import Selection, Task, take_best


@methods.register("base")
def base(task: Task) -> Selection:
    """The sentences nearest to the whole document, by cosine (Pontes et al. 2016)."""
    return take_best(task, Space(task).cosines_to_document())
