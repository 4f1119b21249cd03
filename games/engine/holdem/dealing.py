"""Cards go one at a time from the button's left, twice round; the next five are the board."""

from games.engine.cards import Card
from games.engine.holdem import betting
from games.engine.holdem.hand import Hand, Player
from games.engine.step import Step
from games.engine.turn_order import clockwise


def deal_hand(stacks: list[int], button: int, blinds: tuple[int, int], step: Step) -> Hand:
    """Deal in every seat that has chips, post the blinds and open the betting."""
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
    betting.post(hand, small_blind_seat, "small_blind", hand.small_blind, step)
    betting.post(hand, big_blind_seat, "big_blind", hand.big_blind, step)
    for position, seat in enumerate(seats):
        players[seat].hole = [deck[position], deck[count + position]]
        step.whisper(seat, "hole", seat=seat, cards=players[seat].hole)
    betting.pass_turn(hand, big_blind_seat, step)
    return hand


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
