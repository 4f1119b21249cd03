"""Coming, going and buying in."""

from typing import Any

import msgspec

from games.engine import storage
from games.engine.floor import EMPTY_SEATS, Chips, Floor, Stance, Structure
from games.engine.game import Rules
from games.engine.holdem import positions, standings
from games.engine.holdem.blinds import blinds_at
from games.engine.holdem.forced_bets import ante_at
from games.engine.holdem.hand import Player
from games.engine.holdem.house_rules import Terms, terms_for
from games.engine.holdem.state import Entrant, State
from games.engine.options import Options
from games.engine.refusal import Refusal
from games.engine.step import Step
from wording import _

#: Every one of them is in the state, and in a ledger.
MOST_ENTRANTS = 100
#: A tournament's director says how many each player brings.
_ANY_CHIPS = Chips(0, 2**62, 0)


class HoldemFloor(Floor[State]):
    has_tournaments = True

    def is_ring(self, options: Options) -> bool:
        return options.get("format") == "ring"

    def is_usual(self, options: Options) -> bool:
        return msgspec.structs.replace(terms_for(options), level_seconds=0) == Terms()

    def fills_seats(self, options: Options) -> bool:
        usual = "free" if self.is_ring(options) else "computer"
        return options.get(EMPTY_SEATS.name, usual) == "computer"

    def has_straddle(self, options: Options) -> bool:
        return self.is_ring(options) and bool(options.get("straddle"))

    def entrant(self, state: State, seat: int) -> int | None:
        return state.holders[seat]

    def free_seats(self, state: State) -> list[int]:
        places = state.places if state.entry_open or state.terms.directed else []
        return [seat for seat, place in enumerate(places) if place is not None]

    def buy_in(self, state: State, entrant: int | None) -> Chips | None:
        terms = state.terms
        if terms.directed:
            return _ANY_CHIPS
        if not state.entry_open:
            return None
        if entrant is None:
            return _from_nothing(terms) if len(state.entrants) < MOST_ENTRANTS else None
        if not terms.ring:
            return None
        took = state.entrants[entrant].took
        least = max(terms.least_buy_in, took)
        return Chips(least, max(terms.most_buy_in, took), least if took else terms.stack)

    def top_up(self, state: State, seat: int) -> Chips | None:
        if self.broke(state, seat):
            return _from_nothing(state.terms)
        if not (state.terms.ring and state.entry_open) or state.places[seat] is not None:
            return None
        room = state.terms.most_buy_in - state.hand.players[seat].stack
        return Chips(1, room, room) if room > 0 else None

    def broke(self, state: State, seat: int) -> bool:
        player = state.hand.players[seat]
        all_in = player.live and state.hand.awards is None
        return state.entry_open and state.places[seat] is None and not (player.stack or all_in)

    def stance(self, state: State, seat: int) -> Stance | None:
        return state.holder(seat).stance if state.places[seat] is None else None

    def may_show(self, state: State, seat: int) -> bool:
        hand, player = state.hand, state.hand.players[seat]
        face_up = player.revealed or (hand.shown and player.live)
        return hand.awards is not None and bool(player.hole) and not face_up

    def can_deal(self, state: State) -> bool:
        return len(positions.ready_seats(state)) > 1

    def is_last_hand(self, state: State) -> bool:
        return state.last_hand

    def level(self, state: State) -> tuple[int, int] | None:
        seconds = state.terms.level_seconds
        return (state.level, seconds) if seconds else None

    def carry_out(
        self, state: State, seat: int | None, request: dict[str, Any], step: Step
    ) -> None:
        at_break = state.hand.awards is not None
        match seat, request:
            case None, {"kind": "end"} if state.terms.ring and not state.last_hand:
                _end(state, step)
            case None, {"kind": "level", "level": level} if at_break and level > state.level:
                state.timed_level = level
            case int(seat), {"kind": "decline"} if self.broke(state, seat) and not state.terms.ring:
                standings.knock_out(state, [seat], step)
                if at_break and not request.get("latecomer"):
                    standings.crown_survivor(state)
            case int(seat), {"kind": "show"} if self.may_show(state, seat):
                player = state.hand.players[seat]
                player.revealed = True
                step.announce("reveal", seat=seat, cards=player.hole)
                step.linger = 3.0
            case int(seat), _ if at_break:
                self._between_hands(state, seat, request, step)
            case _:
                raise _not_now()

    def _between_hands(self, state: State, seat: int, request: dict[str, Any], step: Step) -> None:
        seated = state.places[seat] is None
        match request["kind"]:
            case "enter" if seat in self.free_seats(state):
                chips = _within(self.buy_in(state, request["entrant"]), request["chips"])
                _enter(state, seat, request["entrant"], chips, step)
            case "buy":
                allowed = self.top_up(state, seat)
                if allowed and state.terms.ring:
                    # It may be a top-up that was asked for before the stack was lost.
                    allowed = msgspec.structs.replace(allowed, min=1)
                _buy(state, seat, _within(allowed, request["chips"]), step)
            case "stance" if seated:
                _take_stance(state, seat, msgspec.convert(request, Stance), step)
            case "move_out" if seated and state.terms.directed:
                _move_out(state, seat, step)
            case _:
                raise _not_now()

    def directed(self, rules: Rules) -> Rules:
        return rules | {"terms": rules["terms"] | {"directed": True}}

    def structure(self, rules: Rules) -> Structure:
        terms, hands = msgspec.convert(rules["terms"], Terms), rules["hands_per_level"]
        return Structure(terms.stack, terms.level_seconds, hands, terms.entry_levels)

    def stakes(self, rules: Rules, level: int) -> dict[str, Any]:
        blinds = blinds_at(level, rules["small_blinds"])
        ante = ante_at(msgspec.convert(rules["terms"], Terms), blinds[0], players=3)
        return {"blinds": blinds, "ante": ante}

    def level_number(self, state: State) -> int:
        return state.level

    def next_to_move(self, state: State) -> int | None:
        return positions.line_up(storage.copy(state)).big_blind if self.can_deal(state) else None

    def seats_to_fill(self, state: State) -> list[int]:
        free = self.free_seats(state)
        return [seat for seat in positions.by_next_big_blind(state) if seat in free]


