"""A whole match: deals until a side leads at or above the target."""

from typing import Any

from games.engine.cards import height
from games.engine.game import Action, Game, Rules, Stage
from games.engine.options import Option, Options, Value
from games.engine.pishti import claims, dealing, playing, scoring
from games.engine.pishti.bots.minds import MINDS
from games.engine.pishti.daily import DAILY
from games.engine.pishti.feats import FEATS, showpieces
from games.engine.pishti.figures import SCOREBOOK
from games.engine.pishti.puzzles import PUZZLES
from games.engine.pishti.state import JACK, Record, State, side_of
from games.engine.pishti.view import View, view
from games.engine.places import Places, put_out, still_in
from games.engine.step import Step
from wording import N_

_TARGETS: dict[Value, str] = {
    0: N_("One deal"),
    51: "51",
    101: "101",
    121: "121",
    151: "151",
    201: "201",
}
_ALONE = Option(
    "alone",
    N_("Four play"),
    {False: N_("As partners"), True: N_("Alone")},
    False,
    house_rule=True,
    needs={"seats": 4},
)
_BLUFFING = Option(
    "bluffing",
    N_("Bluffing"),
    {False: N_("No"), True: N_("Yes")},
    False,
    hint=N_("A pishti may be laid face down"),
    house_rule=True,
)


class Pishti(Game[State, View]):
    key = "pishti"
    name = N_("Pishti")
    tagline = N_("Match the top card to take the pile. For two to four.")
    emblem = ("2c", "Td", "Js")
    dealing_order = N_(
        "The first four cards are the pile, bottom first. Then each round is dealt one card at a "
        "time from the player after the dealer, four times round. If the pile is four jacks, a "
        "second deck is shuffled and sealed."
    )
    seat_counts = (2, 3, 4)
    default_seats = 2
    special_seat_counts = (3,)
    options = (Option("target", N_("Play to"), _TARGETS, 101),)
    house_rules = (_ALONE, _BLUFFING)
    ranked_options = {"seats": 2, "target": 51}
    daily = DAILY
    puzzles = PUZZLES
    feats = FEATS
    showpieces = staticmethod(showpieces)
    scorebook = SCOREBOOK
    minds = MINDS
    hand_word = N_("deal")
    score_unit = N_("points")
    hand_unit = "points a deal"
    state_type = State
    state_format = 2

    def rules(self, options: Options) -> Rules:
        return {rule.name: True for rule in self.house_rules if options.get(rule.name)}

    def may_deal_again(self, state: State) -> bool:
        return state.target > 0

    def sides(self, seats: int) -> list[int] | None:
        return [side_of(seat) for seat in range(seats)] if seats == 4 else None

    def sides_at(self, seats: int, options: Options) -> list[int] | None:
        return None if options.get("alone") else self.sides(seats)

    def start(self, seats: int, options: Options, step: Step) -> State:
        return self._begin(seats, seats - 1, options, step)

    def _begin(self, seats: int, dealer: int, options: Options, step: Step) -> State:
        sides = 2 if self.sides_at(seats, options) else seats
        deal = dealing.new_deal(seats, dealer, 1, step, sides)
        records = [Record() for _ in range(seats)] if options.get("bluffing") else []
        return State(int(options["target"]), 1, deal, [0] * sides, [None] * seats, records)

    def stage(self, state: State) -> Stage:
        if not still_in(state.places):
            return Stage.OVER
        if state.deal.tally:
            return Stage.BREAK
        return Stage.DEALING if state.deal.actor is None else Stage.TURN

    def actor(self, state: State) -> int | None:
        return state.deal.actor

    def legal(self, state: State) -> list[Action]:
        deal = state.deal
        assert deal.actor is not None
        if deal.claim:
            return [{"kind": "believe"}, {"kind": "challenge"}]
        kinds = ("play", "claim") if _may_claim(state) else ("play",)
        return [{"kind": kind, "card": card} for kind in kinds for card in deal.hands[deal.actor]]

    def timeout_action(self, state: State) -> Action:
        def reluctance(action: Action) -> tuple[bool, bool, tuple[int, int]]:
            card = action["card"]
            return not playing.matches(card, state.deal.pile), card[0] == JACK, height(card)

        legal = self.legal(state)
        # The first of equals is a card played face up.
        return legal[0] if state.deal.claim else min(legal, key=reluctance)

    def act(self, state: State, action: Action, step: Step) -> None:
        deal, seat = state.deal, state.deal.actor
        assert seat is not None
        match action["kind"]:
            case "claim":
                claims.claim(deal, seat, action["card"], step)
            case "believe":
                claims.believe(deal, state.records, step)
            case "challenge":
                claims.challenge(deal, state.records, step)
            case _:
                if _may_claim(state) and not playing.matches(action["card"], deal.pile):
                    state.records[seat].passes += 1
                playing.play(deal, seat, action["card"], step)

    def proceed(self, state: State, step: Step) -> None:
        if state.deal.tally is None:
            _count_up(state, step)
            return
        seats = len(state.places)
        state.deal_no += 1
        dealer = (state.deal.dealer + 1) % seats
        state.deal = dealing.new_deal(seats, dealer, state.deal_no, step, len(state.totals))

    def forfeit(self, state: State, seat: int, step: Step) -> None:
        put_out(state.places, {seat: 0})
        step.announce("leave", seat=seat)
        if len(_sides_in(state)) == 1:
            _place_by_points(state)

    def call_off(self, state: State, step: Step) -> None:
        _place_by_points(state)

    def places(self, state: State) -> Places:
        return state.places

    def scores(self, state: State) -> list[int]:
        return [state.totals[state.deal.side_of(seat)] for seat in range(len(state.places))]

    def starting_scores(self, seats: int, options: Options) -> list[int]:
        return [0] * seats

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def lone_hand(self, seats: int, number: int, stack: int, step: Step) -> State:
        return self._begin(seats, number % seats, self.stored_rules | {"target": 0}, step)

    def hand_gains(self, state: State) -> list[float]:
        rivals = len(state.totals) - 1
        return [own - (sum(state.totals) - own) / rivals for own in self.scores(state)]

    def upgrade(self, stored: dict[str, Any], old_format: int) -> dict[str, Any]:
        # Format 1 had two sides and no claims, which are the defaults.
        return stored


def _may_claim(state: State) -> bool:
    return bool(state.records) and claims.is_open(state.deal)


def _sides_in(state: State) -> set[int]:
    return set(map(state.deal.side_of, still_in(state.places)))


def _count_up(state: State, step: Step) -> None:
    deal = state.deal
    # Some hand held a jack, so the first pile at least was taken.
    assert deal.last_taker is not None
    if deal.pile:
        step.announce("leftovers", seat=deal.last_taker, taken=len(deal.pile))
        playing.take_pile(deal, deal.last_taker, step)
    claims.turn_up(deal, state.records, step)
    deal.tally = [scoring.tally(deal, side) for side in range(len(state.totals))]
    for side, tally in enumerate(deal.tally):
        state.totals[side] += tally.total
        seats = range(side, len(state.places), len(state.totals))
        step.announce("tally", seats=list(seats), points=tally.total, total=state.totals[side])
    step.linger = 10.0

    # Whoever has left cannot win, though a bot plays their cards out.
    *_, second, first = sorted(state.totals[side] for side in _sides_in(state))
    if state.target == 0 or (first >= state.target and first > second):
        _place_by_points(state)


def _place_by_points(state: State) -> None:
    state.deal.actor = None
    points = {seat: state.totals[state.deal.side_of(seat)] for seat in still_in(state.places)}
    put_out(state.places, points)
