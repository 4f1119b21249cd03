"""Hard and the coach with two players left."""

import numpy as np
import pytest

from games.engine.holdem.bots import best_response, boards, holdings
from games.engine.holdem.bots.duel import Duel
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.solver import blueprint, rounds, training
from games.study import verdicts
from tests.support.holdem import Hand
from tests.support.rivers import best_answers

ANY = "?? ??"
BOARD = "Ks 9h 7h 2c Jd"
TO_THE_RIVER = "50 call check 35 call check check"


def heads_up(line, holes=(ANY, ANY), board=BOARD):
    return Hand([1000, 1000], list(holes), board).bets(line)


def duel_at(hand):
    sight = hand.sight()
    return Duel(Reading(sight.seen, sight.view.board), hand.actor)


def own_range(duel):
    return np.frombuffer(duel.round.ranges, np.float32).reshape(2, -1)[duel.round.player]


def grade(hand, **action):
    return verdicts.judge(hand.game, 1, hand.sight(), action)["grade"]


def events_of(hand):
    return [event.body for _, step, _ in hand.history[1:] for event in step.events]


# A table's short solve ends up to 1% of the pot apart on processors that round differently.
@pytest.mark.parametrize(("effort", "most"), [(1, 0.035), (4, 0.02)])
@pytest.mark.parametrize("board", [BOARD, "As Ad 4c 5c Tc", "8s 6d 3c Qd 3s"])
def test_a_river_can_be_beaten_for_little_even_holding_by_holding(board, effort, most):
    start = duel_at(heads_up(TO_THE_RIVER, board=board)).round._replace(effort=effort)
    assert 0 <= sum(best_answers(start)) / 2 < most


def test_every_bet_that_it_makes_on_the_river_has_both_good_hands_and_bluffs():
    duel = duel_at(heads_up(f"{TO_THE_RIVER} check"))
    weights, places = own_range(duel), boards.outright(tuple(BOARD.split()))
    bets = [each * weights for each in duel.chances()[1:] if each @ weights > 0.03 * weights.sum()]
    assert len(bets) > 1
    for bet in bets:
        assert 0.1 < bet @ (places < 0.4) / bet.sum() < 0.5


def test_it_checks_some_of_its_best_hands():
    duel = duel_at(heads_up("call check"))
    best = own_range(duel) * (boards.outright(tuple(BOARD.split()[:3])) > 0.9)
    assert 0.15 < duel.chances()[0] @ best / best.sum() < 0.95


def test_it_answers_the_size_that_was_really_bet_with_the_hands_that_really_checked():
    before = duel_at(heads_up(TO_THE_RIVER))
    checked = own_range(before) * before.chances()[0]
    folds = []
    for bet in (20, 95, 400):
        duel = duel_at(heads_up(f"{TO_THE_RIVER} check {bet}"))
        folds.append(duel.chances()[0] @ checked / checked.sum())
        # A bluff with any two cards must not simply print chips.
        assert folds[-1] < bet / (bet + 170) + 0.12
    assert folds == sorted(folds)


def test_a_decision_is_the_same_whether_or_not_the_earlier_rounds_are_remembered():
    hand = heads_up("70 call check 55 call check check check 333")
    remembered = duel_at(hand).chances()
    rounds._solve.cache_clear()
    assert np.array_equal(duel_at(hand).chances(), remembered)


def test_showdowns_tell_a_bluffer_from_someone_who_bets_as_often_with_good_hands():
    def calls(shown):
        line = "call check check check check check 40 call"
        past = events_of(heads_up(line, [ANY, shown], "Ac Td 8s 6h Qd").to_the_end())
        sight = heads_up(f"{TO_THE_RIVER} 130").sight()
        duel = Duel(Reading(8 * past + sight.seen, sight.view.board), 0)
        return np.average(1 - duel.chances()[0], weights=own_range(duel))

    assert calls("3c 2d") > calls("Ah As") + 0.03


def test_a_stranger_is_taken_for_casual_until_they_fight_back():
    def trust(line):
        past = events_of(heads_up(line))
        reading = Reading(6 * past + heads_up("50 call").sight().seen, BOARD.split()[:3], hard=0)
        return reading.habits[1].read(reading.betting.spot(1)._replace(before_raiser=False)).trust

    assert trust("50 call check 35 120 fold") < 0.4 < 0.8 < trust("50 call check 35 fold")


