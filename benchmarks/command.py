"""Time the `rvsum` command: start-up, readers, two processes and memory.

python benchmarks/command.py [startup] [readers] [processes] [memory]
"""

import html
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

EXAMPLES = Path(__file__).parents[1] / "examples"
ARTICLE = (EXAMPLES / "article.txt").read_text(encoding="utf-8")
RVSUM = [sys.executable, "-m", "spacy_rvsum", "summarize"]
ONE_CALL = """
import json, sys, spacy_rvsum
for line in open(sys.argv[1]):
    spacy_rvsum.summarize(json.loads(line)["text"])
"""


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def run(*arguments: str | Path) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {arguments}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def articles(count: int, paragraphs: int = 10) -> Iterator[str]:
    """The example, shuffled, with one word in 25 replaced by a name that no cache has seen."""
    rng = random.Random(0)
    title, *body = ARTICLE.strip().split("\n\n")
    for _ in range(count):
        words = "\n\n".join([title, *rng.sample(body, paragraphs)]).split(" ")
        for position in rng.sample(range(len(words)), len(words) // 25):
            if words[position].isalpha():
                words[position] = "".join(rng.choices("aeioubdfgklmnprst", k=8)).title()
        yield " ".join(words)


def write_records(path: Path, count: int, paragraphs: int = 10) -> Path:
    with path.open("w", encoding="utf-8") as file:
        for number, text in enumerate(articles(count, paragraphs)):
            print(json.dumps({"id": number, "text": text}), file=file)
    return path


def startup(folder: Path) -> None:
    commands = {
        "import spacy": [sys.executable, "-c", "import spacy"],
        "English file": [*RVSUM, EXAMPLES / "article.txt"],
        "spacy.blank('fr')": [sys.executable, "-c", "import spacy; spacy.blank('fr')"],
        "French file": [*RVSUM, EXAMPLES / "article-fr.txt"],
    }
    rounds = [{name: run(*command) for name, command in commands.items()} for _ in range(3)]
    best = {name: min(costs[name].processor_seconds for costs in rounds) for name in commands}
    for name, seconds in best.items():
        extra = seconds - best["import spacy"]
        print(f"start-up, {name}: {seconds:.2f} s of processor time ({extra:+.2f} s)")


def readers(folder: Path) -> None:
    import docx

    from spacy_rvsum import summarize
    from spacy_rvsum.cli.files import read_document
    from spacy_rvsum.records import read_rows

    for count in (1, 20, 200):
        text = "\n\n".join(articles(count))
        paragraphs = text.split("\n\n")
        (folder / "a.txt").write_text(text, encoding="utf-8")
        markup = "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs)
        (folder / "a.html").write_text(f"<body><article>{markup}</article></body>", "utf-8")
        document = docx.Document()
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
        document.save(str(folder / "a.docx"))
        write_pdf(folder / "a.pdf", paragraphs)
        write_records(folder / "a.jsonl", count)
        start = time.process_time()
        summarize(text)
        summarizing = time.process_time() - start
        for suffix in ("txt", "jsonl", "html", "docx", "pdf"):
            path, start = folder / f"a.{suffix}", time.process_time()
            _ = list(read_rows(path)) if suffix == "jsonl" else read_document(path)
            ratio = (time.process_time() - start) / summarizing
            if count > 1:  # the first round pays for the imports
                print(f"reading {suffix}, {len(text.split()):,} words: {ratio:.2f}x summarizing")


def write_pdf(path: Path, paragraphs: list[str]) -> None:
    import textwrap

    import matplotlib
    from matplotlib.backends.backend_pdf import PdfPages
    from matplotlib.figure import Figure

    lines = [line for paragraph in paragraphs for line in [*textwrap.wrap(paragraph, 90), ""]]
    with matplotlib.rc_context({"pdf.use14corefonts": True}), PdfPages(path) as pages:
        for start in range(0, len(lines), 55):
            figure = Figure((8.5, 11))
            figure.text(0.1, 0.1, "\n".join(lines[start : start + 55]), parse_math=False)
            pages.savefig(figure)


def processes(folder: Path) -> None:
    records = write_records(folder / "news.jsonl", 6000)
    one, two = (run(*RVSUM, records, "-j", j, "-o", folder / f"{j}.jsonl") for j in "12")
    assert (folder / "1.jsonl").read_bytes() == (folder / "2.jsonl").read_bytes()
    print(f"6,000 articles, one process: {6000 / one.seconds:.0f} a second")
    print(
        f"two processes: {one.seconds / two.seconds:.2f}x as fast, for "
        f"{two.processor_seconds / one.processor_seconds:.2f}x the processor time"
    )


def memory(folder: Path) -> None:
    for count in (25_000, 100_000):
        records = write_records(folder / "short.jsonl", count, paragraphs=2)
        command, calls = run(*RVSUM, records), run(sys.executable, "-c", ONE_CALL, records)
        print(
            f"peak memory, {count:,} short texts: command {command.megabytes:.0f} MB, "
            f"spacy_rvsum.summarize {calls.megabytes:.0f} MB"
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (startup, readers, processes, memory)}
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or ["startup", "readers", "processes"]:
            parts[name](Path(scratch))
