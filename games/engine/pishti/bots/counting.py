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
    # The positions run along the last axis, where NumPy is several times as quick.
    cards, size = np.ascontiguousarray(hands.T), piles.size
    ranks, rows = cards // 4, np.arange(len(hands))
    jack, held = ranks == JACK, int((hands[0] != NO_CARD).sum())
    prize = piles.points + POINTS[cards] + CARD * (size + 1)
    matches = ranks == piles.top
    taking = prize + PISHTI[ranks] * (matches & (size == 1) & (not last_card))

    alike = (ranks[:, None] == ranks).sum(axis=0)
    out = np.maximum(0, piles.unplayed[rows, ranks] - alike)
    jacks_out = np.maximum(0, piles.unplayed[:, JACK] - jack.sum(axis=0))
    unseen = np.einsum("pr->p", piles.unplayed) - held
    matched, answered = HOLDS[unseen, next_holds, [out, np.where(jack, out, out + jacks_out)]]
    # One of a pair may come back: the other can take it if the next player lets it lie.
    leaving = 0.1 * (alike > 1) - answered * prize - (size == 0) * matched * PISHTI[ranks]

    values = np.where((size > 0) & (matches | jack), taking, leaving) - jack * _JACK_KEPT[held - 1]
    return np.where(cards == NO_CARD, -np.inf, values).T


def casual_worth(piles: Piles, hands: Array) -> Array:
    """As `worth`, for a player who takes whatever they can and otherwise keeps their jacks."""
    ranks = hands // 4
    jacks = np.where(piles.size > 0, 10, -10)[:, None] * (ranks == JACK)
    return np.where(hands == NO_CARD, -np.inf, 20 * (ranks == piles.top[:, None]) + jacks)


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
    return piles_from([position(pile, face_down, shown)], count)


def position(pile: list[int], face_down: int, shown: list[int]) -> list[float]:
    unplayed = [4] * NO_RANK + [0]
    for card in shown:
        unplayed[card // 4] -= 1
    points = float(POINTS[pile].sum())
    if face_down:
        points += face_down * (POINTS.sum() - POINTS[shown].sum()) / (len(DECK) - len(shown))
    return [pile[-1] // 4 if pile else NO_RANK, len(pile) + face_down, points, *unplayed]


def piles_from(positions: list[list[float]], copies: int = 1) -> Piles:
    rows = np.tile(positions, (copies, 1))
    whole = rows.astype(int)
    return Piles(top=whole[:, 0], size=whole[:, 1], points=rows[:, 2], unplayed=whole[:, 3:])
