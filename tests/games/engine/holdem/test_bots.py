import numpy as np
import pytest

from games.engine.cards import DECK
from games.engine.holdem.bots import holdings
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.bots.styles import STYLES
from games.engine.holdem.bots.valuing import Valuer
from tests.support.holdem import Hand

ANY = "?? ??"


def choices(hand, bot="hard", times=12):
    return [hand.choice(bot, seed=seed)["kind"] for seed in range(times)]


def share_of_hands(make, kind, bot="hard", **how):
    """Of all holdings, by playing one of each starting hand."""
    _, examples, counts = np.unique(holdings.STARTER, return_index=True, return_counts=True)
    holes = [" ".join(DECK[card] for card in holdings.HOLDINGS[at]) for at in examples]
    played = [
        make(hole).choice(bot, seed=at, **how)["kind"] == kind for at, hole in enumerate(holes)
    ]
    return np.average(played, weights=counts)


def after_hands_of(line, holes, board=""):
    """Heads-up at 1,500 each, with twelve hands like this one in the bots' memory."""
    hand = Hand([1500, 1500], holes, board)
    hand.history[:0] = 12 * Hand([1500, 1500]).bets(line).to_the_end().history[1:]
    return hand


@pytest.mark.parametrize("bot", ["normal", "hard"])
class TestSoundPlay:
    def test_aces_raise_and_rags_fold(self, bot):
        assert set(choices(Hand([1500] * 3, ["As Ah", ANY, ANY]), bot)) == {"raise"}
        assert set(choices(Hand([1500] * 3, ["7c 2d", ANY, ANY]), bot)) == {"fold"}

    def test_a_middling_hand_is_played_on_the_button_but_not_first_of_six(self, bot):
        holes = ["Kd 9c", ANY, ANY, "Kh 9s", ANY, ANY]
        assert choices(Hand([1500] * 6, holes), bot).count("fold") >= 11
        assert choices(Hand([1500] * 6, holes).bets("fold fold fold"), bot).count("fold") <= 1

    @pytest.mark.parametrize(("bet", "folds"), [(20, 0), (1400, 12)])
    def test_a_draw_goes_on_only_at_the_right_price(self, bot, bet, folds):
        hand = Hand([1500, 1500], ["5h 4h", ANY], "Ah Jh 9c").bets(f"100 call {bet}")
        assert choices(hand, bot).count("fold") == folds

    def test_a_wild_all_in_is_called_by_kings_but_not_by_a_weak_ace(self, bot):
        for hole, deed in [("Ks Kh", "call"), ("Ah 7s", "fold")]:
            hand = Hand([1500] * 6, [ANY, ANY, ANY, ANY, hole, ANY]).bets("1500")
            assert set(choices(hand, bot)) == {deed}

    def test_rags_do_not_follow_shorter_stacks_into_an_all_in(self, bot):
        hand = Hand([1400, 1500, 1500, 1800, 1100, 1300], [ANY, "Th 7d", ANY, ANY, ANY, ANY])
        assert set(choices(hand.bets("1800 call call call"), bot)) == {"fold"}


def test_easy_plays_too_many_hands_and_chases_at_any_price():
    def first_of_six(hole):
        return Hand([1500] * 6, [ANY, ANY, ANY, hole, ANY, ANY])

    folds = {bot: share_of_hands(first_of_six, "fold", bot) for bot in ("easy", "normal")}
    assert folds["easy"] < 0.6 < 0.7 < folds["normal"]
    hand = Hand([1500, 1500], ["5h 4h", ANY], "Ah Jh 9c").bets("40 call 240")
    assert "call" in choices(hand, "easy")


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_a_loose_style_plays_more_hands_than_a_tight_one(bot):
    tight, loose = (
        share_of_hands(lambda hole: Hand([1500] * 3, [hole, ANY, ANY]), "fold", bot, character=at)
        for at in (STYLES.index(min(STYLES)), STYLES.index(max(STYLES)))
    )
    assert tight > loose + 0.05


def test_hard_plays_push_fold_at_ten_big_blinds():
    jams = share_of_hands(lambda hole: Hand([200, 1500], [hole, ANY]), "raise")
    calls = share_of_hands(lambda hole: Hand([200, 1500], [ANY, hole]).bets("200"), "call")
    assert (jams, calls) == pytest.approx((0.58, 0.37), abs=0.02)


def test_a_range_narrows_with_each_raise():
    def odds_of_aces(line):
        reading = Reading(Hand([1500, 1500]).bets(line).sight().seen, [])
        weights = reading.ranges[0]
        return weights[holdings.holding(["As", "Ah"])] / weights.sum()

    assert odds_of_aces("call") < odds_of_aces("50") < odds_of_aces("50 150 400") / 3


def test_hard_calls_down_someone_who_is_always_all_in():
    holes = [ANY, "Kd Tc"]
    assert set(choices(Hand([1500, 1500], holes).bets("1500"))) == {"fold"}
    assert set(choices(after_hands_of("1500 fold", holes).bets("1500"))) == {"call"}


def test_hurried_hard_folds_at_a_glance_but_still_reads_its_rival_after_the_flop():
    assert Hand([1500] * 3, ["7c 2d", ANY, ANY]).choice(hurried=True) == {"kind": "fold"}
    cards, line = (["4d 3d", ANY], "Ks Qh 9c 7s 2h"), "call check" + " check" * 5
    caller = after_hands_of("call check" + " check 20 call" * 3, *cards)

    def bluffs(hand):
        return sum("amount" in hand.choice(seed=seed, hurried=True) for seed in range(20))

    assert bluffs(caller.bets(line)) < 3 < 6 < bluffs(Hand([1500, 1500], *cards).bets(line))


def test_hard_bluffs_in_a_mix_of_sizes_but_never_someone_who_always_calls():
    cards, line = (["4d 3d", ANY], "Ks Qh 9c 7s 2h"), "call check" + " check" * 5
    hand = Hand([1500, 1500], *cards).bets(line)
    bets = [hand.choice(seed=seed).get("amount") for seed in range(60)]
    assert 0.1 < 1 - bets.count(None) / 60 < 0.6
    assert len(set(bets) - {None}) > 1
    calls = "call check check 20 call check 20 call check 20 call"
    assert set(choices(after_hands_of(calls, *cards).bets(line))) == {"check"}


def test_hard_expects_a_small_bet_to_move_someone_who_only_checked_but_not_a_caller():
    def folds_to_the_smallest_bet(line):
        hand = Hand([1500, 1500], ["4d 3d", ANY], "Ks Qh 9c 7s 2h").bets(line)
        return Valuer(hand.sight()).prospects()[1].folds

    assert folds_to_the_smallest_bet("call check" + " check" * 5) > 0.7
    assert folds_to_the_smallest_bet("call check check 40 call check 120 call check") < 0.4
