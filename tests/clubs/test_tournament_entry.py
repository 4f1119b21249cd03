"""Making, entering, starting and forgetting a tournament."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import limits, personal_data
from accounts.models import User
from clubs.models import Club, Entry, Tournament
from games.models import Table
from lobby.models import Invite
from tests.support.seasons import club_of
from tests.support.tournaments import Evening, stacks_at


def refusal(response):
    return response.status_code, response.json()["code"]


def soon(**delay):
    return {"starts_at": (timezone.now() + timedelta(**delay)).isoformat()}


def test_seats_are_drawn_over_the_fewest_tables_and_each_is_told_theirs(parlour):
    evening = Evening(parlour, 3, start=False, seats=4, stack=500)
    assert evening.board()["table"] is None
    assert refusal(evening.do("start", evening.people["Ben"])) == (403, "not_host")
    evening.start(bots=6)
    board = evening.board()
    assert (board["status"], evening.sizes) == ("playing", [3, 3, 3])
    assert {(each["chips"], each["place"]) for each in board["players"]} == {(500, None)}
    assert board["table"]["id"] == evening.line("Ann")["table"]
    seen = evening.sit_down("Ann").last
    assert (len(seen["view"]["hand"]), seen["host"], seen["tournament"]["left"]) == (2, None, 9)
    assert evening.maker.refusal("pause") == "illegal"
    assert refusal(evening.do("start")) == refusal(evening.enter("Dot")) == (400, "illegal")


@pytest.mark.parametrize(
    "body",
    [
        {"options": {"format": "ring"}},
        {"options": {"seats": 11}},
        {"options": {"stack": 5}},
        {"bots": 200},
        {"title": "x" * 41},
        {"starts_at": "2030-03-10T11:00:00Z"},
        {"starts_at": "2031-03-10T11:00:00Z"},
        {"starts_at": "2030-03-11T11:00:00"},
    ],
)
def test_terms_that_cannot_be_played_make_nothing(parlour, body):
    assert parlour.visitor().post("/api/tournaments", **body).status_code == 400
    assert not User.objects.exists()


def test_there_is_always_a_clock_and_one_cannot_start_alone(parlour):
    evening = Evening(parlour, 1, start=False, turn_seconds=0, absent="wait")
    assert evening.board()["options"]["turn_seconds"] == 30
    assert refusal(evening.do("start")) == (400, "illegal")
    assert evening.board()["status"] == "waiting"


def test_its_code_and_links_lead_to_it_from_anywhere(parlour):
    evening, ben = Evening(parlour, 1, start=False), parlour.visitor()
    board = evening.board()
    link = ben.get("/join/", code=evening.code.lower()).url
    assert ben.get(link).url == ben.get("/join/", code=f"x{board['url']}").url == board["url"]
    assert ben.get("/tv/", code=evening.code).url.startswith(f"{board['url']}screen/?key=")
    assert "tournament" in ben.post("/api/join", code=evening.code).json()["message"]
    for typed in (f" {evening.code.lower()}.", board["invite_url"], f"see http://x{board['url']}"):
        assert ben.post("/api/tournaments/join", code=typed).json()["entered"] == 2
    table = parlour.visitor("Cem").open("knock", "friends").table
    assert refusal(ben.post("/api/tournaments/join", code=table["code"])) == (404, "not_found")


def test_who_is_kept_out(parlour, monkeypatch):
    evening = Evening(parlour, 3, start=False)
    ann, ben, cem = evening.people.values()
    evening.do("remove", player=evening.line("Ben")["id"])
    assert refusal(evening.enter("Ben")) == (403, "removed")
    assert evening.board(ben)["can"] == []
    assert evening.do("leave", cem).json()["can"] == ["enter"]
    dot = evening.people["Dot"] = parlour.account("Dot")
    ann.post("/api/regard", player="Dot", regard="blocked")
    assert refusal(evening.enter("Dot")) == (403, "blocked")
    assert evening.enter("Cem").json()["entered"] == 2
    monkeypatch.setattr("clubs.tournaments.entering.MOST_ENTRANTS", 2)
    assert refusal(evening.enter("Eve")) == (409, "full")
    assert refusal(evening.do("end", dot)) == (403, "not_host")


def test_a_clubs_is_for_its_members_and_a_screen_that_has_its_code(parlour):
    ann, ben, sam = (parlour.account(name) for name in ("Ann", "Ben", "Sam"))
    club = club_of(ann, ben)
    assert sam.post("/api/tournaments", club=club.id).status_code == 404
    made = ben.post("/api/tournaments", club=club.id).json()
    path = f"/api/tournaments/{made['id']}"
    assert sam.get(path).status_code == 404
    assert sam.post("/api/tournaments/join", code=made["code"]).status_code == 404
    on_a_screen = sam.get(path, key=Invite.objects.get().token).json()
    assert (on_a_screen["can"], on_a_screen["club"]) == ([], None)
    assert ann.get(path).json()["can"] == ["end", "enter"]
    assert ann.post(f"{path}/end").json()["status"] == "closed"
    assert "was called off" in str(ben.user.notices.get())


def test_a_closed_clubs_plays_on_for_its_entrants_alone(parlour):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    made = ann.post("/api/tournaments", club=club_of(ann, ben).id).json()
    Club.objects.update(closed_at=timezone.now())
    assert ben.post("/api/tournaments/join", code=made["code"]).status_code == 404
    started = ann.post(f"/api/tournaments/{made['id']}/start", bots=1).json()
    assert (started["status"], started["club"]) == ("playing", None)


def test_one_person_against_bots_waits_while_the_site_is_too_busy(parlour, monkeypatch):
    monkeypatch.setattr("games.tables.timing.backlog._TOO_MANY_OVERDUE", 0)
    evening = Evening(parlour, 1, start=False)
    assert refusal(evening.do("start", bots=199)) == (503, "unavailable")
    evening.enter("Ben")
    assert evening.do("start", bots=1).status_code == 200


def test_it_starts_at_its_time_or_is_called_off(parlour):
    evening = Evening(parlour, 1, start=False, terms=soon(days=3) | {"bots": 2})
    lonely = evening.maker.post("/api/tournaments", **soon(days=3)).json()
    parlour.clock.shift(timedelta(days=3, seconds=-1))
    evening.keep_schedule()
    assert (evening.board()["status"], evening.board()["starts_in"]) == ("waiting", 1)
    parlour.clock.shift(1)
    evening.keep_schedule()
    assert (evening.board()["status"], evening.sizes) == ("playing", [3])
    assert Tournament.objects.get(pk=lonely["id"]).end_reason == "no_show"
    assert "called off" in str(evening.maker.user.notices.get())


def test_one_person_makes_only_so_many(parlour, settings):
    settings.THROTTLE, ann = True, parlour.visitor()
    answers = [ann.post("/api/tournaments") for _ in range(limits.OPEN_TOURNAMENTS + 1)]
    assert [each.status_code for each in answers] == [201] * limits.OPEN_TOURNAMENTS + [429]


def test_a_latecomer_opens_a_table_when_all_are_full_and_is_sent_company(parlour):
    evening = Evening(parlour, 3, seats=3, entry_levels=1)
    assert evening.enter("Dot").json()["table"]
    full, new = (live.table.id for live in evening.tables)
    evening.advance(new)
    assert evening.sit_down("Dot").last["tournament"]["holding"] == "players"
    evening.play_hand(full)
    evening.advance(new)
    assert evening.sizes == [2, 2]
    assert len(evening.people["Dot"].last["view"]["hand"]) == 2
    assert sum(stacks_at(evening.tables).values()) == 4 * 1500


def test_a_guest_who_logs_in_keeps_their_seat_unless_the_account_has_one(parlour):
    parlour.account("Zed")
    evening = Evening(parlour, 3, seats=2)
    ann, ben, _ = evening.people.values()
    table = evening.board()["table"]
    ann.log_in("Zed")
    assert (evening.board()["table"], evening.board()["maker"]) == (table, "Zed")
    assert evening.sit_down("Ann").last["you"] == Entry.objects.get(user=ann.user).member_id
    ben.log_in("Zed")
    assert ben.user.memberships.count() == ben.user.tournament_entries.count() == 1


def test_a_guest_who_logs_in_to_an_entrant_before_the_start_leaves_no_second_entry(parlour):
    evening = Evening(parlour, 2, start=False)
    evening.people["Zed"] = parlour.account("Zed")
    evening.enter("Zed")
    evening.people["Ben"].log_in("Zed")
    assert [each["name"] for each in evening.board()["players"]] == ["Ann", "Zed"]


def test_it_is_not_handed_on_to_someone_who_has_given_up(parlour):
    evening = Evening(parlour, 4)
    evening.do("leave", evening.people["Ben"])
    with parlour.committing():
        personal_data.erase(evening.maker.user)
    assert evening.board(evening.people["Cem"])["maker"] == "Cem"


def test_a_deleted_maker_hands_it_on_and_their_download_had_it(parlour):
    evening = Evening(parlour, 3, terms={"title": "Cup"})
    (own,) = evening.maker.get("/me/data.json").json()["tournaments"]
    assert (own["title"], own["made_it"], own["entry"]["chips"]) == ("Cup", True, 1500)
    with parlour.committing():
        personal_data.erase(evening.maker.user)
    board = evening.board(evening.people["Ben"])
    assert (board["maker"], board["left"], board["players"][-1]["place"]) == ("Ben", 2, 3)
    assert "Ann" not in str(board["players"])


@pytest.mark.parametrize("last", ["pause", "end"])
def test_it_is_forgotten_with_its_tables_a_day_after_the_last_was_done(parlour, last):
    evening = Evening(parlour, 1, 3, seats=2)
    evening.do(last)
    parlour.clock.shift(timedelta(hours=23))
    evening.keep_schedule()
    assert Table.objects.count() == 2
    parlour.clock.shift(timedelta(hours=1))
    evening.keep_schedule()
    assert not any(each.objects.exists() for each in (Table, Tournament, Entry, Invite))
    assert evening.maker.user.result_lines.count() == (last == "end")


def test_the_lobby_shows_each_player_with_the_avatar_that_their_table_does(parlour):
    evening = Evening(parlour, people=2, bots=1)
    User.objects.filter(username="Ben").update(outfit={"avatar": "critters"})
    at_the_table = evening.sit_down("Ann").last["members"]
    in_the_lobby = evening.board()["players"]
    assert {each["name"]: each["avatar"] for each in in_the_lobby} == {
        each["name"]: each["avatar"] for each in at_the_table
    }


def test_a_muted_maker_keeps_a_title_but_writes_none(parlour):
    evening = Evening(parlour, 1, start=False, terms={"title": "Cup"})
    ann = evening.maker
    parlour.moderator().sanction(ann, "mute")
    assert evening.do("change", title="Rude").json()["code"] == "muted"
    assert ann.post("/api/tournaments", title="Rude").json()["code"] == "muted"
    assert evening.do("change", title="Cup", bots=3).json()["bots"] == 3
    assert ann.post("/api/tournaments").status_code == 201
    assert sorted(Tournament.objects.values_list("name", flat=True)) == ["Cup", "Tournament"]
