"""The `vocab_reducer` component."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from spacy.attrs import IDX, IS_STOP, LIKE_NUM
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..errors import InputError
from ..vocabulary.explanation import Explanation, explain
from ..vocabulary.grouping import Grouping, Rules
from ..vocabulary.lexicon import Lexicon, load_lexicon
from ..vocabulary.neighbours import (
    Neighbours,
    VectorSearch,
    neighbours_from_bytes,
    neighbours_to_bytes,
)
from ..vocabulary.usage import StringCache, Usage, is_tagged, read_spelling
from ..vocabulary.vectors import WordVectors, load_vectors
from ..vocabulary.words import Groups, normalize
from . import reducer_settings as settings
from .word_extensions import register_word_extensions, store_groups

register_word_extensions()

_VECTORS_FILE = "vectors.npz"


class VocabReducer(Pipe):
    """Give the words of a text that mean the same one canonical word. The text never changes.

    vectors: "auto", "pipeline", "bundled", or the path of vectors or of a neighbour table.
    n: how many nearest words a link may reach. 0 leaves only inflections and spellings.
    guards: False is Algorithm 1 of Pontes et al. (2016), with n=1 unless it is set.
    protect: words that never merge.
    groups: lists of words that always merge.
    """

    def __init__(
        self,
        vocab: Vocab,
        name: str = "vocab_reducer",
        *,
        vectors: str = "auto",
        n: int | None = None,
        guards: bool = True,
        protect: Sequence[str] = (),
        groups: Sequence[Sequence[str]] = (),
    ) -> None:
        settings.check_settings(vectors, n, guards)
        self.vocab = vocab
        self.name = name
        self.vectors = vectors
        self.n = n
        self.guards = guards
        self._protected = frozenset(settings.read_words("protect", protect))
        self._own_groups = settings.read_own_groups(groups, self._protected)
        self._imported: Neighbours | None = None
        self._resolved: tuple[object, Rules] | None = None
        self._spellings = StringCache(self.vocab.strings, read_spelling)
        self._kinship = StringCache(self.vocab.strings, hash)

    def __call__(self, doc: Doc) -> Doc:
        usage, grouping = self._group([doc])
        store_groups(doc, grouping.groups, self._replacements(doc, usage, grouping))
        return doc

    def groups(self, docs: Sequence[Doc]) -> Groups:
        """Canonical word -> the other words that it replaces, over all these Docs together."""
        return self._group(docs)[1].groups

    def count_words(self, docs: Sequence[Doc]) -> dict[str, int]:
        """The vocabulary that `groups` reduces, with counts."""
        return self._usage(docs).counts

    def explain(self, word: str, other: str, doc: Doc | Sequence[Doc] | None = None) -> Explanation:
        """Why two words merge or stay apart: in `doc`, or else in a text of just those two."""
        if doc is None:
            doc = Doc(self.vocab, words=["so", word or " ", *[";", "so"] * 3, other or " "])
        return explain(normalize(word), normalize(other), self._usage(doc), self._rules())

    @property
    def word_vectors(self) -> WordVectors | None:
        """The vectors that the user imported, if any."""
        imported = self._import()
        return imported.vectors if isinstance(imported, VectorSearch) else None

    def set_vectors(self, source: Any) -> None:
        """Import gensim KeyedVectors, or a file. A saved pipeline carries them."""
        if isinstance(source, str | Path):
            self._imported = settings.import_source(str(source))
        else:
            self._imported = VectorSearch(load_vectors(source))

    def initialize(
        self, get_examples: Callable[[], Any] | None = None, *, nlp: Language | None = None
    ) -> None:
        """Read the tables and vectors now, and not at the first Doc."""
        self._rules()

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        imported = self._import()
        return neighbours_to_bytes(imported) if imported else b""

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "VocabReducer":
        self._imported = neighbours_from_bytes(data) if data else None
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        data = self.to_bytes()
        Path(path).mkdir(parents=True, exist_ok=True)
        if data:
            Path(path, _VECTORS_FILE).write_bytes(data)
        else:
            Path(path, _VECTORS_FILE).unlink(missing_ok=True)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "VocabReducer":
        file = Path(path, _VECTORS_FILE)
        return self.from_bytes(file.read_bytes() if file.exists() else b"")

    def __reduce__(self) -> tuple[Any, ...]:
        """The lexicon and the caches stay behind: each process fills its own."""
        caches = ("_resolved", "_spellings", "_kinship")
        return VocabReducer, (self.vocab,), {k: v for k, v in vars(self).items() if k not in caches}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)

    def _group(self, docs: Sequence[Doc]) -> tuple[Usage, Grouping]:
        rules = self._rules()
        usage = self._usage(docs, only_kin=rules.lexicon_decides)
        return usage, rules.group(usage)

    def _usage(self, docs: Doc | Sequence[Doc], only_kin: bool = False) -> Usage:
        docs = [docs] if isinstance(docs, Doc) else list(docs)
        if not all(isinstance(doc, Doc) for doc in docs):
            raise InputError("vocab_reducer works on Docs. Pass nlp(text), not the text.")
        if all(doc.vocab is self.vocab for doc in docs):
            # Tags can move a homograph to another family.
            only_kin = only_kin and not is_tagged(docs)
            return Usage(docs, self._spellings, self._kinship if only_kin else None)
        # Docs from another pipeline, or read back from disk, bring their own strings.
        return Usage(docs, StringCache({t.orth: t.text for d in docs for t in d}, read_spelling))

    def _import(self) -> Neighbours | None:
        if self._imported is None and self.vectors not in settings.NAMED_SOURCES:
            self.set_vectors(self.vectors)
        return self._imported

    def _rules(self) -> Rules:
        """Resolved again when vectors arrive after the component was added."""
        vectors = self.vocab.vectors
        state = (self._import(), vectors, vectors.n_keys, self.vectors, self.n, self.guards)
        if self._resolved is None or self._resolved[0] != state:
            rules = self._resolve()
            self._resolved = state, rules
            self._kinship = StringCache(self.vocab.strings, rules.lexicon.kinship)
        return self._resolved[1]

    def _resolve(self) -> Rules:
        lexicon = load_lexicon(self.vocab.lang or "xx") if self.guards else Lexicon({})
        source = self._imported or settings.named_source(
            self.vectors, self.vocab, lexicon, self.guards
        )
        if source and self.n:
            source.check_depth(self.n)
        return Rules(
            lexicon=lexicon,
            source=source,
            trust_source=self._imported is not None or self.vectors == "pipeline",
            n=self.n,
            guards=self.guards,
            protected=self._protected,
            own_groups=self._own_groups,
            is_closed=self._is_closed,
        )

    def _is_closed(self, word: str) -> bool:
        getters = self.vocab.lex_attr_getters  # type: ignore[attr-defined]
        return any(getters[flag](word) for flag in (IS_STOP, LIKE_NUM))

    def _replacements(self, doc: Doc, usage: Usage, grouping: Grouping) -> dict[int, str]:
        canonical_at = {
            position: canonical
            for canonical, words in grouping.groups.items()
            for word in words
            for position in usage.places[word]
        }
        for word, positions in grouping.names.items():
            for position in positions if word not in self._own_groups else ():
                canonical_at.pop(position, None)
        positions_in_order = sorted(canonical_at)
        offsets = doc.to_array(IDX)[positions_in_order].tolist()
        return dict(zip(offsets, map(canonical_at.__getitem__, positions_in_order), strict=True))
