import numpy as np
import pytest

from games.engine.cards import DECK
from games.engine.holdem.bots import charts, holdings
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.bots.styles import STYLES
from games.engine.holdem.bots.valuing import Valuer
from tests.support.holdem import Hand

ANY = "?? ??"
SOME = ["As Ah", "Kd Qd", "9c 9h", "Ad 9c", "Ks Th", "Qh 9h", "Jc 9d", "Kc 6c", "8s 7s", "7c 2d"]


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


def test_hard_opens_and_calls_by_the_charts_at_ten_big_blinds_of_three():
    jams = share_of_hands(lambda hole: Hand([200] * 3, [hole, ANY, ANY]), "raise")
    calls = share_of_hands(lambda hole: Hand([200] * 3, [ANY, hole, ANY]).bets("200"), "call")
    charted = charts.jams(10, 2).mean(), charts.calls(10, 2, 1).mean()
    assert (jams, calls) == pytest.approx(charted, abs=0.07)


def test_hard_opens_more_from_each_later_seat_and_always_by_one_size():
    def opens(seat, line):
        hands = (Hand([1500] * 6, [*[ANY] * seat, hole, *[ANY] * (5 - seat)]) for hole in SOME)
        return [hand.bets(line).choice().get("amount") for hand in hands]

    early, middle, late = opens(3, ""), opens(5, "fold fold"), opens(0, "fold fold fold")
    assert early.count(None) > middle.count(None) > late.count(None)
    assert {*early, *middle, *late} == {None, 50}


@pytest.mark.parametrize(("bot", "leads"), [("hard", range(1)), ("normal", range(1, 7))])
def test_a_good_hand_is_mostly_checked_to_the_raiser(bot, leads):
    hand = Hand([1500] * 3, [ANY, "As Qd", ANY], "Qh 7c 2d").bets("50 call call")
    assert choices(hand, bot).count("raise") in leads


def test_normal_gives_up_a_middling_hand_to_a_second_raise():
    def folds(hole):
        return choices(Hand([1500] * 3, [hole, ANY, ANY]).bets("50 180 fold"), "normal").count(
            "fold"
        )

    assert (folds("Ad 8c"), folds("Jd Jc")) == (12, 0)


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
    assert bets.count(None) < 30
    assert len(set(bets) - {None}) > 1
    calls = "call check check 20 call check 20 call check 20 call"
    assert set(choices(after_hands_of(calls, *cards).bets(line))) == {"check"}


def test_the_valuer_expects_a_bet_to_move_someone_who_only_checked_more_than_a_caller():
    def folds_to_a_bet(line):
        hand = Hand([1500, 1500], ["4d 3d", ANY], "Ks Qh 9c 7s 2h").bets(line)
        return Valuer(hand.sight()).prospects()[1].folds

    checked = folds_to_a_bet("call check" + " check" * 5)
    assert checked > 0.8 > 0.7 > folds_to_a_bet("call check check 40 call check 120 call check")
