"""What the coach shows beside its figures: a plain tip, the mix, and the range that it read."""

from collections.abc import Sequence

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import DECK, Card
from games.engine.game import Action, Insight
from games.engine.holdem.bots import holdings
from games.engine.holdem.bots.valuing import Prospect
from games.engine.holdem.coach import grids, mixes, tips
from games.engine.holdem.following import Spot
from wording import N_, define, phrase

define("holdem.caveat", {"crowd": N_("With so many in the pot, the coach is less sure.")})


def insight(
    advised: Prospect,
    spot: Spot,
    mix: list[tuple[Action, float]],
    rival: int,
    weights: Array,
    hole: Sequence[Card],
    board: Sequence[Card],
) -> Insight:
    """`mix` is empty where no solver applies. `weights` is the rival's range, on any scale."""
    possible = holdings.without([*hole, *board]).astype(float)
    weights = weights * possible
    # Whoever has done the unthinkable could hold anything.
    shares = weights / weights.sum() if weights.any() else possible / possible.sum()
    held = [
        ([DECK[card] for card in holdings.HOLDINGS[at]], float(shares[at]))
        for at in np.flatnonzero(shares)
    ]
    grid = grids.grid(shares, possible)
    return Insight(
        tip=tips.tip(advised, spot, held, hole, board),
        mix=mixes.in_words(mix, spot),
        rival=rival,
        range=grid,
        reading=grids.reading(held, grid, board),
        board=tuple(board),
        caveat=phrase("holdem.caveat.crowd") if spot.rivals > 1 and not mix else None,
    )
