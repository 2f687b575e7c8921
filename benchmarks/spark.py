"""Throughput of `add_summaries` on one local Spark core, beside a plain loop.

python benchmarks/spark.py
"""

import os
import sys
import time

from command import articles
from pyspark.sql import SparkSession

from spacy_rvsum import summarize
from spacy_rvsum.spark import add_summaries

COUNT = 3000


def main() -> None:
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    spark = (
        SparkSession.builder.master("local[1]")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .getOrCreate()
    )
    texts = list(articles(200 + COUNT))
    seconds = {}
    for part in (texts[:200], texts[200:]):  # the first part only warms both up
        frame = spark.createDataFrame([(text,) for text in part], "text string").cache()
        frame.count()
        start = time.perf_counter()
        rows = add_summaries(frame).select("summary").collect()
        seconds["Spark"] = time.perf_counter() - start
        start = time.perf_counter()
        expected = [summarize(text).text for text in part]
        seconds["loop"] = time.perf_counter() - start
        assert [row.summary for row in rows] == expected
    spark.stop()
    rate = COUNT / seconds["Spark"]
    print(f"Spark, one core: {rate:.0f} articles of 550 words a second")
    print(f"{seconds['loop'] / seconds['Spark']:.2f}x the speed of a plain loop")
    print(f"100 million such articles: about {1e8 / rate / 3600:.0f} core-hours (an estimate)")


if __name__ == "__main__":
    main()
