import msgspec

from games.engine.cards import Card
from games.engine.knock.endings import Tie, tie
from games.engine.knock.state import LAST_ORBIT, Ending, State, wild_for
from games.engine.poker.names import named
from games.engine.poker.ranking import reading_order, strength
from wording import Phrase


class View(msgspec.Struct):
    seat: int | None
    hand_no: int
    hand: list[Card]
    hand_name: str | None
    #: Nulls while it is face down.
    board: list[Card | None]
    board_name: str | None
    #: On this seat's open turn, the hand that each swap would make: by card given, then taken.
    swap_names: list[list[str]]
    lives: list[int]
    centre: int
    wild: str | None
    next_wild: str | None
    button: int
    orbit: int
    last_orbit: bool
    knocker: int | None
    last: list[str | None]
    ending: Ending | None
    tie: Tie | None = None
    hand_name_phrase: Phrase | None = None
    board_name_phrase: Phrase | None = None
    swap_names_phrase: list[list[Phrase]] = []


def view(state: State, seat: int | None) -> View:
    hand = state.hand
    own = [] if seat is None else reading_order(hand.cards[seat], hand.wild)

    def name(cards: list[Card]) -> tuple[str, Phrase]:
        return named(strength(cards, hand.wild))

    hand_name, hand_phrase = name(own) if own else (None, None)
    board_name, board_phrase = name(hand.board) if hand.board_open else (None, None)
    may_swap = hand.board_open and seat == hand.actor
    swaps = [[name(swapped(own, give, take)) for take in hand.board] for give in own if may_swap]
    return View(
        seat=seat,
        hand_no=state.hand_no,
        hand=own,
        hand_name=hand_name,
        hand_name_phrase=hand_phrase,
        board=[card if hand.board_open else None for card in hand.board],
        board_name=board_name,
        board_name_phrase=board_phrase,
        swap_names=[[text for text, _ in row] for row in swaps],
        swap_names_phrase=[[said for _, said in row] for row in swaps],
        lives=list(state.lives),
        centre=state.centre,
        wild=hand.wild,
        next_wild=wild_for(state.centre),
        button=hand.button,
        orbit=hand.orbit,
        last_orbit=hand.orbit == LAST_ORBIT,
        knocker=hand.knocker,
        last=list(hand.last),
        ending=hand.ending,
        tie=tie(hand.ending, hand.wild) if hand.ending else None,
    )


def swapped(cards: list[Card], give: Card, take: Card) -> list[Card]:
    return [take if card == give else card for card in cards]
