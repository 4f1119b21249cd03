"""What a card is worth to a player who counts, for many positions at once.

Cards are their numbers, with NO_CARD for an empty place in a hand. Ranks run from 0 to 12.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import DECK, RANKS
from games.engine.pishti import scoring, state

NO_CARD, NO_RANK = 52, 13
JACK = RANKS.index(state.JACK)
#: In single bytes, which NumPy compares and adds many at a time.
RANK = (np.arange(NO_CARD + 1) // 4).astype(np.int8)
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
    values = np.full(hands.shape, -np.inf)
    for at, hand in enumerate(hands):
        pile, held = Piles(*(part[[at]] for part in vars(piles).values())), hand != NO_CARD
        values[at, held] = weigh(pile, hand[held, None], next_holds, last_card)[:, 0]
    return values


def casual_worth(piles: Piles, hands: Array) -> Array:
    """As `worth`, for a player who takes whatever they can and otherwise keeps their jacks."""
    ranks = hands // 4
    values = _offhand(piles.size[:, None], ranks == JACK, ranks == piles.top[:, None])
    return np.where(hands == NO_CARD, -np.inf, values)


def _offhand(size: Array, jack: Array, matches: Array) -> Array:
    return np.asarray(20 * matches + jack * np.where(size > 0, 10, -10))


def weigh(
    piles: Piles,
    cards: Array,
    next_holds: int,
    last_card: bool = False,
    casual: Array | bool = False,
) -> Array:
    """Either worth, quickly, with a column for each hand: NumPy is several times as quick so.

    The hands have no empty places, and every position has as many cards unplayed. One position
    may stand for all.
    """
    ranks = RANK[cards]
    jack, alike = ranks == JACK, (ranks[:, None] == ranks).sum(axis=0, dtype=np.int8)
    out = piles.unplayed.ravel()[_row_starts(piles) + ranks] - alike
    jacks_out = piles.unplayed[:, JACK] - jack.sum(axis=0, dtype=np.int8)
    # Each card's place in the tables, whose axes `_terms` names.
    of_position = (casual * 3 + np.minimum(piles.size, 2)) * 5 + jacks_out
    of_card = ((out * 2 + (alike > 1)) * 2 + jack) * 2 + (ranks == piles.top)
    at = of_position * 32 + of_card

    unseen = sum(piles.unplayed[0].tolist()) - len(cards)
    shares, extras = _terms(unseen, len(cards), next_holds, last_card)
    prize = POINTS[cards] + (piles.points + CARD * (piles.size + 1))
    return np.asarray(shares[at] * prize + extras[at])


@lru_cache(maxsize=512)
def _terms(unseen: int, held: int, next_holds: int, last_card: bool) -> tuple[Array, Array]:
    """A card is worth a share of the pile that it makes, and something more: both, by case."""
    casual, size, jacks_out, out, pair, jack, matches = np.indices((2, 3, 5, 4, 2, 2, 2))
    takes, pishti = (size > 0) & (matches | jack), np.where(jack, PISHTI[JACK], PISHTI[0])
    matched, answered = HOLDS[unseen, next_holds, [out, np.where(jack, out, out + jacks_out)]]
    taking = pishti * (matches & (size == 1) & (not last_card))
    # One of a pair may come back: the other can take it if the next player lets it lie.
    leaving = 0.1 * pair - (size == 0) * matched * pishti
    counted = np.where(takes, taking, leaving) - jack * _JACK_KEPT[held - 1]
    shares = np.where(casual, 0, np.where(takes, 1, -answered))
    return shares.ravel(), np.where(casual, _offhand(size, jack, matches), counted).ravel()


def play(piles: Piles, cards: Array, last_card: bool = False) -> tuple[Array, Array]:
    """Put a card on each pile. Return the points, and the number of cards, that it takes."""
    ranks = RANK[cards]
    matches = ranks == piles.top
    (takes,) = ((piles.size > 0) & (matches | (ranks == JACK))).nonzero()
    piles.unplayed.ravel()[_row_starts(piles) + ranks] -= 1
    piles.top, piles.points, piles.size = ranks, piles.points + POINTS[cards], piles.size + 1
    points, taken = np.zeros(len(cards)), np.zeros(len(cards), int)
    taken[takes] = size = piles.size[takes]
    pishti = PISHTI[cards[takes] // 4] * (matches[takes] & (size == 2) & (not last_card))
    points[takes] = piles.points[takes] + pishti
    piles.top[takes], piles.points[takes], piles.size[takes] = NO_RANK, 0, 0
    return points, taken


def _row_starts(piles: Piles) -> Array:
    """Of `unplayed` laid flat, as one index is much quicker than two."""
    return np.arange(0, piles.unplayed.size, NO_RANK + 1)


def piles_of(pile: Sequence[int], face_down: int, shown: Sequence[int], count: int = 1) -> Piles:
    """`shown` is every card known to be out of play or on the pile."""
    return piles_from([position(pile, face_down, shown)], count)


def position(pile: Sequence[int], face_down: int, shown: Sequence[int]) -> list[float]:
    unplayed = [4] * NO_RANK + [0]
    for card in shown:
        unplayed[card // 4] -= 1
    points = float(POINTS[list(pile)].sum())
    if face_down:
        hidden = POINTS.sum() - POINTS[list(shown)].sum()
        points += face_down * hidden / (len(DECK) - len(shown))
    return [pile[-1] // 4 if pile else NO_RANK, len(pile) + face_down, points, *unplayed]


def piles_from(positions: list[list[float]], copies: int = 1) -> Piles:
    rows = np.array(positions)
    small, each = rows.astype(np.int8), np.arange(copies * len(rows)) % len(rows)
    return Piles(
        top=small[:, 0].take(each),
        size=rows[:, 1].astype(int).take(each),
        points=rows[:, 2].take(each),
        unplayed=small[:, 3:].take(each, axis=0),
    )
