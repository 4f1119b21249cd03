"""What a card is worth to a player who counts, for many positions at once.

Cards are their numbers, with NO_CARD for an empty place in a hand. Ranks run from 0 to 12.
"""

from dataclasses import dataclass
from math import comb

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import DECK, RANKS
from games.engine.pishti import scoring, state

NO_CARD, NO_RANK = 52, 13
JACK = RANKS.index(state.JACK)
POINTS = np.array([*(scoring.points([card]) for card in DECK), 0])
PISHTI = np.array([*(scoring.pishti_points(rank) for rank in RANKS), 0])

#: What a card is worth towards the points for most cards.
CARD = 0.2
#: By the turns that it can still wait, what a jack is worth in the hand.
_JACK_KEPT = np.array([0, 1.9, 2.5, 2.9])

#: By cards unseen, cards held and cards wanted: the chance that a hand has one of those.
HOLDS = np.array(
    [
        [
            [
                1 - comb(max(0, unseen - wanted), held) / max(1, comb(unseen, held))
                for wanted in range(9)
            ]
            for held in range(5)
        ]
        for unseen in range(53)
    ]
)


@dataclass
class Piles:
    """The table, with a row for each position."""

    top: Array
    size: Array
    points: Array
    #: By rank, how many cards have not been played.
    unplayed: Array


def worth(piles: Piles, hands: Array, next_holds: int, last_card: bool = False) -> Array:
    """By position and place in the hand. `next_holds` is the size of the next player's hand."""
    ranks, rows = hands // 4, np.arange(len(hands))[:, None]
    top, size = piles.top[:, None], piles.size[:, None]
    jack, held = ranks == JACK, int((hands[0] != NO_CARD).sum())
    prize = piles.points[:, None] + POINTS[hands] + CARD * (size + 1)
    matches = ranks == top
    taking = prize + PISHTI[ranks] * (matches & (size == 1) & (not last_card))

    alike = (ranks[:, :, None] == ranks[:, None, :]).sum(axis=2)
    out = np.maximum(0, piles.unplayed[rows, ranks] - alike)
    jacks_out = np.maximum(0, piles.unplayed[:, [JACK]] - jack.sum(axis=1, keepdims=True))
    holds = HOLDS[int(piles.unplayed[0].sum()) - held, next_holds]
    answered, matched = holds[np.where(jack, out, out + jacks_out)], holds[out]
    # One of a pair may come back: the other can take it if the next player lets it lie.
    leaving = 0.1 * (alike > 1) - answered * prize - (size == 0) * matched * PISHTI[ranks]

    values = np.where((size > 0) & (matches | jack), taking, leaving) - jack * _JACK_KEPT[held - 1]
    return np.where(hands == NO_CARD, -np.inf, values)


def play(piles: Piles, cards: Array, last_card: bool = False) -> tuple[Array, Array]:
    """Put a card on each pile. Return the points, and the number of cards, that it takes."""
    ranks = cards // 4
    matches = ranks == piles.top
    takes = (piles.size > 0) & (matches | (ranks == JACK))
    pishti = PISHTI[ranks] * (matches & (piles.size == 1) & (not last_card))
    points, size = piles.points + POINTS[cards], piles.size + 1
    piles.top = np.where(takes, NO_RANK, ranks)
    piles.points, piles.size = points * ~takes, size * ~takes
    piles.unplayed[np.arange(len(cards)), ranks] -= 1
    return (points + pishti) * takes, size * takes


def piles_of(pile: list[int], face_down: int, shown: list[int], count: int = 1) -> Piles:
    """`shown` is every card known to be out of play or on the pile."""
    hidden = np.setdiff1d(np.arange(52), shown)
    points = POINTS[pile].sum() + face_down * POINTS[hidden].mean()
    return Piles(
        top=np.full(count, pile[-1] // 4 if pile else NO_RANK),
        size=np.full(count, len(pile) + face_down),
        points=np.full(count, points),
        unplayed=np.tile(np.bincount(hidden // 4, minlength=NO_RANK + 1), (count, 1)),
    )
