"""A whole game: the draw for seats, then hands until one player has lives left."""

from typing import Any

import msgspec

from games.engine.cards import height
from games.engine.game import Action, Game, Stage
from games.engine.knock import dealing, endings, turns
from games.engine.knock.bots.minds import MINDS
from games.engine.knock.daily import DAILY
from games.engine.knock.feats import FEATS, showpieces
from games.engine.knock.figures import SCOREBOOK
from games.engine.knock.puzzles import PUZZLES
from games.engine.knock.state import Ending, State, wild_for
from games.engine.knock.view import View, view
from games.engine.options import Option, Options
from games.engine.places import Places, crown_survivor, put_out, still_in
from games.engine.step import Step
from games.engine.turn_order import next_in
from wording import N_


class Knock(Game[State, View]):
    key = "knock"
    name = N_("Knock Poker")
    tagline = N_("Swap, then knock. The worst hand loses a life.")
    emblem = ("Qc", "Qd", "Qs")
    dealing_order = N_(
        "One card at a time to each player still in, from the button’s left, five times round. "
        "The next five are the board. The draw for seats has a deck of its own, sealed first, "
        "of which the players draw the first cards."
    )
    seat_counts = (2, 3, 4, 5, 6, 7, 8, 9)
    default_seats = 4
    options = (Option("lives", N_("Lives"), {n: str(n) for n in range(1, 6)}, default=3),)
    ranked_options = {"seats": 6, "lives": 3}
    daily = DAILY
    puzzles = PUZZLES
    feats = FEATS
    showpieces = staticmethod(showpieces)
    scorebook = SCOREBOOK
    minds = MINDS
    score_unit = N_("lives")
    hand_unit = "lives a hand"
    state_type = State
    state_format = 2

    def start(self, seats: int, options: Options, step: Step) -> State:
        drawn = step.shuffle()[:seats]
        step.seating = sorted(range(seats), key=lambda seat: height(drawn[seat]), reverse=True)
        step.announce("draw", cards=[drawn[seat] for seat in step.seating])
        places: Places = [None] * seats
        hand = dealing.deal_hand(places, 0, 1, None, step)
        step.linger = 3.5
        return State(
            hand_no=1, hand=hand, lives=self.starting_scores(seats, options), places=places
        )

    def stage(self, state: State) -> Stage:
        if not still_in(state.places):
            return Stage.OVER
        return Stage.BREAK if state.hand.ending else Stage.TURN

    def actor(self, state: State) -> int | None:
        return state.hand.actor

    def legal(self, state: State) -> list[Action]:
        assert state.hand.actor is not None
        return turns.legal(state.hand, state.hand.actor)

    def timeout_action(self, state: State) -> Action:
        return {"kind": "stand" if state.hand.board_open else "pass"}

    def act(self, state: State, action: Action, step: Step) -> None:
        hand, seat = state.hand, state.hand.actor
        assert seat is not None
        if action["kind"] == "nuclear":
            hand.last[seat] = "nuclear"
            _end_hand(state, endings.nuclear(hand, seat), step)
        else:
            turns.act(hand, seat, action, step)
            _show_if_due(state, step)

    def proceed(self, state: State, step: Step) -> None:
        state.hand_no += 1
        button = next_in(state.places, state.hand.button)
        wild = wild_for(state.centre)
        state.hand = dealing.deal_hand(state.places, button, state.hand_no, wild, step)

    def forfeit(self, state: State, seat: int, step: Step) -> None:
        hand = state.hand
        state.out_of_play += state.lives[seat]
        state.lives[seat], hand.cards[seat] = 0, []
        put_out(state.places, {seat: 0})
        step.announce("leave", seat=seat)
        if crown_survivor(state.places):
            hand.actor = None
        elif hand.actor == seat:
            turns.pass_turn(hand, seat, step)
            _show_if_due(state, step)

    def call_off(self, state: State, step: Step) -> None:
        state.hand.actor = None
        put_out(state.places, {seat: state.lives[seat] for seat in still_in(state.places)})

    def places(self, state: State) -> Places:
        return state.places

    def only_watches(self, state: State, seat: int) -> bool:
        return state.hand.knocker == seat

    def scores(self, state: State) -> list[int]:
        return list(state.lives)

    def starting_scores(self, seats: int, options: Options) -> list[int]:
        return [int(options["lives"])] * seats

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def lone_hand(self, seats: int, number: int, stack: int, step: Step) -> State:
        places: Places = [None] * seats
        # Each number of lives in the centre that a game passes through comes round in turn.
        centre = number // seats % (3 * seats - 1)
        hand = dealing.deal_hand(places, number % seats, 1, wild_for(centre), step)
        return State(hand_no=1, hand=hand, lives=[3] * seats, places=places, centre=centre)

    def hand_gains(self, state: State) -> list[float]:
        assert state.hand.ending
        losses = state.hand.ending.losses
        return [(sum(losses) - own) / (len(losses) - 1) - own for own in losses]

    def upgrade(self, stored: dict[str, Any], old_format: int) -> dict[str, Any]:
        # Format 1 named the shown hands in English, for which `Shown` finds the phrases.
        return stored


def _show_if_due(state: State, step: Step) -> None:
    if state.hand.actor is None:
        _end_hand(state, endings.showdown(state.hand, state.lives), step)


def _end_hand(state: State, ending: Ending, step: Step) -> None:
    state.hand.actor, state.hand.ending = None, ending
    for shown in ending.hands:
        step.announce("show", **msgspec.structs.asdict(shown))
    if ending.cause == "nuclear":
        step.announce("nuclear", seat=ending.hands[0].seat)
    if tie := endings.tie(ending, state.hand.wild):
        step.announce("tie", **msgspec.structs.asdict(tie))
    for seat, lost in enumerate(ending.losses):
        if lost:
            state.lives[seat] -= lost
            state.centre += lost
            step.announce("lose", seat=seat, lives=lost, knocked=seat == state.hand.knocker)

    beaten = [seat for seat in still_in(state.places) if not state.lives[seat]]
    put_out(state.places, dict.fromkeys(beaten, 0))
    for seat in beaten:
        step.announce("out", seat=seat, place=state.places[seat])
    crown_survivor(state.places)
    step.linger = 7.0 if ending.cause == "nuclear" else 5.5 + 0.5 * len(ending.hands)
