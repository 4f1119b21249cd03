"""Cards go one at a time from the button's left, twice round; the next five are the board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from games.engine.cards import Card
from games.engine.holdem import betting
from games.engine.holdem.hand import Hand, Player
from games.engine.step import Step
from games.engine.turn_order import clockwise


@dataclass(frozen=True, kw_only=True)
class Forced:
    """What goes in before the cards, besides the two blinds."""

    #: By seat.
    antes: Sequence[int] = ()
    #: Antes for the table all go to the main pot, and a short stack pays its blind first.
    #: Otherwise the ante comes first, and wins only as much from each player as was paid of it.
    for_table: bool = False
    #: For the seats after the big blind, in order. The last to straddle acts last.
    straddles: Sequence[int] = ()
    #: Live blinds that are owed, by seat. They leave the order of play as it is.
    posts: Mapping[int, int] = field(default_factory=dict)


BLINDS_ONLY = Forced()


def deal_hand(
    stacks: list[int],
    button: int,
    blinds: tuple[int, int],
    step: Step,
    forced: Forced = BLINDS_ONLY,
) -> Hand:
    """Deal in every seat that has chips, take the forced bets and open the betting."""
    deck = step.shuffle()
    players = [Player(starting_stack=stack, stack=stack) for stack in stacks]
    seats = [seat for seat in clockwise(button, len(stacks)) if stacks[seat]]
    count = len(seats)
    small_blind_seat, big_blind_seat = (button, seats[0]) if count == 2 else seats[:2]
    hand = Hand(
        players=players,
        button=button,
        big_blind_seat=big_blind_seat,
        small_blind=blinds[0],
        big_blind=blinds[1],
        board=[],
        undealt=deck[2 * count : 2 * count + 5],
        to_match=blinds[1],
        full_raise=blinds[1],
    )
    _take_antes(hand, forced, {small_blind_seat: blinds[0], big_blind_seat: blinds[1]}, step)
    betting.post(hand, small_blind_seat, "small_blind", hand.small_blind, step)
    betting.post(hand, big_blind_seat, "big_blind", hand.big_blind, step)
    last_to_act = big_blind_seat
    for seat, straddle in zip(seats[2:], forced.straddles, strict=False):
        if _top_up(hand, seat, "straddle", straddle, step):
            last_to_act = seat
        # One that falls short is like any short all-in: it leaves the least raise as it was.
        if players[seat].bet == straddle:
            hand.full_raise = max(hand.full_raise, straddle)
    for seat in seats:
        _top_up(hand, seat, "post", forced.posts.get(seat, 0), step)
    for position, seat in enumerate(seats):
        players[seat].hole = [deck[position], deck[count + position]]
        step.whisper(seat, "hole", seat=seat, cards=players[seat].hole)
    betting.pass_turn(hand, last_to_act, step)
    return hand


def _take_antes(hand: Hand, forced: Forced, blinds: Mapping[int, int], step: Step) -> None:
    for seat, ante in enumerate(forced.antes):
        player = hand.players[seat]
        if forced.for_table:
            player.table_ante = min(ante, max(0, player.stack - blinds.get(seat, 0)))
        else:
            player.in_pot = min(ante, player.stack)
        player.stack -= player.committed
    amounts = [player.committed for player in hand.players]
    if any(amounts):
        step.announce("antes", amounts=amounts, for_table=forced.for_table)


def _top_up(hand: Hand, seat: int, deed: str, amount: int, step: Step) -> bool:
    """Post it, unless the seat has as much out already or has nothing left."""
    player = hand.players[seat]
    if due := player.stack > 0 and amount > player.bet:
        betting.post(hand, seat, deed, amount, step)
    return due


def next_street(hand: Hand) -> list[Card]:
    return hand.undealt[: 1 if hand.board else 3]


def deal_street(hand: Hand, step: Step) -> None:
    cards = next_street(hand)
    hand.board += cards
    del hand.undealt[: len(cards)]
    step.announce("board", street=("flop", "turn", "river")[len(hand.board) - 3], cards=cards)
    for seat in hand.live_seats():
        hand.players[seat].last = None
    betting.pass_turn(hand, hand.button, step)
