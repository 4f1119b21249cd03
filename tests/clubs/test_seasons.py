import csv

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import personal_data
from accounts.models import User
from clubs.models import Contender
from clubs.seasons import race, rivalries, summary
from tests.support.seasons import club_of, played, standings, users


@pytest.fixture
def ann(parlour):
    return parlour.account("Ann")


@pytest.fixture
def rivals(db):
    return users("Ben", "Cem")


@pytest.fixture
def club(ann, rivals):
    return club_of(ann, *rivals)


def page(club, rest=""):
    return f"/clubs/{club.id}/seasons/{rest}"


def champions(reader, club):
    rows = reader.get(page(club)).context["rows"]
    return [(str(season), [each.name for each in people]) for season, _, people in rows]


def test_equals_share_a_rank_and_the_title_and_a_ruling_can_change_it(ann, rivals, club):
    ben, cem = rivals
    played(club, "Ada", ann, ben, cem)
    disputed = played(club, ben, ann, "Ada", cem)
    assert standings(ann, club, "rank", "points") == [("Ann", 1, 8), ("Ben", 1, 8), ("Cem", 3, 2)]

    for _ in range(2):
        ann.submit(page(club, "1/"), form="End", name="Spring")
    assert standings(ann, club) == []
    assert champions(ann, club) == [("Spring", []), ("Season 1", ["Ann", "Ben"])]
    assert "you are its champion" in str(ben.notices.get())

    address = disputed.get_absolute_url()
    assert ann.submit(address, form="Strike", reason=" ").context["forms"]["Strike"].errors
    ann.submit(address, form="Strike", reason="<b>Misdeal")
    assert champions(ann, club)[1] == ("Season 1", ["Ann"])
    for shown in (ann.get(address), ann.get(page(club, "1/games/"))):
        assert "Struck out by <bdi>Ann</bdi>" in shown.text
        assert "&lt;b&gt;Misdeal" in shown.text
    ann.submit(address, form="PutBack")
    assert standings(ann, club, season=1) == [("Ann", 8), ("Ben", 8), ("Cem", 2)]
    assert "Put back by <bdi>Ann</bdi>" in ann.get(address).text


def test_a_season_ends_after_a_game_and_reopens_until_the_next_has_one(ann, rivals, club):
    def after(form, number=1, **fields):
        ann.submit(page(club, f"{number}/"), form=form, **fields)
        return [(str(each), not each.ended_at) for each in club.seasons.order_by("number")]

    assert after("End") == [("Season 1", True)]
    assert after("Rename", name="Winter") == [("Winter", True)]
    played(club, ann, *rivals)
    assert after("End", name="x" * 41) == [("Winter", True)]
    assert after("End") == [("Winter", False), ("Season 2", True)]
    assert after("Reopen") == [("Winter", True)]
    after("End")
    played(club, ann, *rivals)
    assert after("Reopen") == [("Winter", False), ("Season 2", True)]


def test_a_member_changes_nothing_and_another_club_is_out_of_reach(parlour, ann, rivals, club):
    dot, result = parlour.account("Dot"), played(club, ann, *rivals)
    club.memberships.create(user=dot.user)
    assert "Strike" not in dot.get(result.get_absolute_url()).text
    assert dot.submit(result.get_absolute_url(), form="Strike", reason="No").status_code == 403
    assert dot.submit(page(club, "1/"), form="End").status_code == 403
    own = club_of(dot)
    for rest in (f"games/{result.pk}/", f"1/players/{Contender.objects.first().pk}/"):
        assert dot.get(page(own, rest)).status_code == 404
    for asked, status in (("2", 404), ("9" * 18, 404), ("x", 400)):
        assert dot.get(f"/api/clubs/{own.id}/standings", season=asked).status_code == status


def test_results_stay_right_as_people_leave_are_renamed_and_are_deleted(ann, rivals, club):
    ben, cem = rivals
    played(club, cem, ben, ann)
    played(club, cem, ben)
    club.memberships.filter(user=ben).delete()
    User.objects.filter(pk=ben.pk).update(username="Benedict")
    assert played(club, ben, "Ada") is None
    played(club, ben, ann)
    assert standings(ann, club) == [("Cem", 8), ("Benedict", 4), ("Ann", 1)]
    assert "has left" in ann.get(page(club, "1/")).text

    for user in rivals:
        personal_data.erase(user)
    assert standings(ann, club) == [("Deleted player", 8), ("Deleted player", 4), ("Ann", 1)]
    assert "Cem" not in ann.get(f"/api/clubs/{club.id}/results.csv").text


