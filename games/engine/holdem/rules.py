"""A whole game: hands strung together until one player has all the chips."""

from collections.abc import Sequence
from typing import Any

from games.engine.game import Action, Game, Rules, Stage
from games.engine.holdem import betting, dealing, pots
from games.engine.holdem.blinds import HANDS_PER_LEVEL, SMALL_BLINDS, blinds_for
from games.engine.holdem.bots.minds import MINDS
from games.engine.holdem.feats import FEATS
from games.engine.holdem.phh import writing
from games.engine.holdem.state import Hand, State
from games.engine.holdem.view import View, view
from games.engine.options import Option, Options
from games.engine.places import Places, crown_survivor, put_out, still_in
from games.engine.step import Step
from games.engine.turn_order import next_in

STARTING_STACK = 1500


class Holdem(Game[State, View]):
    key = "holdem"
    name = "Texas hold’em"
    tagline = "Two cards, no limit. The last player with chips wins."
    emblem = ("Kh", "As")
    dealing_order = (
        "One card at a time to each player with chips, from the button’s left, twice round. "
        "The next five are the flop, the turn and the river."
    )
    seat_counts = tuple(range(2, 11))
    default_seats = 6
    options = (
        Option(
            "blinds",
            "Blinds",
            {"slow": "Slow", "normal": "Normal", "fast": "Fast"},
            default="normal",
            hint="Rise every 10, 6 or 3 hands",
        ),
    )
    ranked_options = {"seats": 6, "blinds": "fast"}
    feats = FEATS
    minds = MINDS
    score_unit = "chips"
    hand_unit = "bb/100"
    state_type = State
    state_format = 2

    def rules(self, options: Options) -> Rules:
        return {
            "starting_stack": STARTING_STACK,
            "small_blinds": list(SMALL_BLINDS),
            "hands_per_level": HANDS_PER_LEVEL[str(options["blinds"])],
        }

    def start(self, seats: int, options: Options, step: Step) -> State:
        rules = self.stored_rules or self.rules(options)
        per_level, smalls = rules["hands_per_level"], tuple(rules["small_blinds"])
        hand = _deal(self.starting_scores(seats, options), 0, 1, per_level, smalls, step)
        return State(per_level, hand_no=1, hand=hand, places=[None] * seats, small_blinds=smalls)

    def stage(self, state: State) -> Stage:
        if state.hand.awards is not None:
            return Stage.BREAK if still_in(state.places) else Stage.OVER
        return Stage.DEALING if state.hand.actor is None else Stage.TURN

    def actor(self, state: State) -> int | None:
        return state.hand.actor

    def legal(self, state: State) -> list[Action]:
        assert state.hand.actor is not None
        return betting.legal(state.hand, state.hand.actor)

    def timeout_action(self, state: State) -> Action:
        check = {"kind": "check"}
        return check if check in self.legal(state) else {"kind": "fold"}

    def act(self, state: State, action: Action, step: Step) -> None:
        assert state.hand.actor is not None
        betting.act(state.hand, state.hand.actor, action, step)
        _after_betting(state, step)

    def proceed(self, state: State, step: Step) -> None:
        if state.hand.awards is None:
            _run_out(state, step)
            return
        state.hand_no += 1
        stacks, button = self.scores(state), _next_button(state)
        state.hand = _deal(
            stacks, button, state.hand_no, state.hands_per_level, state.small_blinds, step
        )
        # The blinds alone can put everyone all in.
        _after_betting(state, step)

    def forfeit(self, state: State, seat: int, step: Step) -> None:
        hand, player = state.hand, state.hand.players[seat]
        put_out(state.places, {seat: 0})
        step.announce("leave", seat=seat)
        if hand.awards is not None:
            _count_out(state, step)
        elif hand.actor is not None and player.can_bet:
            player.folded, player.last = True, "fold"
            # From the seat before the actor, who keeps the turn if there is still cause to act.
            betting.pass_turn(hand, hand.actor - 1, step)
            _after_betting(state, step)
        _clear_leavers(state)

    def call_off(self, state: State, step: Step) -> None:
        while self.stage(state) is Stage.DEALING:
            _run_out(state, step)
        hand = state.hand
        if hand.awards is None:
            for player in hand.players:
                player.stack += player.in_pot + player.bet
                player.in_pot = player.bet = 0
            hand.actor, hand.awards, hand.to_match = None, [], 0
            _clear_leavers(state)
        put_out(state.places, {seat: hand.players[seat].stack for seat in still_in(state.places)})

    def places(self, state: State) -> Places:
        return state.places

    def only_watches(self, state: State, seat: int) -> bool:
        return not state.hand.players[seat].can_bet

    def scores(self, state: State) -> list[int]:
        return [player.stack for player in state.hand.players]

    def starting_scores(self, seats: int, options: Options) -> list[int]:
        return [self.stored_rules.get("starting_stack", STARTING_STACK)] * seats

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def hand_histories(self, seen: list[dict[str, Any]], names: list[str], table: str) -> str:
        return writing.write(seen, names, table)

    def lone_hand(self, seats: int, number: int, stack: int, step: Step) -> State:
        _, big_blind = blinds_for(1, 1)
        hand = _deal([stack * big_blind] * seats, number % seats, 1, 1, SMALL_BLINDS, step)
        return State(hands_per_level=1, hand_no=1, hand=hand, places=[None] * seats)

    def hand_gains(self, state: State) -> list[float]:
        hand = state.hand
        return [100 * (each.stack - each.starting_stack) / hand.big_blind for each in hand.players]

    def upgrade(self, stored: dict[str, Any], old_format: int) -> dict[str, Any]:
        # Format 1 knew one schedule, whatever today's is.
        return stored | {"small_blinds": [10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 1000]}


