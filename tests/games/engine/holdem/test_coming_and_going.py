"""Whatever the order of joins, rebuys, top-ups, sit-outs and departures."""

import pytest

from games.engine import moves, storage
from games.engine.moves import Kind
from games.engine.places import still_in
from games.engine.turn_order import clockwise
from tests.support.night import Night, random_night
from tests.support.oracles import ORACLES


@pytest.fixture(scope="module")
def nights():
    return [random_night(seed) for seed in range(45)]


def test_chips_are_conserved_and_a_ledger_always_adds_up(nights):
    for night in nights:
        for _, _, state in night.history:
            standings = night.game.standings(state)
            bought = sum(each.bought for each in standings)
            assert ORACLES["holdem"].conserved(state) == bought
            assert not state.terms.ring or sum(each.score for each in standings) == bought


def test_everyone_who_played_has_a_place_and_in_a_ring_game_it_follows_the_difference(nights):
    for night in nights:
        places = [each.place for each in night.standings]
        assert places == [1 + sum(other < own for other in places) for own in places]
        if night.state.terms.ring:
            nets = [each.score - each.bought for each in night.standings]
            assert places == [1 + sum(other > own for other in nets) for own in nets]


def test_a_night_replays_from_its_moves_through_storage(nights):
    for night in nights[:12]:
        game, state = night.game, night.history[0][2]
        for move, step, expected in night.history[1:]:
            state, again = moves.apply(game, state, move, iter(step.decks).__next__)
            state = storage.load(game, storage.dump(state), game.state_format)
            assert (state, again.events) == (expected, step.events)


def deals(night):
    """Who sat where and what they put out at each deal, from the moves and events alone."""
    seats, stayed = dict(enumerate(range(night.seats))), set()
    for move, step, _ in night.history:
        events = [event.body for event in step.events]
        if move and move.kind is Kind.FLOOR and move.action["kind"] == "enter":
            who = len(seats) if move.action["entrant"] is None else move.action["entrant"]
            seats = {each: seat for each, seat in seats.items() if each != who} | {who: move.seat}
            stayed.discard(who)
        if step.decks:
            holders = {seat: who for who, seat in seats.items()}
            dealt = {holders[each["seat"]] for each in events if each["kind"] == "hole"}
            acts = [each for each in events if each["kind"] == "act"]
            paid = {holders[e["seat"]] for e in acts if e["deed"] != "small_blind"}
            all_in = {holders[seat] for seat in holders if not left_for_the_blind(step, seat)}
            big_blind = next(each["seat"] for each in acts if each["deed"] == "big_blind")
            yield dict(seats), dealt, dealt & stayed, paid | all_in, big_blind
            stayed = dealt


def left_for_the_blind(step, seat):
    """What a seat had left after the ante and the small blind."""
    events = {each.body["kind"]: each.body for each in reversed(step.events)}
    ante = events["antes"]["amounts"][seat] if "antes" in events else 0
    small = events["act"]["amount"] if events["act"]["seat"] == seat else 0
    return events["hand"]["stacks"][seat] - ante - small


def test_nobody_who_was_away_as_the_big_blind_passed_is_dealt_in_without_paying_one(nights):
    debts_paid = 0
    for night in (each for each in nights if each.state.terms.ring):
        owing, played, last_seats, last = set(), set(), {}, None
        for seats, dealt, stayed, paid, big_blind in deals(night):
            order = [] if last is None else clockwise(last, night.seats)
            passed = order[: order.index(big_blind)] if order else []
            moved = {who for who in played if seats[who] != last_seats[who]}
            owing |= moved | {who for who in played - stayed if seats[who] in passed}
            assert owing & dealt <= paid
            debts_paid += len(owing & dealt)
            owing, played, last_seats, last = owing - dealt, played | dealt, seats, big_blind
    assert debts_paid > 100


@pytest.mark.parametrize("seats", [2, 3, 4, 9])
@pytest.mark.parametrize("trick", ["sits out", "stands up"])
def test_ducking_out_before_each_big_blind_saves_nothing(seats, trick):
    night, hands, blinds = Night(seats, format="ring", least_buy_in=20), 0, 0
    for _ in range(4 * seats):
        night.fold_round()
        if 0 not in still_in(night.places):
            night.enter(0, night.standings[0].score, entrant=0)
        night.ask(0, "stance")
        if night.back_at(len(night.history) - 1).proceed().posted.get(0, "-")[0] == "big_blind":
            night.ask(0, "stance", out=True) if trick == "sits out" else night.leave(0)
        if night.floor.can_deal(night.state):
            hands += 0 in night.proceed().dealt_in
            blinds += night.posted.get(0, ("", 0))[1] == 20
    assert hands <= seats * (blinds + 1) - 1
