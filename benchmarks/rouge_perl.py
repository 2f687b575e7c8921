"""How far `rouge(tokens="perl")` lies from the ROUGE-1.5.5 script, with and without stemming.

    python benchmarks/rouge_perl.py CORPORA

It scores the 190 summaries that were submitted to MultiLing 2011. The script comes from the
`rouge-metric` package, and needs Perl with XML::DOM and DB_File.
"""

import re
import shutil
import subprocess
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import numpy as np
import typer

from spacy_rvsum import rouge
from spacy_rvsum.evaluation.rouge import MEASURES
from spacy_rvsum.evaluation.tables import table
from spacy_rvsum.records import read_rows
from spacy_rvsum.training.corpus import read_corpora

RELEASE = Path(str(files("rouge_metric"))) / "RELEASE-1.5.5"
# Those of Pontes et al., less -m (set below) and -x (which omits ROUGE-L); -d lists each summary.
OPTIONS = "-a -n 2 -2 4 -u -c 95 -r 1000 -f A -p 0.5 -t 0 -d"
SETTINGS = {
    "no stemming": (False, False),
    "-m, as rouge-metric installs it": (True, False),
    "-m, with WordNet's irregular forms": (True, True),
}

Case = tuple[str, list[str]]


def perl_scores(cases: list[Case], stem: bool, irregular_forms: bool) -> np.ndarray:
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder, cases)
        exceptions = RELEASE / "data" / "WordNet-2.0-Exceptions"
        lists = shutil.copytree(exceptions, folder / "lists")
        shutil.copy(RELEASE / "data" / "smart_common_words.txt", folder)
        extension = "exc" if irregular_forms else "none"
        build = ["perl", "buildExeptionDB.pl", ".", extension, "../WordNet-2.0.exc.db"]
        subprocess.run(build, cwd=lists, check=True, capture_output=True)
        command = ["perl", RELEASE / "ROUGE-1.5.5.pl", "-e", ".", *OPTIONS.split()]
        command += [*(["-m"] if stem else []), "config.xml"]
        output = subprocess.check_output(command, cwd=folder, text=True)
    found = re.findall(r"(ROUGE-\w+) Eval (\d+)\.1 .* F:([\d.]+)", output)
    scores = {(int(case), measure.lower()): float(f) for measure, case, f in found}
    return np.array([[scores[case, m] for m in MEASURES] for case in range(1, len(cases) + 1)])


def write_inputs(folder: Path, cases: list[Case]) -> None:
    evaluations = []
    for case, (summary, references) in enumerate(cases, 1):
        for number, text in enumerate([summary, *references]):
            (folder / f"{case}.{number}").write_text(text + "\n", encoding="utf-8")
        models = "".join(f'<M ID="{n}">{case}.{n}</M>' for n in range(1, len(references) + 1))
        evaluations.append(
            f'<EVAL ID="{case}"><PEER-ROOT>.</PEER-ROOT><MODEL-ROOT>.</MODEL-ROOT>'
            f'<INPUT-FORMAT TYPE="SPL"/><PEERS><P ID="1">{case}.0</P></PEERS>'
            f"<MODELS>{models}</MODELS></EVAL>"
        )
    (folder / "config.xml").write_text(f"<ROUGE-EVAL>{''.join(evaluations)}</ROUGE-EVAL>")


def main(corpora: Annotated[Path, typer.Argument(envvar="RVSUM_CORPORA")]) -> None:
    topics = read_corpora(corpora, "test")
    official = [row.fields for row in read_rows(corpora / "rouge/multiling2011-official.jsonl.gz")]
    rows = []
    for lang in ("en", "fr"):
        references = {record.id: record.references for record in topics[f"multiling2011-{lang}"]}
        cases = [(x["summary"], references[x["topic"]]) for x in official if x["lang"] == lang]
        for label, (stem, irregular_forms) in SETTINGS.items():
            ours = [[s.f for s in rouge(*c, stem=stem, tokens="perl").values()] for c in cases]
            gaps = 100 * (ours - perl_scores(cases, stem, irregular_forms))
            rows.append([lang, label, *(f"{g.mean():+z.3f} ({abs(g).max():.3f})" for g in gaps.T)])
    print("Ours minus the script's, F x 100: the mean, and the largest for one summary\n")
    print(table(["Language", "Script", *map(str.upper, MEASURES)], rows))


if __name__ == "__main__":
    typer.run(main)
