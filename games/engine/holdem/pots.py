"""Main and side pots, and who wins them."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from games.engine.holdem.hand import Award, Hand
from games.engine.poker.names import hand_phrase
from games.engine.poker.ranking import Strength, strength
from games.engine.step import Step
from wording import english


class Pot(NamedTuple):
    amount: int
    #: From the button's left.
    claimants: list[int]


def pots(hand: Hand) -> list[Pot]:
    """The gathered chips: the main pot, then a side pot above each all-in still in the hand."""
    live = hand.live_seats()
    found, floor, dead = [], 0, sum(player.table_ante for player in hand.players)
    for level in sorted({hand.players[seat].in_pot for seat in live}):
        amount = dead + sum(max(0, min(player.in_pot, level) - floor) for player in hand.players)
        if amount:
            found.append(Pot(amount, [seat for seat in live if hand.players[seat].in_pot >= level]))
        floor, dead = level, 0
    return found


def award(hand: Hand, step: Step, mucked: Collection[int] = ()) -> None:
    """End the hand. Only hand histories muck: `mucked` lists who gave up their claim, in order."""
    live = hand.live_seats()
    showing = [seat for seat in live if seat not in mucked] if len(live) > 1 else []
    strengths = {seat: strength(hand.board + hand.players[seat].hole) for seat in showing}
    hand.awards = []
    for index, pot in enumerate(pots(hand)):
        rivals = {seat: strengths[seat] for seat in pot.claimants if seat in strengths}
        if rivals:
            result = _share(pot.amount, rivals)
        else:
            last = [seat for seat in mucked if seat in pot.claimants] or pot.claimants
            result = Award(pot.amount, last[-1:], [pot.amount], None)
        for seat, share in zip(result.winners, result.shares, strict=True):
            hand.players[seat].stack += share
        hand.awards.append(result)
        step.announce("award", pot=index, award=result)
    for player in hand.players:
        player.in_pot = player.table_ante = 0


def refund(hand: Hand) -> None:
    """Give everyone back what they put in, as if the hand had not been dealt."""
    for player in hand.players:
        player.stack += player.committed
        player.bet = player.in_pot = player.table_ante = 0


def _share(amount: int, rivals: Mapping[int, Strength]) -> Award:
    best = max(rivals.values())
    winners = [seat for seat, own in rivals.items() if own == best]
    each, odd_chips = divmod(amount, len(winners))
    shares = [each + (position < odd_chips) for position in range(len(winners))]
    runner_up = max((own for own in rivals.values() if own != best), default=None)
    name = hand_phrase(best, runner_up)
    return Award(amount, winners, shares, english(name), name)
