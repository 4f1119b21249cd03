"""A whole match: deals until a side leads at or above the target."""

from games.engine.cards import height
from games.engine.game import Action, Game, Stage
from games.engine.options import Option, Options
from games.engine.pishti import dealing, playing, scoring
from games.engine.pishti.bots.minds import MINDS
from games.engine.pishti.daily import DAILY
from games.engine.pishti.feats import FEATS
from games.engine.pishti.figures import SCOREBOOK
from games.engine.pishti.puzzles import PUZZLES
from games.engine.pishti.state import JACK, State, side_of
from games.engine.pishti.view import View, view
from games.engine.places import Places, put_out, still_in
from games.engine.step import Step


class Pishti(Game[State, View]):
    key = "pishti"
    name = "Pishti"
    tagline = "Match the top card to take the pile. For two, or two pairs."
    emblem = ("2c", "Td", "Js")
    dealing_order = (
        "The first four cards are the pile, bottom first. Then each round is dealt one card at a "
        "time from the dealer’s left, four times round. If the pile is four jacks, a second deck "
        "is shuffled and sealed."
    )
    seat_counts = (2, 4)
    default_seats = 2
    options = (Option("target", "Play to", {0: "One deal", 51: "51", 101: "101", 151: "151"}, 101),)
    ranked_options = {"seats": 2, "target": 51}
    daily = DAILY
    puzzles = PUZZLES
    feats = FEATS
    scorebook = SCOREBOOK
    minds = MINDS
    hand_word = "deal"
    score_unit = "points"
    hand_unit = "points a deal"
    state_type = State

    def may_deal_again(self, state: State) -> bool:
        return state.target > 0

    def sides(self, seats: int) -> list[int] | None:
        return [side_of(seat) for seat in range(seats)] if seats > 2 else None

    def start(self, seats: int, options: Options, step: Step) -> State:
        deal = dealing.new_deal(seats, seats - 1, 1, step)
        return State(int(options["target"]), 1, deal, totals=[0, 0], places=[None] * seats)

    def stage(self, state: State) -> Stage:
        if not still_in(state.places):
            return Stage.OVER
        if state.deal.tally:
            return Stage.BREAK
        return Stage.DEALING if state.deal.actor is None else Stage.TURN

    def actor(self, state: State) -> int | None:
        return state.deal.actor

    def legal(self, state: State) -> list[Action]:
        assert state.deal.actor is not None
        return [{"kind": "play", "card": card} for card in state.deal.hands[state.deal.actor]]

    def timeout_action(self, state: State) -> Action:
        def reluctance(action: Action) -> tuple[bool, bool, tuple[int, int]]:
            card = action["card"]
            return not playing.matches(card, state.deal.pile), card[0] == JACK, height(card)

        return min(self.legal(state), key=reluctance)

    def act(self, state: State, action: Action, step: Step) -> None:
        assert state.deal.actor is not None
        playing.play(state.deal, state.deal.actor, action["card"], step)

    def proceed(self, state: State, step: Step) -> None:
        if state.deal.tally is None:
            _count_up(state, step)
            return
        seats = len(state.places)
        state.deal_no += 1
        state.deal = dealing.new_deal(seats, (state.deal.dealer + 1) % seats, state.deal_no, step)

    def forfeit(self, state: State, seat: int, step: Step) -> None:
        put_out(state.places, {seat: 0})
        step.announce("leave", seat=seat)
        if len({side_of(other) for other in still_in(state.places)}) == 1:
            _place_by_points(state)

    def call_off(self, state: State, step: Step) -> None:
        _place_by_points(state)

    def places(self, state: State) -> Places:
        return state.places

    def scores(self, state: State) -> list[int]:
        return [state.totals[side_of(seat)] for seat in range(len(state.places))]

    def starting_scores(self, seats: int, options: Options) -> list[int]:
        return [0] * seats

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def lone_hand(self, seats: int, number: int, stack: int, step: Step) -> State:
        deal = dealing.new_deal(seats, number % seats, 1, step)
        return State(0, 1, deal, totals=[0, 0], places=[None] * seats)

    def hand_gains(self, state: State) -> list[float]:
        return [2 * own - sum(state.totals) for own in self.scores(state)]


def _count_up(state: State, step: Step) -> None:
    deal = state.deal
    # Some hand held a jack, so the first pile at least was taken.
    assert deal.last_taker is not None
    if deal.pile:
        step.announce("leftovers", seat=deal.last_taker, taken=len(deal.pile))
        playing.take_pile(deal, deal.last_taker, step)
    deal.tally = [scoring.tally(deal, side) for side in (0, 1)]
    for side, tally in enumerate(deal.tally):
        state.totals[side] += tally.total
        seats = range(side, len(state.places), 2)
        step.announce("tally", seats=list(seats), points=tally.total, total=state.totals[side])
    step.linger = 10.0

    decided = max(state.totals) >= state.target and state.totals[0] != state.totals[1]
    if decided or state.target == 0:
        _place_by_points(state)


def _place_by_points(state: State) -> None:
    state.deal.actor = None
    put_out(state.places, {seat: state.totals[side_of(seat)] for seat in still_in(state.places)})
