"""A card is its rank then its suit: "As", "Td", "2c"."""

import random
from collections.abc import Callable
from typing import TypeAlias

Card: TypeAlias = str
Shuffle: TypeAlias = Callable[[], list[Card]]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

#: A card's place in DECK, which is its rank's place times four plus its suit's.
NUMBER = {card: number for number, card in enumerate(DECK)}

#: Two is 2 and the ace is 14.
RANK_VALUE = {rank: value for value, rank in enumerate(RANKS, start=2)}
ACE = RANK_VALUE["A"]


def height(card: Card) -> tuple[int, int]:
    """Sort key: aces high, then spades, hearts, diamonds, clubs."""
    return RANK_VALUE[card[0]], SUITS.index(card[1])


def shuffled(rng: random.Random) -> list[Card]:
    return rng.sample(DECK, len(DECK))


def secure_shuffle() -> list[Card]:
    return shuffled(random.SystemRandom())
