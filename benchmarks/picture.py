"""Remake docs/images/summary.png. It needs Chromium and en_core_web_sm.

python benchmarks/picture.py
"""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]

with tempfile.TemporaryDirectory() as scratch:
    page = Path(scratch, "summary.html")
    summarize = "-m spacy_rvsum summarize examples/article.txt --words 70 --model en_core_web_sm"
    subprocess.run([sys.executable, *summarize.split(), "-o", page], cwd=ROOT, check=True)
    browser = (
        "chromium --headless --no-sandbox --disable-background-networking --hide-scrollbars "
        "--window-size=1200,800 --force-device-scale-factor=1.5"
    )
    picture = f"--screenshot={ROOT / 'docs/images/summary.png'}"
    subprocess.run([*browser.split(), picture, page.as_uri()], check=True, capture_output=True)
