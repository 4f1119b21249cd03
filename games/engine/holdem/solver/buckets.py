"""Groups the holdings that play alike on a board, so that a solver has few to think about."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import Card
from games.engine.holdem.bots import boards, charts, holdings
from games.engine.holdem.solver import blueprint
from games.engine.holdem.solver.blueprint import Flop
from games.engine.holdem.solver.shape import Stage

_BUCKETS, _RIVER_BUCKETS = 40, 64
#: For the betting to come, a finished hand's buckets. Showdowns are reckoned so many times finer.
_LAST_BUCKETS, _FINER = 9, 4
#: A turn's 48 rivers, or a flop's run-outs with each card in two. Every third is bet on.
_RUN_OUTS, _BET_ON = 49, slice(1, None, 3)
#: So that a holding which is in neither range still has a bucket that suits it.
_STRAYS = 0.03


class Grouping(NamedTuple):
    #: By holding.
    buckets: Array
    stages: list[Stage]


def group(board: tuple[Card, ...], ranges: Array, flops: Sequence[Flop] = ()) -> Grouping:
    """`ranges` has the player who is first after the flop, and then the other."""
    if not board:
        return _starters(ranges, flops)
    possible = holdings.without(board)
    ranges = ranges * possible
    ranges = ranges / ranges.sum(axis=1, keepdims=True) + 1e-4 * possible / possible.sum()
    pooled = ranges.mean(axis=0) + _STRAYS * possible / possible.sum()
    scores = boards.run_outs(board)[:_RUN_OUTS]
    places = _places(scores, pooled)
    if len(board) == 5:
        return _finished(places[0], ranges)
    return _unfinished(places, scores > 0, ranges, pooled)


def _starters(ranges: Array, flops: Sequence[Flop]) -> Grouping:
    alike = np.bincount(holdings.STARTER)
    weights = [np.bincount(holdings.STARTER, each) / each.sum() for each in ranges]
    meetings = (holdings.starter_deals() / np.outer(alike, alike)).astype(np.float32)
    surpluses = blueprint.surpluses(flops, ranges.mean(axis=1) / ranges.max(axis=1))
    outcomes = [np.ones_like(meetings), 2 * charts.equities() - 1, *surpluses]
    stage = Stage([each[None] for each in weights], meetings * np.array(outcomes))
    return Grouping(holdings.STARTER, [stage])


def _places(scores: Array, weights: Array) -> Array:
    """By run-out, the share of this range that each holding beats. A tie is half."""
    levels = int(scores.max()) + 1
    slots = scores + levels * np.arange(len(scores))[:, None]
    mass = np.bincount(slots.ravel(), np.tile(weights, len(scores)), levels * len(scores))
    mass = mass.reshape(-1, levels).astype(np.float32)
    mass[:, 0] = 0
    below = mass.cumsum(axis=1)
    return np.asarray((below - mass / 2).take(slots) / below[:, -1:])


def _graded(places: Array, count: int) -> Array:
    """In order of strength, and finer towards the top, which big pots turn on."""
    return np.asarray(count * (1 - np.sqrt(1.0001 - places)), np.int32)


def _finished(places: Array, ranges: Array) -> Grouping:
    _, buckets = np.unique(_graded(places, _RIVER_BUCKETS), return_inverse=True)
    held = np.eye(buckets.max() + 1, dtype=np.float32)[buckets] * ranges[:, :, None]
    weights = held.sum(axis=1)
    # Two holdings that share a card never meet. Those that share both are counted twice here.
    first, second = holdings.HOLDS.astype(np.float32) @ held
    clashes = first.T @ second - np.diag(np.bincount(buckets, ranges.prod(axis=0)))
    meetings = 1 - clashes / (np.outer(*weights) + 1e-30)
    stage = Stage(list(weights[:, None]), meetings * _showdowns(len(meetings)))
    return Grouping(buckets, [stage])


def _unfinished(places: Array, dealt: Array, ranges: Array, pooled: Array) -> Grouping:
    """By what they may become. A second stage has each run-out, with its finished hands."""
    times = np.maximum(1, dealt.sum(axis=0))
    fourth = np.square(np.square(places))
    # The powers tell a hand that is sometimes the best from one that is always middling.
    traits = np.stack([places, fourth, np.square(np.square(fourth))]).sum(axis=1) / times
    buckets = _clusters(traits.T.astype(np.float32), pooled.astype(np.float32))
    grades = _LAST_BUCKETS * _FINER
    shape = buckets.max() + 1, len(places), grades
    slots = _graded(places, grades) + grades * (np.arange(shape[1])[:, None] + shape[1] * buckets)
    # By player, bucket, run-out and grade.
    ways = np.array(
        [
            np.bincount(slots.ravel(), (dealt * (own / times)).ravel(), prod(shape))
            for own in ranges
        ],
        np.float32,
    ).reshape(2, *shape)
    coarse = ways[:, :, _BET_ON].reshape(2, shape[0], -1, _LAST_BUCKETS, _FINER).sum(axis=-1)
    all_in, (later, lead) = _last_stage(ways)[1], _last_stage(coarse)
    # The third outcome puts right what the fewer run-outs and grades make of a showdown.
    outcomes = np.stack([np.ones_like(all_in), all_in, all_in - lead])
    return Grouping(buckets, [Stage(list(ways.sum(axis=(2, 3))[:, None]), outcomes), later])


def _last_stage(ways: Array) -> tuple[Stage, Array]:
    """And for each two buckets of the stage before, how much more often the first wins."""
    _, count, run_outs, grades = ways.shape
    first, second = (
        each / (each.sum(axis=1, keepdims=True) + 1e-30) for each in ways.reshape(2, count, -1)
    )
    # Both arrivals count the run-out's chance, which must be counted once.
    outcomes = _showdowns(grades) * run_outs
    lead = (first.reshape(-1, grades) @ outcomes[1]).reshape(count, -1) @ second.T
    return Stage([first, second], outcomes), lead


def _clusters(traits: Array, weights: Array) -> Array:
    """A few rounds of k-means, from centres spread through the range."""
    order = np.argsort(traits.sum(axis=1))
    marks = 1 - np.linspace(1, 0, _BUCKETS, endpoint=False) ** 1.3 + 1e-3
    centres = traits[order[np.searchsorted(weights[order].cumsum(), marks * weights.sum() * 0.998)]]
    for _ in range(4):
        nearest = (np.square(centres).sum(axis=1) - 2 * traits @ centres.T).argmin(axis=1)
        members = (nearest == np.unique(nearest[weights > 0])[:, None]) * weights
        centres = members @ traits / members.sum(axis=1, keepdims=True)
    return np.asarray((np.square(centres).sum(axis=1) - 2 * traits @ centres.T).argmin(axis=1))


def _showdowns(count: int) -> Array:
    """For buckets in order of strength: they always meet, and the higher wins."""
    order = np.arange(count, dtype=np.float32)
    return np.stack([np.ones((count, count), np.float32), np.sign(order[:, None] - order)])
