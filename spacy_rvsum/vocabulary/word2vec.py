"""Skip-gram word2vec, as Pontes et al. train it."""

from collections.abc import Iterable
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import IO, Any

from ..errors import InputError


def train_word2vec(passages: Iterable[list[str]], *, min_count: int, **settings: int) -> Any:
    """gensim KeyedVectors. The words wait on disk between epochs, so memory stays flat."""
    from gensim.models.word2vec import LineSentence, Word2Vec

    with TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        with path.open("w", encoding="utf-8", errors="replace") as file:
            file.writelines(" ".join(words) + "\n" for words in passages if words)
        model = Word2Vec(sg=1, seed=0, min_count=min_count, **settings)
        model.build_vocab(LineSentence(path))
        if len(model.wv) < 2:
            raise InputError(
                f"Fewer than two words occur {min_count} times. Give more text, or lower "
                "--min-count."
            )
        model.train(LineSentence(path), total_examples=model.corpus_count, epochs=model.epochs)
    return model.wv


def write_word2vec(vectors: Any, file: IO[bytes], name: str) -> None:
    """As text where the name has .txt or .vec, else binary; gzipped where it ends in .gz."""
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        vectors.save_word2vec_format(str(path), binary={".txt", ".vec"}.isdisjoint(path.suffixes))
        with path.open("rb") as written:
            copyfileobj(written, file)
