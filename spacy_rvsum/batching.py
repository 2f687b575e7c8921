"""Batches that are bounded both in size and in count."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def batches(
    items: Iterable[T], size: Callable[[T], int], most_size: int, most_items: int
) -> Iterator[list[T]]:
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= most_size or len(batch) >= most_items:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
