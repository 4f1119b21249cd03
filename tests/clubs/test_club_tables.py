from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.models import ClubTable
from games.tables.timing import expiry
from tests.support.clubhouse import Clubhouse, delete, refused


def test_a_member_opens_a_table_with_the_saved_rules(parlour):
    club, cem = Clubhouse(parlour), parlour.visitor("Cem")
    ann, ben = club.people
    assert refused(ann.post(club.api, rules={"pishti": {"target": 7}})) == (400, "bad_options")
    ann.post(club.api, rules={"pishti": {"target": 51}})
    assert club.open(ben).row.options["target"] == 51
    assert club.open(ben, options={}).row.options["target"] == 101

    body = {"game": "knock", "club": club.id}
    assert refused(ben.post("/api/tables", mode="practice", **body)) == (400, "bad_request")
    assert refused(cem.post("/api/tables", mode="friends", **body)) == (404, "not_found")
    assert cem.user is None
    assert "This table counts for" in ben.get(ben.table["url"]).text
    page = cem.join(ben).get(ben.table["url"]).text
    assert not any(secret in page for secret in (club.id, "Thursdays"))


def test_the_page_counts_who_is_here_in_the_same_queries_however_many(parlour):
    club = Clubhouse(parlour, 3)
    ann, ben, cem = club.people

    def look():
        parlour.clock.shift(15)
        with CaptureQueriesContext(connection) as queries:
            page = ann.get(club.url, fresh="now").context
        here = [each.membership.user.username for each in page["here"]]
        return here, [len(each.here) for each in page["tables"]], len(queries)

    club.open(ben).disconnect()
    here, tables, queries = look()
    assert (here, tables) == (["Ann"], [0])
    parlour.visitor("Dot").join(club.open(ben)).connect()
    cem.get(club.url)
    assert look() == (["Ben", "Ann", "Cem"], [2, 0], queries)
    assert "A table is open" in cem.get("/").text
    ben.disconnect()
    assert look() == (["Ann"], [1, 0], queries)


def test_someone_removed_leaves_its_tables_and_the_group_goes_with_its_last(parlour):
    club = Clubhouse(parlour)
    ann, ben = club.people
    ben.join(club.open(ann)).connect()
    ann.send("start")
    delete(ann, club.member(ben))
    assert ann.last["result"]
    first = ann.table["id"]
    ann.again().connect()
    assert refused(ben.post("/api/join", code=ann.table["code"])) == (403, "removed")
    assert [each.table.id for each in ann.get(club.url).context["tables"]] == [ann.table["id"]]

    expiry.forget(first)
    assert ClubTable.objects.exists()
    parlour.clock.shift(timedelta(days=1))
    expiry.forget_expired()
    assert not ClubTable.objects.exists()


def test_a_deleted_clubs_game_plays_on(parlour):
    club = Clubhouse(parlour)
    ann, ben = club.people
    ben.join(club.open(ann, options={"target": 0})).connect()
    ann.send("start")
    assert delete(ann, club.api).status_code == 204
    assert "has deleted it" in ben.get("/").text
    ben.send("leave")
    assert ann.last["result"]


def test_its_tournaments_are_listed_and_go_on_without_someone_removed(parlour):
    club = Clubhouse(parlour, 3)
    ann, ben, cem = club.people
    made = ben.post("/api/tournaments", club=club.id, title="The Open", options={}).json()
    api = f"/api/tournaments/{made['id']}"
    assert f'data-enter="{made["url"]}"' in cem.get(club.url).text
    for player in (cem, ann):
        player.post("/api/tournaments/join", code=made["url"])
    assert "Not started · 3 entered" in cem.get("/").text
    table = ben.post(f"{api}/start").json()["table"]
    ben.go_to(table).connect()

    delete(ann, club.member(ben))
    assert cem.get(api).json()["maker"] == "Cem"
    assert ben.get(api).json()["can"] == []
    assert ben.refusal("chat", text="Still here") == "removed"
    assert "has removed you" in ben.get(club.url).text
