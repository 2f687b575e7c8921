"""Which passage of a source lies behind each statement of a summary (Lloret and Gardent 2016)."""

from . import embeddings, lexical, wordnet
from .comparison import Comparison
from .registry import similarities

__all__ = ["Comparison", "embeddings", "lexical", "similarities", "wordnet"]