def test_a_guest_who_logs_in_brings_all_but_the_games_that_both_played(parlour, ann, rivals, club):
    guest = parlour.visitor("Gil").open("knock", "friends")
    club.memberships.create(user=guest.user)
    played(club, guest, *rivals)
    played(club, guest, ann)
    guest.log_in("Ann")
    assert standings(ann, club, "points", "games")[0] == ("Ann", 6, 2)
    kept = ann.get("/me/data.json").json()["club_results"]
    assert [(each["club"], each["points"]) for each in kept] == [("Thursdays", 5), ("Thursdays", 1)]


def test_head_to_head_counts_this_season_and_all(ann, rivals, club):
    ben, cem = rivals
    played(club, ann, ben, cem)
    ann.submit(page(club, "1/"), form="End")
    played(club, ben, ann)
    played(club, ann, ben).placings.update(place=1)
    played(club, ann, cem).placings.update(side=0)
    ann.submit(played(club, cem, ann).get_absolute_url(), form="Strike", reason="Misdeal")
    found = rivalries.of(club.contenders.get(user=ann.user), club.seasons.get(number=2))
    assert [(each.rival.name, each.season, each.ever) for each in found] == [
        ("Ben", (0, 1, 1), (1, 1, 1)),
        ("Cem", (0, 0, 0), (1, 0, 0)),
    ]


def test_the_race_has_the_latest_games_and_the_places_gained(ann, rivals, club, monkeypatch):
    monkeypatch.setattr(race, "_LATEST_GAMES", 2)
    ben, cem = rivals
    for order in ([ann, ben], [ann, ben], [ann, "Ada"], [ben, cem, ann]):
        played(club, *order)
    played(club, cem, ben, ann)
    shown = ann.get(page(club, "1/")).context
    assert shown["chart"]["columns"] == [2, 3, 4]
    lines = [(each["row"].name, each["figures"]) for each in shown["chart"]["lines"]]
    assert lines == [("Ben", [2, 7, 10]), ("Cem", [0, 3, 8]), ("Ann", [6, 7, 8])]
    assert [row.moved for row in shown["rows"]] == [0, 1, -1]


def test_the_spreadsheets_agree_and_keep_text_as_text(ann, rivals, club):
    User.objects.filter(pk=rivals[0].pk).update(username="=Ben")
    played(club, *rivals, ann)
    ann.submit(played(club, ann, "Ada", *rivals).get_absolute_url(), form="Strike", reason="No")
    table, lines = (
        list(csv.DictReader(ann.get(f"/api/clubs/{club.id}/{name}.csv").text.splitlines()))
        for name in ("standings", "results")
    )
    expected = [("'=Ben", "5"), ("Cem", "3"), ("Ann", "1")]
    assert [(row["name"], row["points"]) for row in table] == expected
    assert [(row["name"], row["points"]) for row in lines if row["points"] != "0"] == expected
    assert [row["struck"] for row in lines] == list("0001111")


def test_no_page_asks_more_of_the_database_as_the_club_grows(ann, rivals, club):
    def season_of(field):
        played(club, *field, ann)
        ann.submit(page(club, f"{club.seasons.count()}/"), form="End")
        result = played(club, *field, ann)
        for _ in field[1:]:
            played(club, *field, ann)
        own, number = club.contenders.get(user=ann.user), result.season.number
        rests = ["", f"{number}/", f"{number}/games/", f"games/{result.pk}/"]
        with CaptureQueriesContext(connection) as queries:
            summary(club, own.user)
        counts = [len(queries)]
        for rest in [*rests, f"{number}/players/{own.pk}/"]:
            with CaptureQueriesContext(connection) as queries:
                assert ann.get(page(club, rest)).status_code == 200
            counts.append(len(queries))
        return counts

    few, more = season_of(rivals), users("Dot", "Eve")
    for user in more:
        club.memberships.create(user=user)
    assert season_of([*more, *rivals]) == few


def test_a_muted_admin_runs_the_seasons_but_writes_nothing(parlour, ann, club):
    result, page = played(club, ann), f"/clubs/{club.id}/seasons/1/"
    ann.submit(result.get_absolute_url(), form="Strike", reason="Misdeal")
    parlour.moderator().sanction(ann, "mute")

    ann.submit(page, form="Rename", name="Rude")
    assert "while you are muted" in ann.get(page).text
    ann.submit(page, form="End", name="Rude")
    ann.submit(result.get_absolute_url(), form="PutBack", reason="Rude")
    assert list(club.seasons.values_list("name", "ended_at")) == [("", None)]
    result.refresh_from_db()
    assert (result.struck, result.reason) == (True, "Misdeal")

    ann.submit(result.get_absolute_url(), form="PutBack")
    ann.submit(page, form="End")
    result.refresh_from_db()
    assert (result.struck, club.seasons.count()) == (False, 2)
