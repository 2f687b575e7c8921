import os
from functools import cache
from pathlib import Path

import pytest
import spacy


def pytest_sessionfinish(session):
    """CI has every model, corpus and extra, so a skip there hides a fault."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("RVSUM_NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@cache
def _load_once(name):
    return spacy.load(name)


@pytest.fixture
def load_model():
    """Load a spaCy pipeline, or skip. Components that the test adds are removed after it."""
    originals = {}

    def load(name):
        if not spacy.util.is_package(name):
            pytest.skip(f"needs: python -m spacy download {name}")
        nlp = _load_once(name)
        originals.setdefault(nlp, set(nlp.component_names))
        return nlp

    yield load
    for nlp, names in originals.items():
        for added in set(nlp.component_names) - names:
            nlp.remove_pipe(added)


@pytest.fixture(scope="session")
def corpora():
    if not os.environ.get("RVSUM_CORPORA"):
        pytest.skip("needs RVSUM_CORPORA, the folder of corpora that docs/evaluation.md describes")
    return Path(os.environ["RVSUM_CORPORA"])


@pytest.fixture(scope="session")
def wordnet():
    from nltk.corpus import wordnet

    try:
        wordnet.ensure_loaded()
    except LookupError:
        pytest.skip("needs: python -m nltk.downloader wordnet wordnet_ic")
    return wordnet