def test_the_blueprint_pays_position_and_aces_and_aces_less_among_good_hands():
    flop = [blueprint.Flop(depth=5, shares=(1, 1))]
    (wide,), (narrow,) = (blueprint.surpluses(flop, np.array([each] * 2)) for each in (0.7, 0.05))
    aces, kings = (holdings.STARTER[holdings.holding([f"{r}s", f"{r}h"])] for r in "AK")
    assert np.diag(wide).mean() < -0.02
    assert wide[aces].mean() > 0.3
    assert wide[kings].mean() > narrow[kings].mean()


def test_a_blueprint_is_written_in_the_shape_that_is_shipped(tmp_path):
    training.write_blueprint(tmp_path / "one.npz", map(training.solve_flop, [("Kd", "8s", "3h")]))
    one, shipped = (np.load(each)["surpluses"] for each in (tmp_path / "one.npz", blueprint.FILE))
    aces, rags = (holdings.STARTER[holdings.holding(each.split())] for each in ("As Ah", "7c 2d"))
    assert one.shape == shipped.shape
    assert (one[..., aces, :].mean(axis=-1) > 0.1).all()
    assert one[..., rags, :].mean() < 0


@pytest.mark.parametrize(
    ("move", "hole", "kind"), [(0, "4d 3d", "raise"), (1, "4d 3d", "check"), (1, "Qs Ts", "raise")]
)
def test_best_response_bluffs_a_hard_that_always_folds_and_not_one_that_always_calls(
    monkeypatch, move, hole, kind
):
    def always(duel):
        return np.eye(len(duel.actions))[:, [move if duel.spot.to_call else 0] * 1326]

    monkeypatch.setattr(Duel, "chances", always)
    sight = heads_up(f"{TO_THE_RIVER} check", [hole, ANY]).sight()
    assert best_response.choose(sight)["kind"] == kind


def test_rags_fold_to_the_bet_of_someone_who_has_since_left():
    hand = Hand([1000] * 3, [ANY, ANY, "3d 2d"], BOARD).bets("call call check check check 900")
    hand.leave(0)
    hand.bets("call")
    assert hand.choice() == hand.appraisal().options[0].action == {"kind": "fold"}


def test_a_long_war_of_raises_is_left_to_the_valuer():
    hand = Hand([5000] * 2).bets("call check " + " ".join(str(20 * n) for n in range(1, 10)))
    rounds._solve.cache_clear()
    assert hand.appraisal().insight.mix is None
    assert rounds._solve.cache_info().misses == 0


class TestCoach:
    @pytest.mark.parametrize("hole", ["Kc 3c", "Kd 8c", "Kh Tc", "Ac 9c", "Qh Th"])
    def test_against_an_all_in_its_advice_follows_the_odds_that_it_quotes(self, hole):
        best, *_ = heads_up("50 call check 950", [ANY, hole]).appraisal().options
        assert "betting to come" not in best.reason

    def test_it_expects_nobody_to_fold_a_board_that_cannot_be_beaten(self):
        hand = heads_up("50 call" + " check" * 4 + " 100", ["4d 3d", ANY], "As Ks Qs Js Ts")
        assert grade(hand, kind="call") == "best"

    def test_no_move_that_the_solver_mixes_is_a_mistake(self):
        hands = [
            heads_up("50 call check", [hole, ANY]) for hole in ("5d 4d", "6c 3c", "Kd Qc", "Ah 3h")
        ]
        mixed = [
            hand for hand in hands if hand.appraisal().insight.mix["key"] != "holdem.mix.always"
        ]
        assert mixed
        for hand in mixed:
            assert {grade(hand, **each.action) for each in hand.appraisal().options[:2]} == {"best"}

    def test_plain_blunders_are_called_so(self):
        assert grade(heads_up("50", [ANY, "As Ah"]), kind="fold") == "blunder"
        assert grade(heads_up("1000", [ANY, "7s 2d"]), kind="call") in ("mistake", "blunder")
        assert grade(heads_up(f"{TO_THE_RIVER} 130", ["Qs Ts", ANY]), kind="fold") == "blunder"

    def test_with_three_in_the_pot_it_gives_no_mix_and_allows_more(self):
        two = heads_up("60 call check").appraisal({"kind": "check"})
        three = Hand([1000] * 3, [ANY] * 3, BOARD).bets("40 call call check check").appraisal()
        assert (two.insight.caveat, three.insight.mix) == (None, None)
        assert two.insight.mix
        assert three.insight.caveat
        assert three.margin > two.margin
