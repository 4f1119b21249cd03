"""Poker hands in words."""

from functools import cache
from itertools import product

from games.engine.poker.ranking import Category, Strength
from wording import Phrase, define, phrase, worded

_RANKS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)

#: {0} is the first deciding rank; {1} and {2} are the first and second in the plural.
_NAMES = {
    Category.HIGH_CARD: "{0} high",
    Category.ONE_PAIR: "Pair of {1}",
    Category.TWO_PAIR: "Two pair, {1} and {2}",
    Category.THREE_OF_A_KIND: "Three {1}",
    Category.STRAIGHT: "{0}-high straight",
    Category.FLUSH: "{0}-high flush",
    Category.FULL_HOUSE: "Full house, {1} over {2}",
    Category.FOUR_OF_A_KIND: "Four {1}",
    Category.STRAIGHT_FLUSH: "{0}-high straight flush",
    Category.ROYAL_FLUSH: "Royal flush",
    Category.FIVE_OF_A_KIND: "Five {1}",
}

_VALUES = range(2, 2 + len(_RANKS))
#: How many ranks a name mentions, where that is not one.
_RANKS_NAMED = {Category.TWO_PAIR: 2, Category.FULL_HOUSE: 2, Category.ROYAL_FLUSH: 0}

define(
    "poker",
    {
        "hand": lambda category, ranks: hand_name((category, *ranks)),
        "kicker": lambda hand, rank: f"{hand}, {_RANKS[rank - 2]} kicker",
    },
)


def hand_name(strength: Strength) -> str:
    """For instance "Two pair, kings and fives"."""
    return _name(*strength[:3])


@cache
def _name(category: int, *ranks: int) -> str:
    words = [_RANKS[rank - 2] for rank in ranks]
    plurals = [word + ("es" if word == "six" else "s") for word in words]
    return _NAMES[Category(category)].format(*words[:1], *plurals).capitalize()


def name_against(strength: Strength, rival: Strength | None) -> str:
    """The hand's name, with the card that decides when a rival hand has the same name."""
    return worded(hand_phrase(strength, rival))


def hand_phrase(strength: Strength, rival: Strength | None = None) -> Phrase:
    """What `name_against` says, in numbers."""
    category, *ranks = strength
    named = ranks[: _RANKS_NAMED.get(Category(category), 1)]
    hand = phrase("poker.hand", category=int(category), ranks=named)
    if rival is None or rival == strength or hand_phrase(rival) != hand:
        return hand
    kicker = next(own for own, other in zip(strength, rival, strict=True) if own != other)
    return phrase("poker.kicker", hand=hand, rank=kicker)


def phrase_for_name(name: str | None) -> Phrase | None:
    """For a hand known only by its English, as those in states of format 1 are."""
    return _phrases_by_name().get(name) if name else None


@cache
def _phrases_by_name() -> dict[str, Phrase]:
    hands = [
        hand_phrase((category, *ranks))
        for category in Category
        for ranks in product(_VALUES, repeat=_RANKS_NAMED.get(category, 1))
    ]
    kickers = [phrase("poker.kicker", hand=hand, rank=rank) for hand in hands for rank in _VALUES]
    return {worded(each): each for each in hands + kickers}
