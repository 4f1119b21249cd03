import msgspec

from games.engine.cards import Card
from games.engine.holdem.betting import to_call
from games.engine.holdem.blinds import blinds_for, hands_until_rise
from games.engine.holdem.pots import pots
from games.engine.holdem.state import Award, Hand, Player, State
from games.engine.poker.names import hand_name
from games.engine.poker.ranking import best_five, strength


class SeatView(msgspec.Struct):
    #: Empty without a live hand, and nulls until it is shown.
    cards: list[Card | None]
    bet: int
    all_in: bool
    last: str | None
    hand_name: str | None
    #: The cards that count, at a showdown.
    best_five: list[Card]


class View(msgspec.Struct):
    seat: int | None
    hand_no: int
    hand: list[Card]
    hand_name: str | None
    board: list[Card]
    stacks: list[int]
    seats: list[SeatView]
    button: int
    blinds: tuple[int, int]
    next_blinds: tuple[int, int]
    hands_until_rise: int
    #: The main pot and side pots, without this round's bets.
    pots: list[int]
    to_call: int
    awards: list[Award] | None


def view(state: State, seat: int | None) -> View:
    hand = state.hand
    hole = [] if seat is None else hand.players[seat].hole
    until_rise = hands_until_rise(state.hand_no, state.hands_per_level)
    return View(
        seat=seat,
        hand_no=state.hand_no,
        hand=list(hole),
        hand_name=hand_name(strength(hand.board + hole)) if hole else None,
        board=list(hand.board),
        stacks=[player.stack for player in hand.players],
        seats=[_seat_view(hand, player) for player in hand.players],
        button=hand.button,
        blinds=(hand.small_blind, hand.big_blind),
        next_blinds=blinds_for(
            state.hand_no + until_rise, state.hands_per_level, state.small_blinds
        ),
        hands_until_rise=until_rise,
        pots=[pot.amount for pot in pots(hand)],
        to_call=to_call(hand, seat) if seat is not None and hand.players[seat].live else 0,
        awards=hand.awards,
    )


def _seat_view(hand: Hand, player: Player) -> SeatView:
    shown = hand.shown and player.live
    seven = hand.board + player.hole
    return SeatView(
        cards=[card if shown else None for card in player.hole] if player.live else [],
        bet=player.bet,
        all_in=player.live and player.stack == 0 and hand.awards is None,
        last=player.last,
        hand_name=hand_name(strength(seven)) if shown else None,
        best_five=best_five(seven) if shown and hand.awards else [],
    )
