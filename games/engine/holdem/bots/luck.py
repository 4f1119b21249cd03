"""What the board gave each player after an all-in, beyond their share by the odds."""

from typing import Any

import numpy as np

from games.engine.holdem import chances
from games.engine.holdem.following import board_of, follow


def all_in_luck(seen: list[dict[str, Any]]) -> list[float]:
    """`seen` is one finished hand."""
    ((betting, _),) = follow(seen)
    luck = np.zeros(len(betting.stacks))
    shows = [at for at, event in enumerate(seen) if event["kind"] == "show"]
    board = board_of(seen[: shows[0]] if shows else [])
    if shows and len(board) < 5:
        holes = {seen[at]["seat"]: seen[at]["cards"] for at in shows}
        scores = chances.showdowns(list(holes.values()), board)
        staked, floor = np.array(betting.staked), 0
        luck[list(holes)] -= betting.dead * chances.shares(scores)
        for level in sorted(set(staked[list(holes)])):
            pot = (staked.clip(floor, level) - floor).sum()
            luck[list(holes)] -= pot * chances.shares(scores * (staked[list(holes)] >= level))
            floor = level
        for award in (event["award"] for event in seen if event["kind"] == "award"):
            luck[award["winners"]] += award["shares"]
    return [float(each) for each in luck]
