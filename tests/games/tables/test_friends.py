from datetime import timedelta

import pytest

from games import tasks
from games.engine.refusal import Refusal
from games.models import LoggedMove, Member, Table
from lobby.models import Invite

HOUR = 3600


def test_the_host_starts_and_bots_take_the_empty_seats(parlour):
    ann, ben = parlour.friends(seats=4, start=False)
    assert (ben.last["status"], ben.last["view"]) == ("waiting", None)
    ann.send("start")
    assert [member["bot"] for member in ben.last["members"]] == [False, False, True, True]
    assert ann.refusal("start") == "illegal"


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("start", {}),
        ("lock", {"locked": True}),
        ("options", {"options": {"seats": 3}}),
        ("remove", {"member": 1}),
    ],
)
def test_only_the_host_runs_the_table(parlour, command, fields):
    _, ben = parlour.friends(start=False)
    assert ben.refusal(command, **fields) == "not_host"


def test_when_the_host_leaves_the_next_player_hosts_and_the_code_still_works(parlour):
    ann, ben = parlour.friends(start=False)
    ann.send("leave")
    ben.send("options", options={"seats": 3, "blinds": "fast"})
    cem = parlour.visitor("Cem").join(ben).connect()
    ben.send("start")
    assert (cem.last["status"], cem.last["options"]["blinds"]) == ("playing", "fast")


def test_a_host_who_stays_away_is_replaced_until_they_are_back(parlour):
    ann, ben = parlour.friends(start=False)
    ann.disconnect()
    parlour.advance(ben)
    assert ben.last["host"] == ben.last["you"]
    assert ann.connect().last["host"] == ann.last["you"]


def test_a_stand_in_host_may_free_the_first_hosts_seat_but_not_ban_them(parlour):
    ann, ben = parlour.friends(start=False)
    ann.disconnect()
    parlour.advance(ben)
    ben.send("remove", member=ben.member("Ann")["id"])
    assert [member["name"] for member in ben.last["members"]] == ["Ben"]
    assert ann.join(ben).table["seat"] == 0


def test_a_watcher_never_hosts_a_game_in_progress(parlour):
    ann, _ = parlour.friends(turn_seconds=15)
    cem = parlour.visitor("Cem").join(ann).connect()
    while not (cem.member("Ann")["idle"] and cem.member("Ben")["idle"]):
        parlour.advance(ann)
    assert cem.refusal("remove", member=cem.member("Ben")["id"]) == "not_host"


def test_nobody_who_has_left_watches_unseen(parlour):
    ann, _ = parlour.friends()
    cem = parlour.visitor("Cem").join(ann).connect()
    cem.send("leave")
    assert ann.member("Cem")["left"]
    cem.disconnect()
    ann.send("lock", locked=True)
    with pytest.raises(Refusal, match="locked"):
        cem.connect()


def test_leaving_a_finished_table_frees_the_seat_saved_at_the_next(parlour):
    ann, ben = parlour.friends()
    parlour.finish(ann, ben)
    ann.again().connect()
    ben.send("leave")
    assert [member["name"] for member in ann.last["members"]] == ["Ann"]


def test_seats_cannot_be_taken_from_under_people(parlour):
    ann, *_ = parlour.friends(3, start=False)
    assert ann.refusal("options", options={"seats": 2}) == "bad_options"


def test_a_locked_table_lets_only_its_own_people_back(parlour):
    ann, ben = parlour.friends(seats=4, start=False)
    ann.send("lock", locked=True)
    refused = parlour.visitor().post("/api/join", code=ann.table["code"])
    assert (refused.status_code, refused.json()["code"]) == (403, "locked")
    assert ben.join(ann).table["seat"] == 1


def test_someone_removed_forfeits_and_stays_out_of_the_next_game_too(parlour):
    ann, ben, cem = parlour.friends(3)
    ann.send("remove", member=ann.member("Cem")["id"])
    assert (ann.member("Cem")["place"], cem.refusal("sync")) == (3, "removed")
    ben.send("leave")
    assert cem.post("/api/join", code=ann.again().table["code"]).json()["code"] == "removed"


def test_a_latecomer_watches_without_cards_and_is_seated_in_the_next_game(parlour):
    ann, ben = parlour.friends()
    cem = parlour.visitor("Cem").join(ann).connect()
    assert (cem.last["seat"], cem.last["legal"], cem.last["view"]["hand"]) == (None, [], [])
    parlour.finish(ann, ben)
    assert cem.again().table["seat"] is not None
    assert cem.connect().last["options"]["seats"] == 3


def test_someone_who_left_and_came_back_sees_no_cards(parlour):
    ann, _, cem = parlour.friends(3)
    cem.send("leave")
    assert cem.join(ann).connect().last["view"]["hand"] == []


def test_play_again_keeps_the_group_and_its_code(parlour):
    ann, ben = parlour.friends()
    code = ann.table["code"]
    assert ann.post(f"/api/tables/{ann.table['id']}/again").json()["code"] == "unfinished"
    parlour.finish(ann, ben)
    ben.again(options={"blinds": "fast"})
    assert ann.last["next_game"] == "holdem"
    assert (ann.again().table["id"], ann.table["code"]) == (ben.table["id"], code)
    assert ann.connect().last["options"]["blinds"] == "fast"
    assert [member["name"] for member in ann.last["members"]] == ["Ann", "Ben"]


def sweep(parlour):
    with parlour.committing():
        tasks.sweep()


def test_a_game_is_forgotten_a_day_after_its_last_move_by_a_person(parlour, clock):
    ann, _ = parlour.friends()
    clock.shift(10 * HOUR)
    ann.move("fold")
    clock.shift(23 * HOUR)
    sweep(parlour)
    parlour.advance(ann.connect())
    assert ann.last["view"]["hand_no"] == 2
    clock.move_to(ann.row.played_at + timedelta(hours=24))
    ann.connect()
    sweep(parlour)
    assert ann.last["status"] == "closed"
    assert not any(model.objects.exists() for model in (Table, Member, LoggedMove, Invite))
    page = ann.get(ann.table["invite_url"])
    assert (page.status_code, b"has expired" in page.content) == (410, True)


def test_a_table_that_never_began_is_forgotten_but_practice_is_kept(parlour, clock):
    parlour.friends(start=False)
    practice = parlour.practice()
    clock.shift(24 * HOUR)
    sweep(parlour)
    assert list(Table.objects.all()) == [practice.row]
