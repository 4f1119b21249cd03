import pytest

from accounts.models import User
from games.daily import boards, deals
from games.engine.registry import GAMES
from games.models import DailyDeal
from tests.support.daily import board, own, scored
from tests.support.seasons import club_of, users


def test_equal_scores_share_a_rank_across_pages(parlour, monkeypatch):
    monkeypatch.setattr(boards, "PAGE_SIZE", 2)
    ann = parlour.account("Ann")
    for user, score in zip([*users("Ben", "Cem", "Dot"), ann.user], (5, 9, 5, -2), strict=True):
        scored(user, score)
    assert board(ann) == [(1, "Cem", 9), (2, "Ben", 5)]
    assert board(ann, page=2) == [(2, "Dot", 5), (4, "Ann", -2)]
    assert own(ann, "pishti")["rank"] == 4
    assert "Your place" in ann.get("/daily/pishti/").text


def test_a_clubs_board_has_its_members_and_the_days_has_accounts(parlour):
    ann, gil = parlour.account("Ann"), parlour.visitor("Gil").open("knock", "friends")
    club = club_of(ann, gil)
    for user, score in ((ann.user, 1), (gil.user, 2), (*users("Sam"), 3)):
        scored(user, score)
    assert board(gil) == [(1, "Sam", 3), (2, "Ann", 1)]
    assert board(gil, f"/api/clubs/{club.id}/daily/pishti") == [(1, "Gil", 2), (2, "Ann", 1)]
    for path in (club.get_absolute_url(), f"/clubs/{club.id}/daily/pishti/"):
        page = ann.get(path).text
        assert ("+2 points" in page, "<bdi>Sam" in page) == (True, False)


def test_a_board_follows_suspensions_and_new_names_and_keeps_them_text(parlour):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    scored(ann.user, 1)
    scored(ben.user, 2)
    parlour.moderator().sanction(ben, "suspension")
    User.objects.filter(pk=ann.user.pk).update(username="<i>Ann")
    assert board(ann) == [(1, "<i>Ann", 1)]
    assert "<bdi>&lt;i&gt;Ann</bdi>" in ann.get("/daily/pishti/").text


def test_the_spread_puts_each_score_in_one_band(parlour):
    scores = (-31, -30, -1, 0, 9, 30, 200)
    for user, score in zip(users(*map(str, scores)), scores, strict=True):
        scored(user, score)
    bands = boards.spread(boards.scored("pishti", deals.today()), GAMES["pishti"].daily)
    assert [(band.least, band.most, band.players) for band in bands if band.players] == [
        (30, None, 2),
        (0, 9, 2),
        (-10, -1, 1),
        (-30, -21, 1),
        (None, -31, 1),
    ]


def test_the_line_to_share_has_only_the_score_par_and_streak(parlour):
    ann = parlour.account("Ann")
    scored(ann.user, 3)
    parlour.clock.shift(24 * 3600)
    scored(ann.user, 1, "knock")
    DailyDeal.objects.update(par=4)
    assert own(ann, "knock")["share"] == (
        "Parlour daily deal, Knock Poker, 11 Mar 2030: 1 point, 3 behind Hard. 2 days running. "
        "http://testserver/daily/knock/"
    )


@pytest.mark.parametrize(
    ("day", "status"), [("2030-03-09", 200), ("2030-03-11", 404), ("soon", 400), ("\0", 400)]
)
def test_only_today_and_earlier_days_can_be_asked_for(parlour, day, status):
    for path in ("/daily/knock/", "/api/daily/knock"):
        assert parlour.visitor().get(path, day=day).status_code == status
