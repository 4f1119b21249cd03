"""A whole game: hands strung together until one player has all the chips, or the host ends it."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from games.engine.floor import Stance
from games.engine.game import Action, Game, Rules, Stage
from games.engine.holdem import betting, dealing, positions, pots, standings
from games.engine.holdem.blinds import HANDS_PER_LEVEL, SMALL_BLINDS, blinds_at, schedule
from games.engine.holdem.bots.minds import MINDS
from games.engine.holdem.daily import DAILY
from games.engine.holdem.feats import FEATS, showpieces
from games.engine.holdem.figures import SCOREBOOK
from games.engine.holdem.floor import HoldemFloor
from games.engine.holdem.forced_bets import ante_at, forced_bets
from games.engine.holdem.house_rules import (
    BLINDS,
    HOUSE_RULES,
    STARTING_STACK,
    Terms,
    check_terms,
    terms_for,
)
from games.engine.holdem.phh import writing
from games.engine.holdem.presets import PRESETS
from games.engine.holdem.puzzles import PUZZLES
from games.engine.holdem.state import Hand, Player, State
from games.engine.holdem.view import View, view, views
from games.engine.options import Options
from games.engine.places import EMPTY, Places, Standing, still_in
from games.engine.refusal import Refusal
from games.engine.step import Step
from wording import N_, _


class Holdem(Game[State, View]):
    key = "holdem"
    name = N_("Texas hold’em")
    tagline = N_("Two cards, no limit. The last player with chips wins.")
    emblem = ("Kh", "As")
    dealing_order = N_(
        "One card at a time to each player dealt in, from the button’s left, twice round. "
        "The next five are the flop, the turn and the river."
    )
    seat_counts = tuple(range(2, 11))
    default_seats = 6
    options = (BLINDS,)
    house_rules = HOUSE_RULES
    presets = PRESETS
    floor = HoldemFloor()
    ranked_options = {"seats": 6, "blinds": "fast"}
    daily = DAILY
    puzzles = PUZZLES
    feats = FEATS
    showpieces = staticmethod(showpieces)
    scorebook = SCOREBOOK
    minds = MINDS
    score_unit = N_("chips")
    hand_unit = "bb/100"
    state_type = State
    state_format = 3

    def check(self, options: Options) -> None:
        check_terms(terms_for(options))

    def rules(self, options: Options) -> Rules:
        terms = terms_for({"stack": STARTING_STACK, "small_blind": SMALL_BLINDS[0]} | options)
        return {
            "starting_stack": terms.stack,
            "small_blinds": schedule(terms.small_blind, SMALL_BLINDS),
            "hands_per_level": 0 if terms.ring else HANDS_PER_LEVEL.get(str(options["blinds"]), 0),
            "terms": msgspec.to_builtins(terms),
        }

    def start(self, seats: int, options: Options, step: Step) -> State:
        rules = self.stored_rules or self.rules(options)
        stacks = self.starting_scores(seats, options)
        terms = msgspec.convert(rules.get("terms", {}), Terms)
        state = _before_the_deal(stacks, rules["hands_per_level"], rules["small_blinds"], terms)
        if terms.directed:
            # At a break before the first hand, so that everyone enters by a logged move.
            state.hand_no, state.hand.awards = 0, []
        else:
            _deal(state, positions.first_line_up(stacks, 0), step)
        return state

    def stage(self, state: State) -> Stage:
        if state.hand.awards is not None:
            return Stage.OVER if standings.is_over(state) else Stage.BREAK
        return Stage.DEALING if state.hand.actor is None else Stage.TURN

    def may_deal_again(self, state: State) -> bool:
        return not state.last_hand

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
        dealable = self.floor.can_deal(state)
        if state.terms.open_ended and not dealable:
            raise Refusal("illegal", _("It takes two players to deal."))
        state.hand_no += dealable
        too_late = not dealable or state.level > state.terms.entry_levels
        if state.entry_open and too_late and not state.terms.ring:
            standings.close_entry(state, step)
        if dealable:
            _deal(state, positions.line_up(state), step)

    def forfeit(self, state: State, seat: int, step: Step) -> None:
        hand, player = state.hand, state.hand.players[seat]
        standings.let_go(state, seat, step)
        if hand.awards is not None:
            standings.crown_survivor(state)
        elif hand.actor is not None and player.can_bet:
            player.folded, player.last = True, "fold"
            # From the seat before the actor, who keeps the turn if there is still cause to act.
            betting.pass_turn(hand, hand.actor - 1, step)
            _after_betting(state, step)
        standings.clear_leavers(state)

    def call_off(self, state: State, step: Step) -> None:
        # Bets are not handed back in a ring game, or the last to leave could save a lost one.
        while state.terms.ring and (seat := state.hand.actor) is not None:
            self.act(
                state, {"kind": "call" if betting.to_call(state.hand, seat) else "check"}, step
            )
        while self.stage(state) is Stage.DEALING:
            _run_out(state, step)
        hand = state.hand
        if hand.awards is None:
            pots.refund(hand)
            hand.actor, hand.awards, hand.to_match = None, [], 0
            standings.clear_leavers(state)
        standings.place_the_rest(state)

    def places(self, state: State) -> Places:
        return state.places

    def only_watches(self, state: State, seat: int) -> bool:
        return not state.hand.players[seat].can_bet

    def scores(self, state: State) -> list[int]:
        return list(map(state.chips, range(len(state.places))))

    def standings(self, state: State) -> list[Standing]:
        return standings.standings(state)

    def starting_scores(self, seats: int, options: Options) -> list[int]:
        rules = self.stored_rules or self.rules({"blinds": "normal"} | options)
        empty = rules.get("empty", ())
        return [0 if seat in empty else rules["starting_stack"] for seat in range(seats)]

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def views(self, state: State, seats: Iterable[int | None]) -> dict[int | None, View]:
        return views(state, seats)

    def hand_histories(self, seen: list[dict[str, Any]], names: list[str], table: str) -> str:
        return writing.write(seen, names, table)

    def lone_hand(self, seats: int, number: int, stack: int, step: Step) -> State:
        terms = msgspec.convert(self.stored_rules.get("terms", {}), Terms)
        stacks = [stack * 2 * terms.small_blind] * seats
        state = _before_the_deal(stacks, 0, [terms.small_blind], terms)
        for entrant in state.entrants:
            entrant.stance = Stance(straddle=terms.straddle)
        _deal(state, positions.first_line_up(stacks, number % seats), step)
        return state

    def hand_gains(self, state: State) -> list[float]:
        hand = state.hand
        return [100 * (each.stack - each.starting_stack) / hand.big_blind for each in hand.players]

    def upgrade(self, stored: dict[str, Any], old_format: int) -> dict[str, Any]:
        if old_format == 2:
            # Its entrants follow from its places, and its terms are those left out.
            return stored
        # Format 1 knew one schedule, whatever today's is.
        return stored | {"small_blinds": [10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 1000]}


def _before_the_deal(
    stacks: list[int], hands_per_level: int, small_blinds: Sequence[int], terms: Terms
) -> State:
    players = [Player(starting_stack=stack, stack=stack) for stack in stacks]
    no_hand = Hand(players, 0, 0, *blinds_at(1, small_blinds), [], [], to_match=0, full_raise=0)
    return State(
        hands_per_level,
        hand_no=1,
        hand=no_hand,
        places=[None if stack else EMPTY for stack in stacks],
        small_blinds=tuple(small_blinds),
        terms=terms,
        entry_open=terms.ring or terms.entry_levels > 0,
    )


def _deal(state: State, line_up: positions.LineUp, step: Step) -> None:
    if state.terms.cap:
        _even_the_stacks(state)
    chips = [player.stack for player in state.hand.players]
    stacks = [stack * (seat in line_up.dealt_in) for seat, stack in enumerate(chips)]
    blinds = blinds_at(state.level, state.small_blinds)
    ante = ante_at(state.terms, blinds[0], len(line_up.dealt_in))
    step.announce(
        "hand",
        hand_no=state.hand_no,
        button=line_up.button,
        blinds=blinds,
        risen=blinds[0] > state.hand.small_blind and state.hand_no > 1,
        stacks=stacks,
        **({"ante": ante} if ante else {}),
    )
    step.linger = 0.8
    forced = forced_bets(state, line_up, stacks, blinds[0])
    state.hand = dealing.deal_hand(stacks, line_up.button, blinds, step, forced)
    for player, stack in zip(state.hand.players, chips, strict=True):
        if not player.hole:
            player.stack = stack
    # The blinds alone can put everyone all in.
    _after_betting(state, step)


def _even_the_stacks(state: State) -> None:
    for seat in still_in(state.places):
        chips = state.chips(seat)
        stack = state.hand.players[seat].stack = min(chips, state.terms.cap)
        state.holder(seat).reserve = chips - stack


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
    standings.clear_leavers(state)
    standings.count_out(state, step)
