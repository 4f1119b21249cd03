from collections.abc import Iterable

import msgspec

from games.engine.cards import Card
from games.engine.holdem.betting import to_call
from games.engine.holdem.blinds import blinds_at, hands_until_rise
from games.engine.holdem.chances import chances
from games.engine.holdem.forced_bets import ante_at
from games.engine.holdem.pots import pots
from games.engine.holdem.state import Award, Entrant, Hand, State
from games.engine.poker.names import named
from games.engine.poker.ranking import best_five, strength
from wording import Phrase


class SeatView(msgspec.Struct):
    #: Empty without a live hand, and nulls until it is shown.
    cards: list[Card | None]
    bet: int
    all_in: bool
    last: str | None
    hand_name: str | None
    #: The cards that count, at a showdown.
    best_five: list[Card]
    #: Its share of the wins, while all-in hands are face up.
    chance: float | None = None
    owes_blind: bool = False
    #: Why it has chips but no cards: "sitting_out", or it waits for the "button" or "big_blind".
    waiting: str | None = None
    hand_name_phrase: Phrase | None = None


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
    #: None if they never rise.
    next_blinds: tuple[int, int] | None
    #: None unless they rise by this table's hands.
    hands_until_rise: int | None
    #: The main pot and side pots, without this round's bets.
    pots: list[int]
    to_call: int
    awards: list[Award] | None
    level: int = 1
    ante: int = 0
    ante_kind: str = "none"
    next_ante: int = 0
    entry_levels: int = 0
    entry_open: bool = False
    ring: bool = False
    hand_name_phrase: Phrase | None = None


def view(state: State, seat: int | None) -> View:
    return views(state, [seat])[seat]


def views(state: State, seats: Iterable[int | None]) -> dict[int | None, View]:
    public = _public(state)
    return {seat: public if seat is None else _own(public, state.hand, seat) for seat in seats}


def _own(public: View, hand: Hand, seat: int) -> View:
    player = hand.players[seat]
    name, said = named(strength(hand.board + player.hole)) if player.hole else (None, None)
    return msgspec.structs.replace(
        public,
        seat=seat,
        hand=list(player.hole),
        hand_name=name,
        hand_name_phrase=said,
        to_call=to_call(hand, seat) if player.live else 0,
    )


def _public(state: State) -> View:
    hand = state.hand
    terms, per_level = state.terms, state.hands_per_level
    rising = per_level or terms.level_seconds
    next_blinds = blinds_at(state.level + 1, state.small_blinds) if rising else None
    own_count = per_level and not terms.directed
    dealt_in = sum(bool(player.hole) for player in hand.players)
    odds = _chances(hand)
    return View(
        seat=None,
        hand_no=state.hand_no,
        hand=[],
        hand_name=None,
        board=list(hand.board),
        stacks=[player.stack for player in hand.players],
        seats=[_seat_view(state, each, odds.get(each)) for each in range(len(hand.players))],
        button=hand.button,
        blinds=(hand.small_blind, hand.big_blind),
        next_blinds=next_blinds,
        hands_until_rise=hands_until_rise(state.hand_no, per_level) if own_count else None,
        pots=[pot.amount for pot in pots(hand)],
        to_call=0,
        awards=hand.awards,
        level=state.level,
        ante=ante_at(terms, hand.small_blind, dealt_in),
        ante_kind=terms.ante,
        next_ante=ante_at(terms, next_blinds[0], dealt_in) if next_blinds else 0,
        entry_levels=terms.entry_levels,
        entry_open=state.entry_open,
        ring=terms.ring,
    )


def _chances(hand: Hand) -> dict[int, float]:
    if not hand.shown or hand.awards is not None:
        return {}
    live = hand.live_seats()
    shares = chances([hand.players[seat].hole for seat in live], hand.board)
    return dict(zip(live, shares, strict=True))


def _seat_view(state: State, seat: int, chance: float | None) -> SeatView:
    hand, player = state.hand, state.hand.players[seat]
    showdown = hand.shown and player.live
    shown, seven = showdown or player.revealed, hand.board + player.hole
    entrant = state.holder(seat) if state.places[seat] is None else None
    name, said = named(strength(seven)) if shown else (None, None)
    return SeatView(
        cards=[card if shown else None for card in player.hole] if player.live or shown else [],
        bet=player.bet,
        all_in=player.live and player.stack == 0 and hand.awards is None,
        last=player.last,
        hand_name=name,
        hand_name_phrase=said,
        best_five=best_five(seven) if showdown and hand.awards else [],
        chance=chance,
        owes_blind=bool(entrant and entrant.owes_blind),
        waiting=_waiting(entrant) if entrant and player.stack and not player.hole else None,
    )


def _waiting(entrant: Entrant) -> str:
    if entrant.stance.out:
        return "sitting_out"
    return "big_blind" if entrant.owes_blind and entrant.stance.wait else "button"
