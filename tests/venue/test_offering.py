"""Games that are withdrawn, and new games stopped before a restart."""

import pytest

from clubs.models import Tournament
from clubs.tournaments import schedule
from games.models import Table
from lobby import pairing, queue, tasks
from staff import opening
from staff.models import AuditEntry
from tests.support.seasons import club_of
from tests.support.venue import NOTICEBOARD, SETTINGS, save
from venue import current

SOON = "2030-03-10T12:05:00Z"


def withdraw(owner):
    save(owner, "Offer", games=["knock", "pishti"])


def stop(staff):
    save(staff, "StopGames", NOTICEBOARD)


def test_a_withdrawn_game_has_no_puzzles(parlour):
    visitor = parlour.visitor()
    puzzle = visitor.get("/api/puzzles/holdem").json()
    withdraw(parlour.superuser())
    for path in ("/api/puzzles/holdem", f"/api/puzzles/holdem/{puzzle['id']}"):
        assert visitor.get(path).json()["code"] == "not_offered"
    assert "Texas hold’em is not offered here" in visitor.get(puzzle["url"]).text
    assert "/puzzles/holdem/" not in visitor.get("/").text


@pytest.mark.parametrize(("bar", "code"), [(withdraw, "not_offered"), (stop, "restarting")])
def test_every_way_to_start_a_game_obeys(parlour, clock, bar, code):
    owner, visitor = parlour.superuser(), parlour.visitor()
    host, _ = parlour.friends(start=False)
    ended = parlour.visitor("Eve").open("holdem", "practice").connect()
    ended.send("leave")
    club, tournament = club_of(owner), owner.post("/api/tournaments", bots=2).json()
    owner.queue("holdem")
    for _ in range(2):
        clock.shift(queue.HOUSE_AFTER / 2)
        assert owner.ticket["status"] == "waiting"
    bar(owner)
    tables = Table.objects.count()
    answers = [
        *(
            visitor.post("/api/tables", game="holdem", mode=mode)
            for mode in ("practice", "friends", "lesson")
        ),
        visitor.post("/api/daily/holdem"),
        ended.post(f"/api/tables/{ended.table['id']}/again"),
        owner.post("/api/tables", game="holdem", mode="friends", club=club.id),
        owner.post("/api/queue/house"),
        owner.post("/api/queue", game="holdem"),
        owner.post(f"/api/tournaments/{tournament['id']}/start"),
    ]
    assert [each.json()["code"] for each in answers] == [code] * len(answers)
    assert host.refusal("start") == code
    assert (Table.objects.count(), visitor.user) == (tables, None)


@pytest.mark.parametrize("bar", [withdraw, stop])
def test_those_in_the_queue_are_not_matched(parlour, clock, bar):
    owner, ann = parlour.superuser().queue("holdem"), parlour.account("Ann").queue("holdem")
    bar(owner)
    clock.shift(pairing.PATIENCE)
    tasks.pair()
    assert not Table.objects.exists()
    assert ann.ticket["status"] == "idle"


def test_games_under_way_go_on_and_can_be_looked_back_at(parlour):
    group, daily = parlour.friends(), parlour.visitor("Dot").daily("holdem").connect()
    owner = parlour.superuser()
    withdraw(owner)
    stop(owner)
    assert daily.post("/api/daily/holdem").json()["id"] == daily.table["id"]
    parlour.finish(*group)
    table = group[0].table["url"]
    for path in (table, f"{table}replay/", "/history/", "/figures/holdem/", "/daily/holdem/"):
        assert group[0].get(path).status_code == 200


def test_a_withdrawn_game_is_off_the_pages_and_a_host_can_change_from_it(parlour):
    owner, (host, _) = parlour.superuser(), parlour.friends(start=False)
    withdraw(owner)
    for path in ("/", "/clubs/", club_of(owner).get_absolute_url(), "/leaderboard/knock/"):
        page = owner.get(path).text
        assert not any(way in page for way in ("/holdem/", '="holdem"', "/tournaments/new/"))
    assert {owner.get(path).status_code for path in ("/ranked/holdem/", "/tournaments/new/")} == {
        403
    }
    assert owner.post("/api/tournaments").json()["code"] == "not_offered"
    host.send("game", game="knock")
    assert host.refusal("game", game="holdem") == "not_offered"
    host.send("start")
    assert "Offer at least one game" in owner.submit(SETTINGS, form="Offer").text


def test_a_tournament_that_is_due_waits_for_the_restart(parlour, clock, monkeypatch):
    monkeypatch.setattr(opening.connections, "close_all", lambda: None)
    mo = parlour.moderator()
    stop(mo)
    assert "about to restart" in parlour.visitor().get("/").text
    mo.post("/api/tournaments", bots=2, starts_at=SOON)
    clock.shift(600)
    schedule.keep()
    assert Tournament.objects.get().status == "waiting"
    assert "can start again" in opening.open_up("")[0]
    clock.shift(10)
    schedule.keep()
    assert Tournament.objects.get().status == "playing"
    assert not current.get().restarting
    assert AuditEntry.objects.latest("id").reason == "The site was restarted."


def test_a_tournament_of_a_withdrawn_game_is_called_off_at_its_start(parlour, clock):
    owner = parlour.superuser()
    owner.post("/api/tournaments", bots=2, starts_at=SOON)
    withdraw(owner)
    clock.shift(600)
    schedule.keep()
    assert "was called off" in owner.get("/").text


def test_staff_see_the_games_that_a_restart_would_interrupt(parlour):
    mo, group = parlour.moderator(), parlour.friends()
    parlour.visitor("Cem").open("knock", "friends").connect()
    alone = parlour.visitor("Dot").open("knock", "practice").connect()
    assert mo.get(NOTICEBOARD).context["kinds"] == [("Computer", 1), ("With friends", 1)]
    alone.disconnect()
    parlour.finish(*group)
    assert mo.get(NOTICEBOARD).context["running"] == 0
