"""A recorded hand's forced bets, which the format allows in more shapes than a live table has."""

from collections.abc import Sequence

from games.engine.holdem import betting
from games.engine.holdem.dealing import Forced, deal_hand
from games.engine.holdem.hand import Hand
from games.engine.holdem.phh.amounts import Amount, Scale
from games.engine.holdem.phh.reading import Record
from games.engine.step import Step


def posting_order(players: int) -> Sequence[int]:
    """Whose ante or blind each place in a list is. Heads-up, the button's comes first."""
    return (1, 0) if players == 2 else range(players)


def named_amounts(record: Record) -> list[Amount]:
    """All but those in its actions."""
    known = filter(None, [*record.stacks, record.min_bet])
    return [*known, *record.antes, *record.blinds, *record.straddles]


def open_hand(record: Record, stacks: list[int], scale: Scale, step: Step) -> Hand:
    """Deal it, with the last player on the button."""
    order = posting_order(len(stacks))
    paid = dict(zip(order, map(scale.chips, record.antes), strict=False))
    antes = [paid.get(seat, 0) for seat in range(len(stacks))]
    bets = dict(zip(order, map(scale.chips, [*record.blinds, *record.straddles]), strict=False))
    # In the format a short stack pays even the table's ante before its blind.
    small, big, *straddles = (
        max(0, min(bet, stacks[seat] - antes[seat])) for seat, bet in bets.items()
    )
    posts = {seat: -bet for seat, bet in bets.items() if bet < 0}
    forced = Forced(antes=antes, for_table=record.antes_for_table, straddles=straddles, posts=posts)
    hand = deal_hand(stacks, len(stacks) - 1, (small, big), step, forced)
    if hand.actor is not None:
        full_blind = scale.chips(max(record.blinds))
        hand.to_match = max(hand.to_match, full_blind)
        # Rooms differ on the least raise after a straddle, and the format asks only for `min_bet`.
        hand.big_blind = hand.full_raise = scale.chips(record.min_bet or 0) or full_blind
        # The largest blind acts last wherever it is: with no small blind, it is p1's.
        betting.pass_turn(hand, max(reversed(bets), key=bets.__getitem__), step)
    return hand
