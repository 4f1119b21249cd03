"""How good a bot's cards are."""

import random
from collections.abc import Sequence

from games.engine.cards import DECK, RANK_VALUE, Card
from games.engine.poker.ranking import strength

_HONOURS = {14: 10.0, 13: 8.0, 12: 7.0, 11: 6.0}
_GAP_COST = (0, 1, 2, 4, 5)


def chen_score(hole: Sequence[Card]) -> float:
    """Bill Chen's points for two hole cards: aces have 20, seven-two offsuit -1.5."""
    low, high = sorted(RANK_VALUE[card[0]] for card in hole)
    score = _HONOURS.get(high, high / 2)
    if low == high:
        return max(5, 2 * score)
    gap = high - low - 1
    score -= _GAP_COST[min(gap, 4)]
    if hole[0][1] == hole[1][1]:
        score += 2
    if gap <= 1 and high < RANK_VALUE["Q"]:
        score += 1
    return score


def equity(
    hole: list[Card], board: list[Card], rivals: int, rng: random.Random, *, pick_of: int = 1
) -> float:
    """Estimate a hand's share of the pot at a showdown.

    The first rival holds the best of `pick_of` random hands, since a player who bets tends to
    have something; the others hold random ones.
    """
    unseen = [card for card in DECK if card not in hole and card not in board]
    to_come, samples, won = 5 - len(board), 160, 0.0

    def promise(cards: list[Card]) -> tuple[float, ...]:
        return strength(cards + board) if board else (chen_score(cards),)

    for _ in range(samples):
        drawn = rng.sample(unseen, to_come + 2 * (rivals + pick_of - 1))
        full_board = board + drawn[:to_come]
        holes = [drawn[at : at + 2] for at in range(to_come, len(drawn), 2)]
        holes[:pick_of] = [max(holes[:pick_of], key=promise)]
        own = strength(hole + full_board)
        others = [strength(cards + full_board) for cards in holes]
        if own >= max(others):
            won += 1 / (1 + others.count(own))
    return won / samples
