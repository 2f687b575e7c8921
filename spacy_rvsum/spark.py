"""A summary column for a Spark DataFrame."""

import os
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from .errors import InputError, import_extra
from .pipeline.batches import summarize_batch
from .pipeline.engine import Setup, check_setup, make_setup

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

_FIELDS = {"text": "", "error": "_error", "warning": "_warning"}


def add_summaries(
    frame: "DataFrame",
    text_column: str = "text",
    summary_column: str = "summary",
    *,
    lang: str | None = None,
    model: str | os.PathLike[str] | None = None,
    **settings: Any,
) -> "DataFrame":
    """`frame` with three more string columns: `summary`, `summary_error` and `summary_warning`.

    `text_column` holds strings, or arrays of strings to summarize jointly. A row that can't be
    summarized gets null and the reason. `settings` are those of `spacy_rvsum.summarize`.
    """
    import_extra("pyarrow", extra="spark", purpose="Summarizing on Spark")
    from pyarrow import Array

    functions = import_extra("pyspark.sql.functions", extra="spark", purpose="Summarizing on Spark")
    added = {field: summary_column + ending for field, ending in _FIELDS.items()}
    column = _check_columns(frame, text_column, list(added.values()))
    setup = make_setup(model, lang, settings)
    check_setup(setup)

    def summarize(batches: Iterator[Array]) -> Iterator[Array]:
        check_setup(setup)  # a worker that lacks the model must fail the job, not null every row
        return map(partial(_summarize_array, setup), batches)

    schema = ", ".join(f"{field} string" for field in _FIELDS)
    udf = functions.arrow_udf(summarize, schema)
    # Spark would else copy the call into a later filter, and so summarize each row twice.
    outcome = udf.asNondeterministic()(column)
    held = f"_{summary_column}_outcome"
    fields = {name: functions.col(_quoted(held))[field] for field, name in added.items()}
    return frame.withColumn(held, outcome).withColumns(fields).drop(held)


def _check_columns(frame: "DataFrame", text_column: str, added: list[str]) -> Any:
    # Spark matches names whatever their case.
    types = {name.lower(): kind for name, kind in frame.dtypes}
    kind = types.get(text_column.lower())
    if kind is None:
        raise InputError(f"The DataFrame has no column {text_column!r}. It has {frame.columns}.")
    if not kind.removeprefix("array<").startswith(("string", "varchar", "char", "void")):
        raise InputError(f"The column {text_column!r} holds {kind}. Cast it to string.")
    if taken := [name for name in added if name.lower() in types]:
        raise InputError(
            f"The DataFrame already has a column {taken[0]!r}. Pass another summary_column."
        )
    # A Spark string may hold any bytes, and Arrow's conversion would fail the job on bad ones.
    return frame[_quoted(text_column)].cast("array<binary>" if "array<" in kind else "binary")


def _quoted(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def _summarize_array(setup: Setup, array: Any) -> Any:
    """Runs in a worker, which loads its pipeline on first use and then keeps it."""
    import pyarrow

    outcomes = summarize_batch(setup, (_decoded(value.as_py()) for value in array))
    columns = [
        pyarrow.array([getattr(outcome, field) for outcome in outcomes], pyarrow.string())
        for field in _FIELDS
    ]
    return pyarrow.StructArray.from_arrays(columns, list(_FIELDS))


def _decoded(value: Any) -> Any:
    """Bytes that aren't UTF-8 stay bytes, which `summarize_batch` reports."""
    if isinstance(value, list):
        return [_decoded(item) for item in value]
    try:
        return value.decode() if isinstance(value, bytes) else value
    except UnicodeDecodeError:
        return value
