import os
import shutil
import sys
from pathlib import Path

import pytest

from spacy_rvsum import summarize
from spacy_rvsum.errors import InputError
from spacy_rvsum.spark import add_summaries

ARTICLE = (Path(__file__).parents[1] / "examples/article.txt").read_text()
GERMAN = "Die Brücke über den Fluss ist seit einem Jahr gesperrt, und sie wird nicht mehr geöffnet."


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    pytest.importorskip("pyarrow")
    sql = pytest.importorskip("pyspark.sql")
    if not shutil.which("java") and "JAVA_HOME" not in os.environ:
        pytest.skip("needs Java 17")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        session = (
            sql.SparkSession.builder.master("local[2]")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", "false")
            .config("spark.sql.execution.arrow.maxRecordsPerBatch", "3")
            .config("spark.sql.warehouse.dir", str(tmp_path_factory.mktemp("warehouse")))
            .getOrCreate()
        )
        yield session
        session.stop()


def test_workers_give_what_one_process_does(spark):
    texts = [ARTICLE, "", GERMAN, *ARTICLE.split("\n\n")]
    frame = spark.createDataFrame(list(enumerate(texts)), "id int, `page.body` string")
    result = add_summaries(frame, "page.body", max_words=25)
    assert result.columns == ["id", "page.body", "summary", "summary_error", "summary_warning"]
    assert [tuple(row) for row in result.collect()] == [
        (number, text, summarize(text, max_words=25).text, None, None)
        for number, text in enumerate(texts)
    ]


def test_bad_rows_get_null_and_a_reason(spark):
    values = f"(null), (cast(x'41ff' as string)), (repeat('a', 10000001)), ('{GERMAN}')"
    frame = spark.sql(f"select * from values {values} as t(text)")
    null, broken, long, german = add_summaries(frame, lang="en").drop("text").collect()
    assert null.summary is broken.summary is long.summary is None
    assert "null" in null.summary_error
    assert "not a valid string" in broken.summary_error
    assert "10,000,000 characters" in long.summary_error
    assert german.summary == GERMAN
    assert "'de'" in german.summary_warning


def test_an_array_gets_a_joint_summary(spark):
    frame = spark.createDataFrame([(["Rain fell.", "Play stopped."],)], "text array<string>")
    assert add_summaries(frame).first().summary == "Rain fell. Play stopped."


def test_a_later_filter_does_not_summarize_twice(spark, capsys):
    frame = spark.createDataFrame([("Rain fell.",)], "text string")
    add_summaries(frame).where("summary_error is null").explain()
    assert capsys.readouterr().out.count("ArrowEvalPython") == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"text_column": "body"}, "no column 'body'"),
        ({"text_column": "id"}, "holds int"),
        ({"summary_column": "ID"}, "already has a column"),
        ({"method": "best"}, "Unknown method"),
    ],
)
def test_mistakes_fail_before_any_job(spark, arguments, message):
    with pytest.raises(InputError, match=message):
        add_summaries(spark.createDataFrame([], "id int, text string"), **arguments)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(InputError, match=r'install "\.\[spark\]"'):
        add_summaries(None)
