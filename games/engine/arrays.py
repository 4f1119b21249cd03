"""What the bots share of NumPy."""

import random
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def generator(rng: random.Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def cards_but(known: Iterable[int]) -> Array:
    """The numbers of the rest of the deck, in order."""
    return np.array(sorted(set(range(52)).difference(known)), int)


def shuffles(cards: Array, count: int, chance: np.random.Generator) -> Array:
    """A row for each of `count` orders of these cards."""
    rows = cards[None].repeat(count, axis=0)
    return chance.permuted(rows, axis=1, out=rows)


def resample(weights: Array, count: int, chance: np.random.Generator) -> Array:
    """Indices drawn in proportion to their weights, at even strides to keep the noise down."""
    edges = np.cumsum(weights)
    marks = (np.arange(count) + chance.random()) / count * edges[-1]
    return chance.permutation(np.searchsorted(edges, marks))


def first_best(values: Array) -> tuple[Array, Array]:
    """The `max` and `argmax` of each column. NumPy's own `argmax` is slow on short columns."""
    best = values.max(axis=0)
    countdown = np.arange(len(values), 0, -1, dtype=np.uint8)[:, None]
    first = ((values == best).view(np.uint8) * countdown).max(axis=0)
    return best, len(values) - first.astype(int)


def sigmoid(x: Array | float) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(x / 2))
