"""Each system's score as a dot, and its interval as a line."""

from collections.abc import Sequence
from typing import IO, Any

from ..errors import import_extra
from .results import Results

_MOST_CORPORA = 12


def figure_class() -> Any:
    return import_extra("matplotlib.figure", extra="evaluate", purpose="A report's plot").Figure


def plot_scores(results: Results, measures: Sequence[str], file: IO[bytes]) -> None:
    """A row of panels for each corpus, under one for their mean, written as PNG."""
    rows = {name: results.on(name) for name in list(results.corpora)[:_MOST_CORPORA]}
    if len(results.corpora) > 1:
        rows = {f"Mean of {len(results.corpora)} corpora": results, **rows}
    rows = {name: row for name, row in rows.items() if row.systems}
    heights = [0.9 + 0.26 * len(row.systems) for row in rows.values()]
    figure = figure_class()(figsize=(9, sum(heights) + 0.3), layout="constrained")
    grid = figure.subplots(
        len(rows), len(measures), squeeze=False, sharey="row", height_ratios=heights
    )
    for panels, (name, row) in zip(grid, rows.items(), strict=True):
        for panel, measure in zip(panels, measures, strict=True):
            _draw(panel, row, measure)
            panel.set_title(f"{name}: {measure.upper()}", loc="left", size=10, parse_math=False)
    figure.supxlabel("F \u00d7 100, with 95% bootstrap intervals", size=9)
    figure.savefig(file, format="png", dpi=110)


def _draw(panel: Any, results: Results, measure: str) -> None:
    for place, system in enumerate(results.systems):
        score = results.mean(system, measure)
        colour = "#888888" if system == "oracle" else "#1f5f9f"
        panel.hlines(place, 100 * score.low, 100 * score.high, color=colour)
        panel.plot(100 * score.value, place, "o", color=colour, markersize=5)
        panel.annotate(
            f"{100 * score.value:.1f}",
            (100 * score.high, place),
            xytext=(4, 0),
            textcoords="offset points",
            va="center",
            size=8,
        )
    labels = [name if len(name) <= 36 else f"…{name[-35:]}" for name in results.systems]
    panel.set_yticks(range(len(labels)), labels, parse_math=False)
    panel.set_ylim(len(labels) - 0.5, -0.5)
    panel.margins(x=0.13)
    panel.grid(axis="x", color="#e4e4e4")
    panel.set_axisbelow(True)
    panel.spines[["top", "right"]].set_visible(False)
