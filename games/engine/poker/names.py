"""Poker hands in words: as phrases for any reader, and as names, which are English."""

from functools import cache
from itertools import product

from games.engine.poker.ranking import Category, Strength
from wording import N_, Phrase, _, capital, define, english, phrase

#: From the two up, each with its plural.
_RANKS = (
    # Translators: The rank of a card, as are "three" to "ten".
    (N_("two"), N_("twos")),
    (N_("three"), N_("threes")),
    (N_("four"), N_("fours")),
    (N_("five"), N_("fives")),
    (N_("six"), N_("sixes")),
    (N_("seven"), N_("sevens")),
    (N_("eight"), N_("eights")),
    (N_("nine"), N_("nines")),
    (N_("ten"), N_("tens")),
    (N_("jack"), N_("jacks")),
    (N_("queen"), N_("queens")),
    (N_("king"), N_("kings")),
    (N_("ace"), N_("aces")),
)

_NAMES = {
    # Translators: In a hand's name, {rank} is such as "king", and {ranks} and {others} "kings".
    Category.HIGH_CARD: N_("{rank} high"),
    Category.ONE_PAIR: N_("Pair of {ranks}"),
    Category.TWO_PAIR: N_("Two pair, {ranks} and {others}"),
    Category.THREE_OF_A_KIND: N_("Three {ranks}"),
    Category.STRAIGHT: N_("{rank}-high straight"),
    Category.FLUSH: N_("{rank}-high flush"),
    Category.FULL_HOUSE: N_("Full house, {ranks} over {others}"),
    Category.FOUR_OF_A_KIND: N_("Four {ranks}"),
    Category.STRAIGHT_FLUSH: N_("{rank}-high straight flush"),
    Category.ROYAL_FLUSH: N_("Royal flush"),
    Category.FIVE_OF_A_KIND: N_("Five {ranks}"),
}

_VALUES = range(2, 2 + len(_RANKS))
#: How many ranks a name mentions, where that is not one.
_RANKS_NAMED = {Category.TWO_PAIR: 2, Category.FULL_HOUSE: 2, Category.ROYAL_FLUSH: 0}


def _hand(category: int, ranks: list[int]) -> str:
    name = _NAMES[Category(category)]
    if not ranks:
        return _(name)
    (one, several), others = _RANKS[ranks[0] - 2], _RANKS[ranks[-1] - 2][1]
    return capital(_(name, rank=_(one), ranks=_(several), others=_(others)))


def _kicker(hand: str, rank: int) -> str:
    return _("{hand}, {rank} kicker", hand=hand, rank=_(_RANKS[rank - 2][0]))


define("poker", {"hand": _hand, "kicker": _kicker})


def hand_name(strength: Strength) -> str:
    """For instance "Two pair, kings and fives"."""
    return named(strength)[0]


def named(strength: Strength) -> tuple[str, Phrase]:
    """A hand's name and its phrase, for a view. The phrase is shared: do not change it."""
    return _named(strength[:3])


@cache
def _named(strength: Strength) -> tuple[str, Phrase]:
    said = hand_phrase(strength)
    return english(said), said


def name_against(strength: Strength, rival: Strength | None) -> str:
    """The hand's name, with the card that decides when a rival hand has the same name."""
    return english(hand_phrase(strength, rival))


def hand_phrase(strength: Strength, rival: Strength | None = None) -> Phrase:
    """What `name_against` says, in numbers."""
    category, *ranks = strength
    mentioned = ranks[: _RANKS_NAMED.get(Category(category), 1)]
    hand = phrase("poker.hand", category=int(category), ranks=mentioned)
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
    return {english(each): each for each in hands + kickers}
