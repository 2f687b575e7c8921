"""An alignment as plain text."""

from collections import Counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..pipeline.alignment import Alignment


def tally(alignment: "Alignment") -> str:
    counts = Counter(statement.status for statement in alignment.statements)
    statements = "statement" if counts.total() == 1 else "statements"
    return (
        f"{counts.total()} {statements}: {counts['matched']} matched, "
        f"{counts['differs']} with a difference, {counts['unmatched']} unmatched"
    )


def alignment_text(alignment: "Alignment") -> str:
    lines = []
    for number, statement in enumerate(alignment.statements):
        lines.append(f"{number + 1}. [{statement.status} {statement.support:.2f}] {statement.text}")
        shown = statement.passages if statement.matched else ()
        lines += [f"   <- {alignment.source_units[passage].text}" for passage in shown]
        lines += [f"   !  {difference}" for difference in statement.differences]
        if alignment.top_k > 1:
            lines += [
                f"   {score:.2f} {alignment.source_units[passage].text}"
                for passage, score in alignment.best_passages(number)
            ]
        lines.append("")
    return "\n".join([*lines, tally(alignment)])
