"""Poker hands in words."""

from games.engine.poker.ranking import Category, Strength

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


def hand_name(strength: Strength) -> str:
    """For instance "Two pair, kings and fives"."""
    category, *ranks = strength
    words = [_RANKS[rank - 2] for rank in ranks]
    plurals = [word + ("es" if word == "six" else "s") for word in words]
    return _NAMES[Category(category)].format(*words[:1], *plurals).capitalize()


def name_against(strength: Strength, rival: Strength | None) -> str:
    """The hand's name, with the card that decides when a rival hand has the same name."""
    name = hand_name(strength)
    if rival is None or rival == strength or hand_name(rival) != name:
        return name
    kicker = next(own for own, other in zip(strength, rival, strict=True) if own != other)
    return f"{name}, {_RANKS[kicker - 2]} kicker"
