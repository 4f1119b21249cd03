from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Report, User
from games.tables.live import LiveTable
from games.tables.telling import chat
from lobby import open_tables

A_MOMENT = timedelta(seconds=11)


def hosting(parlour, name="Ann", game="knock", **options):
    host = parlour.visitor(name).open(game, "friends", **options).connect()
    host.send("list", listed=True)
    return host


def about(reader):
    return reader.get("/api/people").json()


def listed(reader):
    return [each["id"] for each in about(reader)["tables"]]


def knock_at(host, stranger, **body):
    return stranger.post(f"/api/tables/{host.table['id']}/join", name=stranger.name, **body)


def sit_with(host, stranger):
    return stranger.go_to(knock_at(host, stranger).json()).connect()


def test_a_table_is_listed_only_while_its_host_says_so(parlour):
    (ann, ben), reader = parlour.friends(seats=3, start=False), parlour.visitor()
    assert listed(reader) == []
    assert ben.refusal("list", listed=True) == "not_host"
    ann.send("list", listed=True)
    assert (listed(reader), ben.last["listed"]) == ([ann.table["id"]], True)
    ann.send("list", listed=False)
    assert listed(reader) == []


def test_it_can_be_listed_as_it_is_made_but_only_among_friends(parlour):
    ann = parlour.visitor()
    assert ann.post("/api/tables", game="knock", mode="practice", listed=True).status_code == 400
    ann.go_to(ann.post("/api/tables", game="knock", mode="friends", listed=True).json()).connect()
    assert listed(parlour.visitor()) == [ann.table["id"]]
    assert parlour.practice().refusal("list", listed=True) == "not_host"


def test_locking_and_listing_undo_each_other(parlour):
    ann = hosting(parlour)
    ann.send("lock", locked=True)
    assert (ann.last["locked"], ann.last["listed"]) == (True, False)
    ann.send("list", listed=True)
    assert (ann.last["locked"], ann.last["listed"]) == (False, True)


def test_a_private_table_answers_as_one_that_never_was(parlour):
    (ann, _), stranger = parlour.friends(seats=3, start=False), parlour.visitor("Zed")
    private, none = knock_at(ann, stranger), stranger.post("/api/tables/nothing/join")
    assert (private.status_code, private.json()) == (404, none.json())
    assert stranger.get(f"/open/{ann.table['id']}/").status_code == 404
    assert User.objects.count() == 2


def test_strangers_are_shown_no_code_and_the_home_page_no_name(parlour):
    ann, stranger = hosting(parlour, "Rudename"), parlour.visitor()
    address, token = f"/open/{ann.table['id']}/", ann.row.invite.token
    home, invitation = stranger.get("/").text, stranger.get(address).text
    assert address in home
    assert "Rudename" not in home
    assert token not in home + invitation


def test_joining_twice_takes_one_seat_and_whoever_is_too_late_watches(parlour):
    ann, ben = hosting(parlour, seats=2), parlour.visitor("Ben")
    assert [knock_at(ann, ben).json()["seat"] for _ in range(2)] == [1, 1]
    assert knock_at(ann, parlour.visitor("Cem")).json()["seat"] is None
    assert listed(parlour.visitor()) == []
    ann.send("start")
    assert knock_at(ann, parlour.visitor("Dot")).json()["seat"] is None


def test_a_game_under_way_is_listed_while_a_bots_seat_can_be_had(parlour):
    hosting(parlour, seats=3).send("start")
    (table,) = about(parlour.visitor())["tables"]
    assert (table["started"], table["players"], table["open_seats"]) == (True, 1, 2)


def test_a_table_whose_host_has_gone_or_idles_is_not_offered(parlour):
    ann, stranger = hosting(parlour).disconnect(), parlour.visitor()
    assert listed(stranger) == []
    assert "stepped away" in knock_at(ann, stranger).json()["message"]
    ann.connect()
    assert listed(stranger) == [ann.table["id"]]
    parlour.clock.shift(open_tables.IDLE_AFTER)
    assert listed(stranger) == []


def test_the_next_game_is_private_until_it_is_listed(parlour):
    ann = hosting(parlour, game="holdem", seats=2)
    ben = sit_with(ann, parlour.visitor("Ben"))
    ann.send("start")
    parlour.finish(ann, ben)
    assert knock_at(ann, parlour.visitor()).status_code == 404
    assert ann.refusal("list", listed=True) == "illegal"
    assert ann.again().connect().last["listed"] is False


