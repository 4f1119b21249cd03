"""What a hand is one card short of."""

from collections.abc import Sequence

from games.engine.cards import RANKS, SUITS, Card
from games.engine.poker.ranking import Category, strength

_RUNS = [frozenset(("A" + RANKS)[low : low + 5]) for low in range(10)]


def draw(hole: Sequence[Card], board: Sequence[Card]) -> Category | None:
    """A flush or a straight that the next card could make, and not for everyone alike."""
    if len(board) not in (3, 4):
        return None
    cards = [*hole, *board]
    made, suits = strength(cards)[0], [card[1] for card in cards]
    if made < Category.FLUSH and any(
        suits.count(suit) == 4 and suit in suits[:2] for suit in SUITS
    ):
        return Category.FLUSH
    if made < Category.STRAIGHT and _wanted(cards) - _wanted(board):
        return Category.STRAIGHT
    return None


def _wanted(cards: Sequence[Card]) -> set[str]:
    """The ranks that would complete a straight."""
    ranks = {card[0] for card in cards}
    return {rank for run in _RUNS if len(lacking := run - ranks) == 1 for rank in lacking}
