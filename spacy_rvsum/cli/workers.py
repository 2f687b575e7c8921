"""Work spread over processes, in order and in flat memory."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from ..batching import batches
from ..errors import InputError

Item = TypeVar("Item")
Job = TypeVar("Job")
Done = TypeVar("Done")

_BATCH_CHARACTERS = 100_000
_BATCH_ITEMS = 100
_BATCHES_AHEAD = 4


def map_in_order(
    work: Callable[[list[Job]], list[Done]],
    items: Iterable[tuple[Item, Job]],
    size: Callable[[Job], int],
    processes: int,
) -> Iterator[tuple[Item, Done]]:
    """Each item with what `work` made of its job. Only the jobs travel, in batches."""
    if processes == 1:
        for item, job in items:
            yield item, work([job])[0]
        return
    gc.freeze()  # so that the collector leaves the pages that forked workers share untouched
    pool = ProcessPoolExecutor(processes, initializer=_start_worker)
    waiting: deque[tuple[list[Item], Future[list[Done]]]] = deque()
    try:
        for batch in batches(items, lambda pair: size(pair[1]), _BATCH_CHARACTERS, _BATCH_ITEMS):
            jobs = [job for _, job in batch]
            waiting.append(([item for item, _ in batch], pool.submit(work, jobs)))
            if len(waiting) > _BATCHES_AHEAD * processes:
                kept, future = waiting.popleft()
                yield from zip(kept, future.result(), strict=True)
        for kept, future in waiting:
            yield from zip(kept, future.result(), strict=True)
    except BrokenProcessPool as error:
        raise InputError(
            "A worker process was killed, perhaps for lack of memory. Try fewer --processes."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
