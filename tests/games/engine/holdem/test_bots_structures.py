"""The bots away from the usual game: full tables, forced bets, odd stacks and changing seats."""

from dataclasses import replace

import pytest

from games.engine import moves
from games.engine.game import Level, Stage
from games.engine.holdem.bots import habits
from games.engine.holdem.bots.luck import all_in_luck
from games.engine.holdem.bots.minds import MINDS
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.following import follow
from games.engine.holdem.rules import Holdem
from games.engine.moves import Kind, Move
from games.engine.places import still_in
from games.engine.step import split_at
from tests.support.engine import Play
from tests.support.holdem import Hand, deck_for

ANY = "?? ??"
RING = {"format": "ring", "straddle": True, "least_buy_in": 20}
STRUCTURES = [
    (10, {"ante": "big_blind", "stack": 1_000_000, "small_blind": 1}),
    (9, {"ante": "each", "stack": 200, "entry_levels": 1}),
    (8, {"ante": "big_blind", "stack": 1_000_000, "small_blind": 500_000, "entry_levels": 1}),
    (7, {"ante": "each", "ante_chips": 1400}),
    (5, RING | {"ante": "big_blind", "stack": 300}),
    (4, RING | {"stack": 50}),
    (2, {"ante": "each", "stack": 7, "small_blind": 1, "entry_levels": 1}),
]


def request(play, seat, kind, **details):
    return play.apply(Move(Kind.FLOOR, seat, {"kind": kind, **details}))


def come_and_go(play):
    """Between hands. Everyone straddles where they may, and those who come back owe a blind."""
    floor, rng = play.game.floor, play.rng
    for seat in floor.free_seats(play.state):
        chips = floor.buy_in(play.state, None)
        request(play, seat, "enter", entrant=None, chips=rng.randint(chips.min, chips.max))
    for seat in still_in(play.places):
        if floor.broke(play.state, seat):
            request(play, seat, "buy", chips=floor.top_up(play.state, seat).min)
        request(play, seat, "stance", out=seat > 1 and rng.random() < 0.2, straddle=True)


def check_decision(play, coach):
    """Every level's move, after holding the betting that they follow to the engine's."""
    sight, hand = play.sight(len(play.history)), play.state.hand
    *_, (betting, _) = follow(sight.seen)
    assert betting.live == hand.live_seats()
    assert all(betting.stacks[seat] == hand.players[seat].stack for seat in betting.live)
    assert betting.dead + sum(betting.staked) == sum(each.committed for each in hand.players)
    assert betting.spot(play.actor).to_call == sight.view.to_call
    actions = [play.game.minds.bots[level](sight) for level in Level]
    advised = [each.action for each in play.appraisal(actions[0]).options] if coach else []
    assert all(moves.permitted(play.legal, action) == action for action in actions + advised)
    return actions


def walk(seats, options, seed, decisions):
    play = Play(Holdem(), seats, seed=seed, **options)
    # Forced bets alone can put everyone all in, hand after hand.
    while decisions and play.stage is not Stage.OVER and len(play.history) < 300:
        if play.stage is Stage.TURN:
            decisions -= 1
            play.act(**play.rng.choice(check_decision(play, coach=decisions % 5 == 0)))
            continue
        if play.stage is Stage.BREAK:
            come_and_go(play)
        play.proceed()
    return play


@pytest.mark.parametrize(("seats", "options"), STRUCTURES)
def test_every_level_and_the_coach_play_any_structure(seats, options):
    play = walk(seats, options, seed=1, decisions=16)
    assert sum(move.kind is Kind.ACT for move, _, _ in play.history[1:]) > 3


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_a_full_table_tightens_the_first_seat_and_an_ante_widens_it(bot):
    def opens(seats, **options):
        holes = [ANY] * 3 + ["As 5s"] + [ANY] * (seats - 4)
        return Hand([1500] * seats, holes, **options).choice(bot)["kind"] == "raise"

    assert (opens(6), opens(10), opens(10, ante="big_blind")) == (True, False, True)


def test_a_straddle_is_opened_as_the_biggest_blind():
    play = Hand([1500] * 5, **RING).bets("fold fold fold fold")
    request(play, 4, "stance", straddle=True)
    play.decks = [deck_for(["As Ah", ANY, ANY, ANY, ANY], button=1)]
    play.proceed()
    assert all(80 <= play.choice(level)["amount"] <= 150 for level in Level)


@pytest.mark.parametrize("change", ["take_seat", "enter"])
def test_a_seats_habits_go_with_whoever_had_it(change):
    jam = [
        event.body
        for _, step, _ in Hand([1500, 1500]).bets("1500 fold").history[1:]
        for event in step.events
    ]
    deal = split_at("hand", Hand([1500, 1500]).sight().seen)[-1]
    old, new = (
        Reading(6 * jam + between + deal, []) for between in ([], [{"kind": change, "seat": 0}])
    )
    spot = new.betting.spot(0)
    assert new.habits[0].rates(spot) == pytest.approx(habits.Habits().rates(spot))
    assert old.habits[0].rates(spot)[1] > habits.usual(spot)[1] + 0.1


def test_easy_ends_a_war_of_raises_however_deep_the_stacks():
    hand = Hand([1_000_000] * 2, ["As Ah", "Ad Ac"])
    for seed in range(25):
        if hand.stage is Stage.TURN:
            hand.act(**hand.choice("easy", seed=seed))
    assert hand.stage is Stage.DEALING


def test_hard_plays_on_when_the_deal_is_beyond_its_memory():
    sight = Hand([1500, 1500], ["As Ah", ANY]).bets("40 60").sight()
    assert MINDS.bots["hard"](replace(sight, seen=sight.seen[-2:]))["kind"] != "fold"


def test_luck_counts_the_big_blinds_ante_in_the_main_pot():
    hand = Hand([100, 1500, 1500], ["As Ah", "Ks Kh", ANY], "2c 7d 9h 3s Kd", ante="big_blind")
    hand.bets("call call check check check check 80 fold call").to_the_end()
    seen = [event.body for _, step, _ in hand.history[1:] for event in step.events]
    # Two rivers of 44 save the kings, for 100 from each, the big blind's 20 and its ante.
    assert all_in_luck(seen) == pytest.approx([-240 * 42 / 44, 240 * 42 / 44, 0])
