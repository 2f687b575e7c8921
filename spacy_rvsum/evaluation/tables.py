"""Figures as text, and Markdown tables that also read well in a terminal."""

import re
from collections.abc import Sequence

from .statistics import Difference, Estimate

_MARKUP = re.compile(r"[\\`*\[\]|&]|<(?!\d)|(?<!\w)_|_(?!\w)")


def escape(name: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(name.split()))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    cells = [[escape(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def points(estimate: Estimate) -> str:
    value, low, high = (100 * x for x in (estimate.value, estimate.low, estimate.high))
    if isinstance(estimate, Difference):
        return f"{value:+.1f} ({low:+.1f} to {high:+.1f})"
    return f"{value:.1f} ({low:.1f}-{high:.1f})"


def verdict(gap: Difference) -> str:
    word = "within noise" if gap.within_noise else "better" if gap.value > 0 else "worse"
    return f"{word}, " + ("p<0.001" if gap.p < 0.001 else f"p={gap.p:.3f}")
