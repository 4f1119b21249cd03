from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from accounts import ledger
from accounts.models import Item, Reason
from games.engine.registry import GAMES
from games.rewards import coins


def test_more_for_a_longer_game_a_better_place_harder_bots_and_ranked_play():
    assert coins.earned(200, 1, [(2, "normal")]) > coins.earned(100, 1, [(2, "normal")])
    assert coins.earned(100, 1, [(2, "normal")]) > coins.earned(100, 2, [(1, "normal")]) > 0
    by_rival = [coins.earned(100, 1, [(2, kind)]) for kind in ("easy", "normal", "hard", "ranked")]
    assert by_rival == sorted(set(by_rival))


@pytest.mark.parametrize("pushover", ["friend", "easy"])
def test_always_beating_a_pushover_pays_less_than_an_even_game_with_normal_bots(pushover):
    assert coins.earned(600, 1, [(2, pushover)]) < coins.earned(600, 1, [(1, "normal")])


def test_neither_hurrying_nor_dawdling_raises_the_pay_for_a_minute():
    start = datetime(2030, 1, 1, tzinfo=UTC)

    def credited(gap):
        moves = [start + timedelta(seconds=gap * n) for n in range(1, 600 // gap + 1)]
        return coins.seconds_played(start, list(pairwise([start, *moves])))

    assert [credited(gap) for gap in (1, 5, 20)] == [600, 600, 150]


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_pays_once_through_the_ledger(parlour, game):
    ann = parlour.practice(game)
    parlour.finish(ann)
    reward = ann.last["reward"]
    assert ann.purse == (reward["coins"], sum(each["gems"] for each in reward["honours"]))
    assert (reward["coins"] > 0, reward["rating"]) == (True, None)
    ann.disconnect().connect().send("leave")
    assert (ann.last["reward"], ann.purse[0]) == (reward, reward["coins"])


def test_quitting_earns_nothing(parlour, clock):
    ann = parlour.practice("pishti")
    parlour.play_until(lambda message: message["turn"] > 30, ann)
    ann.send("leave")
    assert (ann.purse, ann.user.records.get().played) == ((0, 0), 1)


def test_a_first_purchase_is_in_reach_after_three_short_matches(parlour):
    ann = parlour.practice("pishti", target=51)
    for _ in range(3):
        parlour.finish(ann, thinking=3)
        ann.again().connect()
    assert ann.purse[0] >= min(item.coins for item in Item.objects.all() if item.coins)


def test_the_daily_cap_holds_until_midnight_utc(parlour, clock):
    ann = parlour.practice("pishti", target=0)
    wallet = ledger.lock([ann.user.pk])[ann.user.pk]
    ledger.post(wallet, Reason.GAME, "earlier", "Earlier games", coins=ledger.DAILY_CAP - 5)
    parlour.finish(ann)
    assert (ann.last["reward"]["coins"], ann.last["reward"]["capped"]) == (5, True)
    clock.shift(12 * 3600)
    parlour.finish(ann.again().connect())
    assert (ann.last["reward"]["coins"] > 5, ann.last["reward"]["capped"]) == (True, False)


def test_ranked_games_between_people_pay_beyond_the_cap_until_they_keep_meeting(parlour):
    ann = parlour.account("Ann")
    wallet = ledger.lock([ann.user.pk])[ann.user.pk]
    ledger.post(wallet, Reason.GAME, "earlier", "Earlier games", coins=ledger.DAILY_CAP)
    paid = []
    for _ in range(5):
        _, ben = parlour.ranked()
        parlour.play_until(lambda message: message["turn"] > 4, ann, ben)
        ben.send("leave")
        ben.user.lapses.all().delete()
        paid.append(ann.last["reward"]["coins"] > 0)
    assert paid == [True, True, True, True, False]
