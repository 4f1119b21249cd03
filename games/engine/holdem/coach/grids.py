"""A range as it is shown: a grid of starting hands, and a sentence that sums it up."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import RANK_VALUE, Card
from games.engine.holdem.bots import holdings
from games.engine.holdem.coach.shares import beyond_crumbs, either
from games.engine.poker.draws import draw
from games.engine.poker.ranking import Category, Strength, strength
from wording import N_, Phrase, _, define, figure, phrase

#: A range as hole cards, each with its share.
Held: TypeAlias = list[tuple[list[Card], float]]

#: Against the likeliest starting hand, where each of a grid's steps after 0 begins.
_STEPS = (0.05, 0.25, 0.5, 0.75)

#: What a rival may hold before the flop, and after it.
_KINDS = {
    "high_pair": N_("a high pair"),
    "low_pair": N_("a lower pair"),
    "high_cards": N_("two high cards"),
    "ace": N_("an ace with a low card"),
    "others": N_("nothing special"),
    "big_hand": N_("three of a kind or better"),
    "two_pair": N_("two pair"),
    "pair": N_("one pair"),
    "draw": N_("four cards to a straight or flush"),
    "nothing": N_("nothing much"),
}
#: How much of a Strength names the hand. The rest is kickers.
_NAMING: dict[int, int] = {
    Category.HIGH_CARD: 1,
    Category.ONE_PAIR: 2,
    Category.TWO_PAIR: 3,
    Category.THREE_OF_A_KIND: 2,
    Category.FOUR_OF_A_KIND: 2,
}


def _holds(kinds: list[str], percents: list[int]) -> str:
    shares = [
        f"{_(_KINDS[kind])} ({figure(share / 100, '.0%')})"
        for kind, share in zip(kinds, percents, strict=True)
    ]
    return _("Most likely {hands}.", hands=either(shares))


define(
    "holdem.range", {"holds": _holds, "anything": N_("Any two cards, for all the betting shows.")}
)


def grid(shares: Array, possible: Array) -> tuple[str, ...]:
    """Each way of holding a starting hand counts alike, or pairs would always look rare."""
    ways, totals = (np.bincount(holdings.STARTER, each, 169) for each in (possible, shares))
    likely = totals / np.maximum(ways, 1)
    steps = np.digitize(likely / likely.max(), _STEPS).astype(str)
    # Backwards, for the aces to come first with suited hands to their right.
    cells = np.where(ways > 0, steps, "-")[::-1].reshape(13, 13)
    return tuple("".join(row) for row in cells)


def reading(held: Held, cells: tuple[str, ...], board: Sequence[Card]) -> Phrase:
    """The three kinds of hand that most of a range is made of."""
    if not board and set("".join(cells)) == {str(len(_STEPS))}:
        return phrase("holdem.range.anything")
    shared = strength(board) if board else None
    shares: defaultdict[str, float] = defaultdict(float)
    for cards, share in held:
        shares[_made(cards, board, shared) if shared else _dealt(cards)] += share
    kinds = beyond_crumbs(shares)[:3]
    # An estimate never claims to be a certainty.
    percents = [min(99, round(100 * shares[kind])) for kind in kinds]
    return phrase("holdem.range.holds", kinds=kinds, percents=percents)


def _dealt(cards: list[Card]) -> str:
    low, high = sorted(RANK_VALUE[card[0]] for card in cards)
    if low == high:
        return "high_pair" if low >= RANK_VALUE["T"] else "low_pair"
    if low >= RANK_VALUE["T"]:
        return "high_cards"
    return "ace" if high == RANK_VALUE["A"] else "others"


def _made(cards: list[Card], board: Sequence[Card], shared: Strength) -> str:
    """What is on the board for everyone counts for nothing."""
    own = strength([*cards, *board])
    naming = _NAMING.get(own[0])
    if own[:naming] == shared[:naming]:
        return "draw" if draw(cards, board) else "nothing"
    if own[0] > Category.TWO_PAIR:
        return "big_hand"
    return "two_pair" if own[0] == Category.TWO_PAIR else "pair"