def _not_now() -> Refusal:
    return Refusal("illegal", _("That cannot be done now."))


def _from_nothing(terms: Terms) -> Chips:
    return Chips(terms.least_buy_in or terms.stack, terms.most_buy_in or terms.stack, terms.stack)


def _within(allowed: Chips | None, chips: int) -> int:
    if allowed is None or not allowed.min <= chips <= allowed.max:
        raise Refusal("illegal", _("That many chips cannot be bought now."))
    return chips


def _end(state: State, step: Step) -> None:
    state.last_hand, state.entry_open = True, False
    step.announce("last_hand")
    if state.hand.awards is not None:
        standings.place_the_rest(state)


def _enter(state: State, seat: int, number: int | None, chips: int, step: Step) -> None:
    """With no number, as the next entrant."""
    if number is None:
        number = len(state.entrants)
        state.entrants.append(Entrant(seat, bought=0, new=True))
    elif not state.entrants[number].stood_up:
        raise Refusal("illegal", _("That player has a seat already."))
    entrant = state.entrants[number]
    # Or a change of seat would be a way round the big blind.
    entrant.owes_blind |= state.terms.ring and entrant.seat != seat
    # The chips that they come back with were bought the first time.
    entrant.bought += chips - entrant.took
    state.out_of_play -= entrant.took
    entrant.seat, entrant.took, entrant.stood_up, entrant.arriving = seat, 0, False, True
    entrant.stance = Stance()
    state.holders = [None if each == number else each for each in state.holders]
    state.holders[seat], state.hand.players[seat] = number, Player(starting_stack=0, stack=chips)
    standings.update_places(state)
    step.announce("enter", seat=seat, chips=chips)


def _move_out(state: State, seat: int, step: Step) -> None:
    standings.stand_up(state, [seat])
    standings.clear_leavers(state)
    step.announce("move_out", seat=seat)


def _buy(state: State, seat: int, chips: int, step: Step) -> None:
    entrant = state.holder(seat)
    entrant.bought, entrant.exit = entrant.bought + chips, None
    state.hand.players[seat].stack += chips
    standings.update_places(state)
    step.announce("buy", seat=seat, chips=chips)


def _take_stance(state: State, seat: int, stance: Stance, step: Step) -> None:
    entrant = state.holder(seat)
    if stance.out != entrant.stance.out:
        step.announce("sit_out", seat=seat, out=stance.out)
    entrant.stance = stance
