"""The public data behind each component's bundled tables and weights."""

from typing import NamedTuple

from ..pipeline.loading import EXTRACTOR, REDUCER, SUMMARIZER


class Source(NamedTuple):
    """An entry of `sources` in a pipeline's meta.json."""

    name: str
    author: str
    license: str


_WORDNET = Source("WordNet 3.0", "Princeton University", "WordNet 3.0 License")
_LOOKUPS = Source("spaCy lookups data", "Explosion", "MIT")
_VECTORS = Source("Vectors of en_core_web_lg", "Explosion", "CC0")
_TABLES = {
    "en": [
        _VECTORS,
        Source("SemCor 3.0", "Princeton University; Rada Mihalcea", "SemCor 3.0 License"),
        _WORDNET,
        _LOOKUPS,
    ],
    "fr": [
        Source("Vectors of fr_core_news_md", "Explosion", "CC0"),
        Source("WOLF, in Open Multilingual Wordnet 1.4", "Benoît Sagot, Inria", "CeCILL-C"),
        _WORDNET,
        _LOOKUPS,
    ],
}
_ROLES = [
    Source("Universal Propositions 1.0", "IBM Research", "CDLA-Sharing-1.0"),
    Source("PropBank frame files", "The PropBank project", "CC BY-SA 4.0"),
    _VECTORS,
]
_SUMMARIES = [
    Source("BillSum", "Kornilova and Eidelman 2019", "US government works"),
    Source("GUM", "Zeldes 2017; Liu and Zeldes 2023", "CC BY or CC BY-SA, by document"),
    Source("Opinosis", "Ganesan et al. 2010", "Apache-2.0"),
    Source("OrangeSum", "Kamal Eddine et al. 2020", "CC BY-SA 4.0"),
    Source("QMSum", "Zhong et al. 2021", "MIT"),
    Source("ScisummNet", "Yasunaga et al. 2019", "CC BY 4.0"),
    Source("SciTLDR", "Cachola et al. 2020", "Apache-2.0"),
    Source("WikiText-2", "Merity et al. 2016", "CC BY-SA"),
]


def bundled_sources(factory: str, lang: str) -> list[Source]:
    known = {REDUCER: _TABLES.get(lang, []), EXTRACTOR: _ROLES, SUMMARIZER: _SUMMARIES}
    return known.get(factory, [])
