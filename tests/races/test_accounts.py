from functools import partial

import pytest

from accounts import daily, personal_data
from accounts.models import Item, RankedGame, User
from games.engine.registry import GAMES
from games.models import Member, Table
from lobby import pairing, queue
from tests.support import worker
from tests.support.players import PASSWORD
from tests.support.racing import race


def item(look, coins):
    return Item.objects.create(slot="title", look=look, name=look, coins=coins)


@pytest.mark.parametrize("looks", [("A", "B"), ("A", "A")])
def test_two_80_coin_purchases_at_once_with_100_coins(parlour, looks):
    ann, items = (
        parlour.account("Ann").give(coins=100),
        {look: item(look, 80) for look in set(looks)},
    )
    tabs = [ann, parlour.visitor().log_in("Ann")]
    race(
        *(
            partial(tab.submit, f"/shop/{items[look].pk}/buy/")
            for tab, look in zip(tabs, looks, strict=True)
        )
    )
    assert (ann.user.unlocks.count(), ann.purse) == (1, (20, 0))
    assert ann.user.entries.filter(reason="purchase").count() == 1


def test_a_daily_bonus_claimed_from_many_tabs_is_paid_once(parlour):
    ann = parlour.account("Ann")
    claims = race(*6 * [partial(daily.claim, ann.user)])
    assert (claims.count(None), ann.purse) == (5, (150, 0))


def test_of_two_who_want_one_name_at_once_the_second_is_told(parlour):
    body = {"game": "knock", "mode": "practice", "name": "Ben", "exact_name": True}
    answers = race(*(partial(parlour.visitor().post, "/api/tables", **body) for _ in range(2)))
    assert sorted(answer.status_code for answer in answers) == [201, 409]


def test_a_name_that_is_taken_while_a_sign_up_waits_is_refused(parlour, monkeypatch):
    monkeypatch.setattr(User, "set_password", lambda *_: User.objects.create(username="ben"))
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    answer = parlour.visitor().submit("/accounts/signup/", username="Ben", **passwords)
    assert "taken" in answer.context["form"].errors["username"][0]


def test_a_device_link_opened_in_several_browsers_at_once_works_in_one(parlour):
    ann, browsers = parlour.practice(), [parlour.visitor() for _ in range(4)]
    link = ann.post("/api/device-link").json()["url"]
    for browser in browsers:
        browser.get(link)
    answers = race(*(partial(browser.submit, link) for browser in browsers))
    assert sorted(answer.status_code for answer in answers) == [302, 410, 410, 410]
    assert [browser.user for browser in browsers if browser.user] == [ann.user]


def test_a_device_link_sent_twice_at_once_by_one_browser_works_both_times(parlour):
    ann, taps = parlour.practice(), [parlour.visitor() for _ in range(2)]
    link = ann.post("/api/device-link").json()["url"]
    taps[1].client.cookies.update(taps[0].get(link).cookies)
    race(*(partial(tap.submit, link) for tap in taps))
    assert [tap.user for tap in taps] == [ann.user, ann.user]


def test_both_leaving_at_once_settles_the_game_once(parlour):
    group = parlour.ranked()
    race(*(partial(player.send, "leave") for player in group))
    assert RankedGame.objects.count() == 1
    assert sorted(player.user.ratings.get().rating for player in group) == [1481, 1519]


def test_several_games_of_the_same_people_settling_at_once_pay_each_once(parlour, clock):
    ann, ben, endings = parlour.account("Ann"), parlour.account("Ben"), []
    for host, guest in 2 * [(ann, ben), (ben, ann)]:
        tabs = [parlour.visitor().log_in(each.name) for each in (host, guest)]
        tabs[0].open("holdem", "friends", seats=2).connect()
        tabs[1].join(tabs[0]).connect()
        tabs[0].send("start")
        clock.shift(10)
        tabs[0].move("call")
        endings.append(partial(tabs[1].send, "leave"))
    race(*endings)
    for player in (ann, ben):
        assert player.user.entries.filter(reason="game").count() == 2
        assert (player.user.records.get().played, player.purse) == (4, (8, 3))


def test_racing_pairings_seat_everyone_exactly_once(parlour):
    game, users = GAMES["pishti"], [parlour.account(f"P{n}").user for n in range(8)]

    def enter(user):
        queue.enter(user, game)
        pairing.pair(game)

    race(*(partial(enter, user) for user in users))
    race(*4 * [partial(pairing.pair, game)])
    assert Table.objects.count() == 4
    assert sorted(Member.objects.values_list("user_id", flat=True)) == [user.pk for user in users]


def test_taking_the_house_as_an_opponent_comes_gives_one_table(parlour, clock):
    ann = parlour.account("Ann").queue("pishti")
    for _ in range(2):
        clock.shift(10)
        assert ann.ticket["status"] == "waiting"
    queue.enter(parlour.account("Ben").user, GAMES["pishti"])
    race(partial(queue.play_the_house, ann.user), partial(pairing.pair, GAMES["pishti"]))
    assert ann.user.memberships.count() == 1


def test_the_last_move_stands_though_someone_who_left_has_since_been_deleted(parlour):
    ann, ben, cem = parlour.friends(3)
    cem.send("leave")
    ann.move("call")
    personal_data.erase(cem.user)
    parlour.finish(ann, ben)
    assert ann.member("Deleted player")["place"] == 3


def test_deleting_an_account_while_its_practice_bots_move(parlour, clock):
    for _ in range(5):
        ann = parlour.practice(seats=6)
        clock.move_to(ann.row.due_at)
        erase = partial(personal_data.erase, ann.user)
        race(erase, partial(worker.advance, ann.table["id"]))
    assert not Table.objects.exists()
