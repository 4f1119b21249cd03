"""What the bots share of NumPy."""

import random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def generator(rng: random.Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))


def shuffles(cards: Array, count: int, chance: np.random.Generator) -> Array:
    """A row for each of `count` orders of these cards."""
    return chance.permuted(np.tile(cards, (count, 1)), axis=1)


def resample(weights: Array, count: int, chance: np.random.Generator) -> Array:
    """Indices drawn in proportion to their weights, at even strides to keep the noise down."""
    edges = np.cumsum(weights)
    marks = (np.arange(count) + chance.random()) / count * edges[-1]
    return chance.permutation(np.searchsorted(edges, marks))


def sigmoid(x: Array | float) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(x / 2))
