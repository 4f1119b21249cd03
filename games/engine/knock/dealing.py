"""One card at a time from the button's left, five times round; the next five are the board."""

from games.engine.cards import Card
from games.engine.knock.state import Hand
from games.engine.places import Places
from games.engine.step import Step
from games.engine.turn_order import clockwise


def deal_hand(places: Places, button: int, hand_no: int, wild: str | None, step: Step) -> Hand:
    deck = step.shuffle()
    seats = [seat for seat in clockwise(button, len(places)) if places[seat] is None]
    dealt = 5 * len(seats)
    cards: list[list[Card]] = [[] for _ in places]
    step.announce("hand", hand_no=hand_no, button=button, wild=wild, seats=sorted(seats))
    for position, seat in enumerate(seats):
        cards[seat] = deck[position : dealt : len(seats)]
        step.whisper(seat, "cards", seat=seat, cards=cards[seat])
    step.linger = 1.2
    return Hand(
        cards=cards,
        board=deck[dealt : dealt + 5],
        wild=wild,
        button=button,
        first=seats[0],
        actor=seats[0],
        last=[None] * len(places),
    )