def test_blocks_and_removals_hide_a_table_and_shut_its_door(parlour):
    ann = hosting(parlour)
    ben = sit_with(ann, parlour.account("Ben"))
    blocker, blocked = parlour.account("Cem"), parlour.account("Dot")
    blocker.post("/api/regard", player="Ben", regard="blocked")
    ben.post("/api/regard", player="Dot", regard="blocked")
    for each in (blocker, blocked):
        assert (listed(each), knock_at(ann, each).json()["code"]) == ([], "blocked")
    ann.send("remove", member=ben.last["you"])
    assert (listed(ben), knock_at(ann, ben).json()["code"]) == ([], "removed")
    assert listed(blocked) == [ann.table["id"]]


def read_by(player):
    live = LiveTable.read(player.table["id"])
    return [line["text"] for line in chat.recent(live, live.member(player.user))]


def test_a_stranger_never_reads_what_was_said_before_they_came(parlour):
    ann = hosting(parlour, game="holdem", seats=2)
    ann.send("chat", text="among friends")
    ben = sit_with(ann, parlour.visitor("Ben"))
    ann.send("chat", text="welcome")
    ben.send("leave")
    assert read_by(sit_with(ann, ben)) == ["welcome"]
    ann.send("start")
    parlour.finish(ann, ben)
    assert read_by(ann.again()) == ["among friends", "welcome"]
    assert read_by(ben.again()) == ["welcome"]


def test_nor_does_anyone_to_whom_they_pass_the_code_even_once_it_is_private_again(parlour):
    ann = parlour.visitor("Ann").open("knock", "friends").connect()
    ann.send("chat", text="among friends")
    assert read_by(parlour.visitor("Fay").join(ann)) == ["among friends"]
    ann.send("list", listed=True)
    ben = sit_with(ann, parlour.visitor("Ben"))
    assert read_by(parlour.visitor("Cem").join(ben)) == []
    ann.send("list", listed=False)
    assert read_by(parlour.visitor("Dot").join(ben, watch=True)) == []


def test_a_stranger_can_be_muted_and_reported(parlour):
    ann = hosting(parlour)
    ben = sit_with(ann, parlour.visitor("Ben"))
    ben.send("chat", text="before")
    ann.post("/api/regard", member=ben.last["you"], regard="muted")
    ben.send("chat", text="after")
    ann.post("/api/reports", member=ben.last["you"], complaint="chat")
    assert ann.heard == ["before"]
    assert Report.objects.get().subject == ben.user


def test_a_visitor_can_report_the_hosts_name_without_joining(parlour):
    ann, visitor = hosting(parlour, "Rudename"), parlour.visitor()
    path = f"/open/{ann.table['id']}/report/"
    assert path in visitor.get(f"/open/{ann.table['id']}/").text
    assert "no longer at this table" in visitor.client.post(path, {"member": "nobody"}).text
    assert User.objects.count() == 1
    visitor.client.post(path, {"member": ann.last["you"]})
    report = Report.objects.get()
    assert (report.subject, report.complaint, ann.row.members.count()) == (ann.user, "name", 1)
    assert "Rudename" in parlour.moderator().get(f"/admin/accounts/report/{report.pk}/change/").text


def test_a_host_has_one_place_and_a_long_list_costs_no_more_than_a_short_one(parlour):
    ann, reader = hosting(parlour), parlour.visitor()
    second_tab = parlour.visitor()
    second_tab.client = ann.client
    second_tab.open("holdem", "friends").connect().send("list", listed=True)

    def shown_and_queries():
        shown = len(listed(reader))
        with CaptureQueriesContext(connection) as queries:
            listed(reader)
        return shown, len(queries)

    assert shown_and_queries() == (1, 2)
    for number in range(open_tables.MOST_SHOWN + 1):
        hosting(parlour, f"Host{number}")
    assert shown_and_queries() == (open_tables.MOST_SHOWN, 2)


def test_the_counts_are_of_people_who_are_there(parlour):
    reader = parlour.account("Reader")
    assert about(reader) == {"playing": 0, "tables": [], "queuing": {}}
    ann, _ = parlour.friends(seats=4)
    queuer = parlour.account("Queuer").queue("knock")
    parlour.clock.shift(A_MOMENT)
    assert about(reader) == {"playing": 2, "tables": [], "queuing": {"knock": 1}}
    assert about(queuer)["queuing"] == {}
    reader.post("/api/regard", player="Queuer", regard="blocked")
    assert about(reader)["queuing"] == {}
    ann.disconnect()
    parlour.clock.shift(A_MOMENT)
    assert about(parlour.visitor()) == {"playing": 1, "tables": [], "queuing": {}}
