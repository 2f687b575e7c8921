"""Fit the role network by Adam, in NumPy."""

import numpy as np
from spacy.vocab import Vocab

from ..roles.features import FOREIGN, PROPBANK, TEMPLATES, conjoin, hash_all
from ..roles.model import CORE_ROLES, ROLES, Layers, RoleModel, Table, sum_of_sisters
from .role_examples import Examples, count_patterns

# Chosen by cross-validation over the treebank's documents, without the held-out ones.
WIDTH = 96
SECOND_WIDTH = 128
WORDS = 24_000
WORD_WIDTH = 32
MIN_COUNT = 6
EPOCHS = 6
CLAUSES_A_BATCH = 96
LEARNING_RATE = 0.006
DECAY = 0.5
FEATURE_RATE = 0.05
DROPOUT = 0.35
FEATURE_DROPOUT = 0.4
# The credit for a modifier where PropBank's example has no role.
UNMARKED = 0.3


def reduce_vectors(vocab: Vocab) -> Table:
    """The commonest lower-case words' vectors, on their principal components."""
    rows = vocab.vectors.key2row
    words = (vocab.strings[key] for key in sorted(rows, key=rows.__getitem__))
    chosen = list(dict.fromkeys(word.lower() for word in words if word.isalnum()))
    chosen = [word for word in chosen if vocab.has_vector(word)][:WORDS]
    vectors = np.array([vocab.get_vector(word) for word in chosen])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-9)
    vectors -= vectors.mean(axis=0)
    reduced = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -WORD_WIDTH:]
    return Table(Table.shorten(hash_all(chosen)[:-1]), reduced / reduced.std(axis=0) / 1.2)


def fit(examples: Examples, words: Table) -> RoleModel:
    random = np.random.default_rng(0)
    patterns, counts = count_patterns(examples)
    keys = conjoin(examples.columns, TEMPLATES)
    # A feature is frequent only if it is so in one parse of the sentences.
    counted = (examples.counts > 0) | (examples.columns["corpus"] == FOREIGN)
    model = _untrained(keys[:, counted], patterns, words, len(counts), random)
    found, dense = model.features.find(keys), model.dense_inputs(examples.columns, counts)
    allowed = _allowed_roles(examples)
    clauses = np.split(np.arange(len(dense)), np.flatnonzero(np.diff(examples.owners)) + 1)
    optimizer = _Optimizer(model)
    steps = EPOCHS * -(-len(clauses) // CLAUSES_A_BATCH)
    for _ in range(EPOCHS):
        order = random.permutation(len(clauses))
        for start in range(0, len(order), CLAUSES_A_BATCH):
            rows = np.concatenate([clauses[i] for i in order[start : start + CLAUSES_A_BATCH]])
            kept = found[:, rows] * (random.random((len(found), len(rows))) > FEATURE_DROPOUT)
            gradients = _gradients(
                model,
                kept,
                dense[rows],
                examples.owners[rows],
                allowed[rows],
                examples.weights[rows],
                random,
            )
            optimizer.step(kept, *gradients, pace=1 - optimizer.steps / steps)
    model.features.rows *= 1 - FEATURE_DROPOUT
    return model


def _untrained(
    keys: np.ndarray, patterns: Table, words: Table, templates: int, random: np.random.Generator
) -> RoleModel:
    distinct, counts = np.unique(Table.shorten(keys), return_counts=True)
    frequent = distinct[np.argsort(-counts, kind="stable")[: np.sum(counts >= MIN_COUNT)]]

    def weights(inputs: int, outputs: int) -> np.ndarray:
        return random.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)

    layers = Layers(
        inputs=weights(templates * patterns.rows.shape[1] + 2 * WORD_WIDTH, WIDTH),
        own=weights(WIDTH, SECOND_WIDTH),
        sisters=weights(WIDTH, SECOND_WIDTH),
        output=weights(SECOND_WIDTH, len(ROLES)),
    )
    return RoleModel(Table(frequent, np.zeros((len(frequent), WIDTH))), patterns, words, layers)


def _allowed_roles(examples: Examples) -> np.ndarray:
    """PropBank's examples often leave modifiers unmarked, so there "no role" allows them too."""
    allowed = np.eye(len(ROLES), dtype=np.float32)[examples.labels]
    unmarked = (examples.columns["corpus"] == PROPBANK) & (examples.labels == 0)
    unmarked &= examples.columns["slot"] != hash_all(["other"])[0]  # those the parse denies
    allowed[unmarked, len(CORE_ROLES) + 1 :] = UNMARKED
    return allowed


def _gradients(
    model: RoleModel,
    found: np.ndarray,
    dense: np.ndarray,
    owners: np.ndarray,
    allowed: np.ndarray,
    weights: np.ndarray,
    random: np.random.Generator,
) -> tuple[np.ndarray, Layers]:
    """Gradients of -log P(an allowed role), for the first layer's sums and the dense weights."""
    keep = (random.random((len(dense), WIDTH)) > DROPOUT) / np.float32(1 - DROPOUT)
    first, others, second, probabilities = model.forward(found, dense, owners, keep)
    target = (probabilities + 1e-12) * allowed
    d_scores = (probabilities - target / target.sum(axis=1, keepdims=True)) * weights[:, None]
    layers = model.layers
    d_second = d_scores @ layers.output[:-1].T * (second > 0)
    d_first = d_second @ layers.own[:-1].T + sum_of_sisters(
        d_second @ layers.sisters[:-1].T, owners
    )
    d_first *= keep * (first > 0)
    pairs = ((dense, d_first), (first, d_second), (others, d_second), (second, d_scores))
    return d_first, Layers(*(np.vstack([x.T @ d, d.sum(axis=0)]) for x, d in pairs))


class _Optimizer:
    """Adam for the dense weights; AdaGrad, a rate a row, for the few feature rows of a batch."""

    def __init__(self, model: RoleModel) -> None:
        self.model = model
        self.steps = 0
        self.means = [np.zeros_like(weights) for weights in vars(model.layers).values()]
        self.squares = [np.zeros_like(mean) for mean in self.means]
        self.row_squares = np.full(len(model.features.rows), 0.05, dtype=np.float32)

    def step(self, found: np.ndarray, d_first: np.ndarray, gradients: Layers, pace: float) -> None:
        from scipy.sparse import csr_array

        self.steps += 1
        rate = LEARNING_RATE * pace * (1 - 0.99**self.steps) ** 0.5
        layers = vars(self.model.layers).values()
        for weights, gradient, mean, square in zip(
            layers, vars(gradients).values(), self.means, self.squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-6) + DECAY * weights)
        rows, inverse = np.unique(found.T.ravel(), return_inverse=True)
        starts = np.arange(0, found.size + 1, len(found))
        gradient = csr_array((np.ones(found.size, np.float32), inverse, starts)).T @ d_first
        self.row_squares[rows] += (gradient**2).mean(axis=1)
        table = self.model.features.rows
        table[rows] -= gradient * (FEATURE_RATE * pace / np.sqrt(self.row_squares[rows]))[:, None]
        table[0] = 0
