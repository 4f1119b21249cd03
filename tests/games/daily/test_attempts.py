"""One try each: asking twice, leaving, midnight, pay, and what becomes of it."""

import pytest

from accounts import limits, personal_data
from games import tasks
from games.daily import par
from games.figures import totals
from games.models import Attempt, Figures, Table
from games.tables.timing import expiry
from tests.support.daily import board, meekly, own, play, scored

A_DAY = 24 * 3600


def leave(player):
    assert player.post(f"/api/tables/{player.table['id']}/leave").status_code == 204


def test_asking_again_gives_the_same_table_even_when_it_is_over(parlour):
    ann = parlour.account("Ann")
    first = ann.post("/api/daily/pishti")
    play(ann, "pishti")
    again = ann.post("/api/daily/pishti")
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    assert "played once" in ann.post(f"/api/tables/{ann.table['id']}/again").json()["message"]
    assert Table.objects.count() == 1


def test_finishing_pays_the_same_whatever_the_score_and_earns_nothing_else(parlour):
    ann = play(parlour.account("Ann"), "pishti")
    ben = play(parlour.account("Ben"), "pishti", lambda message: message["legal"][-1])
    assert own(ann, "pishti")["score"] != own(ben, "pishti")["score"]
    assert ann.purse == ben.purse == (50, 0)
    assert ann.last["reward"]["coins"] == 50
    assert not ann.user.records.exists()
    tasks.catch_up()
    totals.add_up_again([ben.user.pk], "pishti")
    assert not Figures.objects.filter(games__gt=0).exists()
    assert "Pishti: the daily deal" in ann.get("/me/ledger/").text
    assert "Daily deal" in ann.get("/history/").text
    assert "Back to your games" not in ann.get("/").text


@pytest.mark.parametrize("game", ["holdem", "knock"])
def test_giving_up_spends_the_try_and_scores_nothing(parlour, game):
    ann = parlour.account("Ann").daily(game).connect()
    table = ann.table
    leave(ann)
    assert ann.daily(game).table == table
    assert (own(ann, game)["status"], own(ann, game)["streak"]) == ("given_up", 0)
    assert (ann.purse, board(ann, f"/api/daily/{game}")) == ((0, 0), [])
    assert "Not finished" in ann.get(f"/daily/{game}/").text
    assert ann.get(f"/t/{table['id']}/review/").status_code == 200


def test_leaving_before_any_card_is_dealt_costs_nothing(parlour):
    ann = parlour.account("Ann").daily("pishti")
    leave(ann)
    assert own(ann, "pishti")["status"] == "new"
    assert own(play(ann, "pishti"), "pishti")["status"] == "finished"


def test_a_deal_begun_before_midnight_keeps_its_cards_and_its_day(parlour):
    ann, ben = play(parlour.account("Ann"), "pishti"), parlour.account("Ben")
    yesterdays = ben.daily("pishti").connect().table
    parlour.clock.shift(A_DAY / 2)
    parlour.finish(ben, choose=meekly)
    score = own(ann, "pishti", day="2030-03-10")["score"]
    assert board(ben, day="2030-03-10") == [(1, "Ann", score), (1, "Ben", score)]
    assert (board(ben), own(ben, "pishti")["streak"]) == ([], 1)
    assert ben.daily("pishti").table != yesterdays


def test_an_unfinished_table_goes_after_a_day_and_a_score_outlives_its_table(parlour):
    ann, ben = play(parlour.account("Ann"), "pishti"), parlour.account("Ben").daily("pishti")
    for days, kept in ((1, [ann.table["id"]]), (30, [])):
        parlour.clock.shift(days * A_DAY)
        expiry.forget_expired()
        assert list(Table.objects.values_list("id", flat=True)) == kept
    reader = parlour.visitor()
    assert [name for _, name, _ in board(reader, day="2030-03-10")] == ["Ann"]
    assert Attempt.objects.get(user__username=ben.name).score is None


def test_a_streak_counts_days_with_any_game_and_lasts_until_one_is_missed(parlour):
    ann, streaks = parlour.account("Ann"), []
    for games in (["pishti", "knock"], ["holdem"], [], [], ["knock"]):
        for game in games:
            scored(ann.user, 1, game)
        streaks.append(own(ann, "pishti")["streak"])
        parlour.clock.shift(A_DAY)
    assert streaks == [1, 2, 2, 0, 1]


def test_par_is_kept_from_whoever_has_yet_to_finish(parlour):
    ann, ben = play(parlour.account("Ann"), "pishti"), parlour.account("Ben").daily("pishti")
    assert "Playing…" in ann.get("/daily/pishti/").text
    par.set_missing()
    for reader, told in ((ann, True), (ben, False), (parlour.visitor(), False)):
        page = reader.get("/daily/pishti/").text
        assert (own(reader, "pishti")["par"] is not None) == told
        assert ("Hard, in your seat" in page, "The day’s spread" in page) == (told, told)


def test_a_guests_score_comes_to_an_account_that_has_none(parlour):
    parlour.account("Ann")
    guest = play(parlour.visitor("Gil"), "pishti")
    score = own(guest, "pishti")["score"]
    assert board(guest) == []
    assert board(guest.log_in("Ann")) == [(1, "Ann", score)]
    assert guest.post("/api/daily/pishti").status_code == 200


def test_a_guests_table_is_no_second_try_for_an_account(parlour):
    scored(parlour.account("Ann").user, -99)
    guest = parlour.visitor("Gil").daily("pishti").log_in("Ann")
    parlour.finish(guest.connect(), choose=meekly)
    assert (board(guest), guest.purse) == ([(1, "Ann", -99)], (0, 0))


def test_attempts_are_downloaded_and_deleted_with_their_player(parlour):
    ann = play(parlour.account("Ann"), "pishti").daily("knock")
    listed = ann.get("/me/data.json").json()["daily_deals"]
    assert [(each["game"], each["day"], each["score"]) for each in listed] == [
        ("pishti", "2030-03-10", own(ann, "pishti")["score"]),
        ("knock", "2030-03-10", None),
    ]
    personal_data.erase(ann.user)
    assert (Attempt.objects.count(), Table.objects.count()) == (0, 0)


def test_the_limit_on_open_tables_refuses_it_without_spending_the_try(
    parlour, settings, monkeypatch
):
    settings.THROTTLE = True
    monkeypatch.setattr(limits, "OPEN_TABLES", 1)
    ann = parlour.practice()
    assert ann.post("/api/daily/knock").json()["code"] == "throttled"
    assert own(ann, "knock")["status"] == "new"
