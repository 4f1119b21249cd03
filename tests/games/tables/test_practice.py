from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from games.models import Table
from games.tables.seats import presence
from games.tables.timing import expiry


def test_it_plays_from_its_first_connection_with_marked_bots(parlour):
    ann = parlour.visitor("Ann").open("holdem", "practice", seats=4)
    assert ann.row.status == "waiting"
    assert ann.connect().last["status"] == "playing"
    assert [member["bot"] for member in ann.last["members"]] == [False, True, True, True]


def test_it_stops_while_the_player_is_away_and_comes_back_paused(parlour, clock):
    ann = parlour.practice(seats=6)
    view = ann.last["view"]
    assert ann.disconnect().row.due_at is None
    clock.shift(30 * 24 * 3600)
    assert (ann.connect().last["status"], ann.last["view"]) == ("paused", view)
    assert ann.row.due_at is None
    ann.send("resume")
    assert (ann.last["status"], bool(ann.row.due_at)) == ("playing", True)


def test_a_server_restart_pauses_it(parlour):
    ann = parlour.practice()
    presence.drop_server(settings.SERVER_NAME)
    assert ann.connect().last["status"] == "paused"


def test_closing_one_of_two_tabs_does_not_pause_it(parlour):
    ann = parlour.practice()
    first_tab = ann.channel
    ann.connect()
    presence.depart(first_tab)
    assert ann.row.status == "playing"


def test_no_move_is_taken_while_paused(parlour):
    ann = parlour.practice(seats=2)
    ann.send("pause")
    assert ann.last["legal"] == []
    assert ann.refusal("move", turn=ann.last["turn"], action={"kind": "call"}) == "paused"


@pytest.mark.parametrize(
    ("pace", "waits"), [("relaxed", True), ("normal", True), ("fast", False), ("instant", False)]
)
def test_it_waits_for_next_unless_the_pace_is_quick(parlour, pace, waits):
    ann = parlour.practice(seats=2, pace=pace).move("fold")
    assert (ann.row.due_at is None) == waits
    assert ann.move("next").last["view"]["hand_no"] == 2


def test_the_pace_can_be_changed_at_any_time(parlour):
    ann = parlour.practice(seats=2, pace="normal").move("fold")
    assert ann.refusal("pace", pace="warp") == "bad_options"
    ann.send("pace", pace="instant")
    assert ann.row.due_at <= timezone.now()
    ann.send("pause")
    ann.send("pace", pace="relaxed")
    ann.send("resume")
    assert (ann.last["options"]["pace"], ann.row.due_at) == ("relaxed", None)


def test_after_folding_one_can_skip_to_the_result_and_no_further(parlour):
    ann = parlour.practice(seats=3, pace="relaxed")
    assert ann.refusal("skip") == "illegal"
    assert "skip" in ann.move("fold").last["can"]
    ann.send("skip")
    while not ann.last["between_hands"]:
        assert "skip" not in ann.last["can"]
        assert ann.row.due_at <= timezone.now()
        ann.send("skip")
        parlour.advance(ann)
    ann.send("skip")
    assert ann.row.due_at is None
    assert ann.move("next").row.due_at > timezone.now()


def test_friends_and_learners_can_neither_skip_nor_change_the_pace(parlour):
    ann, *_ = parlour.friends(3)
    learner = parlour.visitor("Cy").open("holdem", "lesson").connect()
    for player in (ann.move("fold"), learner):
        assert player.refusal("skip") == player.refusal("pace", pace="fast") == "illegal"


def test_a_new_table_can_be_ones_own_paused_one(parlour):
    ann, ben = parlour.practice().disconnect(), parlour.practice()
    wanted = {"game": "holdem", "mode": "practice", "resume": ann.table["id"]}
    assert ben.post("/api/tables", **wanted).json()["id"] != ann.table["id"]
    assert ann.post("/api/tables", **wanted).json()["id"] == ann.table["id"]
    assert ann.connect().last["status"] == "playing"
    ann.send("leave")
    assert ann.post("/api/tables", **wanted).json()["id"] != ann.table["id"]


def test_it_ends_once_only_bots_are_in(parlour):
    ann = parlour.practice(seats=4)
    ann.send("leave")
    assert (ann.last["status"], ann.last["result"]["places"]) == ("finished", [4, 1, 1, 1])


def test_a_finished_game_is_kept_for_thirty_days_and_an_unfinished_one_for_good(parlour):
    done, paused = parlour.practice("pishti", target=0), parlour.practice()
    parlour.finish(done)
    purse = done.purse
    for days, kept in [(29, [done, paused]), (1, [paused]), (300, [paused])]:
        parlour.clock.shift(timedelta(days=days))
        expiry.forget_expired()
        assert {table.id for table in Table.objects.all()} == {each.table["id"] for each in kept}
    assert done.purse == purse


def test_one_that_was_left_before_it_began_is_forgotten_too(parlour):
    ann = parlour.visitor("Ann").open("holdem", "practice")
    ann.post(f"/api/tables/{ann.table['id']}/leave")
    parlour.clock.shift(timedelta(days=30))
    expiry.forget_expired()
    assert not Table.objects.exists()