def _deal(
    stacks: list[int], button: int, hand_no: int, per_level: int, smalls: Sequence[int], step: Step
) -> Hand:
    blinds = blinds_for(hand_no, per_level, smalls)
    risen = hand_no > 1 and blinds != blinds_for(hand_no - 1, per_level, smalls)
    step.announce("hand", hand_no=hand_no, button=button, blinds=blinds, risen=risen, stacks=stacks)
    step.linger = 0.8
    return dealing.deal_hand(stacks, button, blinds, step)


def _next_button(state: State) -> int:
    if len(still_in(state.places)) == 2:
        # Move the big blind on, so that nobody posts it twice running.
        return next_in(state.places, next_in(state.places, state.hand.big_blind_seat))
    return next_in(state.places, state.hand.button)


def _after_betting(state: State, step: Step) -> None:
    """If the round has closed: deal the next street, turn the hands up, or end the hand."""
    hand = state.hand
    if hand.actor is not None:
        return
    if len(hand.live_seats()) == 1:
        _end_hand(state, step)
    elif not hand.undealt:
        _show(hand, step)
        _end_hand(state, step)
    elif hand.betting_over:
        _show(hand, step)
        step.linger = 1.6
    else:
        dealing.deal_street(hand, step)
        step.linger = 0.7


def _run_out(state: State, step: Step) -> None:
    dealing.deal_street(state.hand, step)
    step.linger = 1.4
    if not state.hand.undealt:
        _end_hand(state, step)


def _show(hand: Hand, step: Step) -> None:
    hand.shown = True
    for seat in hand.live_seats():
        step.announce("show", seat=seat, cards=hand.players[seat].hole)


def _end_hand(state: State, step: Step) -> None:
    pots.award(state.hand, step)
    step.linger = 5.0 + len(state.hand.awards or ()) if state.hand.shown else 2.5
    _clear_leavers(state)
    _count_out(state, step)


def _clear_leavers(state: State) -> None:
    """Take the chips of those who have left out of play. The winner's stay, as the score."""
    for player, place in zip(state.hand.players, state.places, strict=True):
        if place not in (None, 1):
            state.out_of_play += player.stack
            player.stack = 0


def _count_out(state: State, step: Step) -> None:
    players = state.hand.players
    busted = [seat for seat in still_in(state.places) if not players[seat].stack]
    put_out(state.places, {seat: players[seat].starting_stack for seat in busted})
    for seat in busted:
        # Whoever loses their chips to an all-in leaver may have nobody left to lose the game to.
        if state.places[seat] != 1:
            step.announce("out", seat=seat, place=state.places[seat])
    crown_survivor(state.places)
