"""What the board gave each player after an all-in, beyond their share by the odds."""

from itertools import combinations
from typing import Any

import numpy as np

from games.engine.arrays import Array, shuffles
from games.engine.holdem.bots import holdings
from games.engine.holdem.following import follow

#: Before the flop there are over a million boards. So many put a share within half a point.
_SAMPLES = 30_000


def all_in_luck(seen: list[dict[str, Any]]) -> list[float]:
    """`seen` is one finished hand."""
    ((betting, _),) = follow(seen)
    luck = np.zeros(len(betting.stacks))
    shows = [at for at, event in enumerate(seen) if event["kind"] == "show"]
    before = seen[: shows[0]] if shows else []
    board = [card for event in before if event["kind"] == "board" for card in event["cards"]]
    if shows and len(board) < 5:
        holes = {seen[at]["seat"]: seen[at]["cards"] for at in shows}
        out = holdings.numbers(card for cards in holes.values() for card in cards)
        boards = _boards(holdings.numbers(board), out)
        scores = holdings.scores(boards, [holdings.holding(cards) for cards in holes.values()])
        staked, floor = np.array(betting.staked), 0
        for level in sorted(set(staked[list(holes)])):
            claims = scores * (staked[list(holes)] >= level)
            wins = claims == claims.max(axis=1, keepdims=True)
            pot = (staked.clip(floor, level) - floor).sum()
            luck[list(holes)] -= pot * (wins / wins.sum(axis=1, keepdims=True)).mean(axis=0)
            floor = level
        for award in (event["award"] for event in seen if event["kind"] == "award"):
            luck[award["winners"]] += award["shares"]
    return [float(each) for each in luck]


def _boards(dealt: list[int], out: list[int]) -> Array:
    rest = np.setdiff1d(np.arange(52), dealt + out)
    if not dealt:
        return shuffles(rest.astype(np.int8), _SAMPLES, np.random.default_rng(out))[:, :5]
    return np.array([[*dealt, *more] for more in combinations(rest, 5 - len(dealt))])
