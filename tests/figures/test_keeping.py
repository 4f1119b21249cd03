import pytest

from accounts import personal_data
from accounts.models import RankedGame
from games import tasks
from games.engine.figures import stints
from games.figures import counting
from games.models import Figures, LoggedMove, Mover, Occupancy, ResultLine, Table
from games.thinkers import pool
from tests.support.figures import counted
from tests.support.tournaments import Evening

DAY = 24 * 3600


def one_hand(parlour, player=None):
    """Of Knock, with one life each."""
    player = player or parlour.visitor("Ann")
    parlour.finish(player.open("knock", "practice", seats=2, lives=1, bots="easy").connect())
    return player


def test_the_end_of_a_game_leaves_the_counting_to_a_worker(parlour):
    ann = one_hand(parlour)
    assert "still being counted" in ann.get("/figures/knock/").text
    assert not Figures.objects.exists()
    assert counted(ann, "knock")["loses"][1] == 1
    assert "still being counted" not in ann.get("/figures/knock/").text


def test_a_game_that_two_tasks_took_up_is_counted_once(parlour):
    ann = one_hand(parlour)
    for line in [*ResultLine.objects.uncounted(), *ResultLine.objects.uncounted()]:
        counting.count(line)
    assert (counted(ann, "knock")["loses"][1], Figures.objects.get().games) == (1, 1)


def test_a_task_that_dies_halfway_loses_nothing(parlour, monkeypatch):
    ann = one_hand(parlour)
    with monkeypatch.context() as patch:
        patch.setattr(Figures, "save", lambda *args, **kwargs: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            tasks.catch_up()
    assert counted(ann, "knock")["loses"][1] == 1


def test_a_log_that_cannot_be_read_leaves_the_result_and_holds_nothing_up(parlour, caplog):
    ann = one_hand(parlour)
    LoggedMove.objects.update(events=[{}])
    found = counted(one_hand(parlour, ann), "knock")
    assert (found["wins"][1], found["loses"][1]) == (2, 1)
    assert [each.name for each in caplog.records] == [stints.__name__]


def test_they_outlive_a_table_even_if_no_task_came_before_it_expired(parlour, monkeypatch):
    ann = one_hand(parlour)
    parlour.clock.shift(200 * DAY)
    with monkeypatch.context() as patch:
        patch.setattr(pool, "call", lambda *args: pytest.fail("The sweep waited for a thinker"))
        tasks.sweep()
    assert not Table.objects.exists()
    assert counted(ann, "knock")["loses"][1] == 1


def test_a_hand_in_which_a_stand_in_moved_is_left_out(parlour):
    ann, ben = parlour.friends(game="knock", lives=3, turn_seconds=30, absent="stand_in")
    ben.disconnect()
    stood_in = LoggedMove.objects.filter(by=Mover.BOT)
    parlour.play_until(
        lambda message: stood_in.exists(), ann, choose=lambda message: message["legal"][-2]
    )
    parlour.finish(ann, ben.connect())
    hands = counted(ann, "knock")["loses"][1]
    assert counted(ben, "knock")["loses"][1] == hands - 1 > 0


def test_they_follow_a_guest_who_signs_up_or_logs_in(parlour):
    account = one_hand(parlour).sign_up("Ann")
    assert counted(account, "knock")["loses"][1] == 1
    guest = one_hand(parlour, parlour.visitor("Gil"))
    left_behind = guest.user
    tasks.catch_up()
    # This one is yet to be counted as it changes hands.
    stale = list(one_hand(parlour, guest).user.result_lines.uncounted())
    guest.log_in("Ann")
    counting.count(*stale)
    assert counted(account, "knock")["loses"][1] == 3
    assert left_behind.figures.get().games == 0


def test_a_tournament_is_one_game_over_all_its_tables_and_follows_a_guest(parlour):
    evening = Evening(parlour, people=4, seats=3)
    evening.finish()
    moved = max(evening.people.values(), key=lambda each: each.user.memberships.count())
    assert Occupancy.objects.filter(member__user=moved.user).count() > 1
    tables = moved.get("/me/data.json").json()["tables"]
    events = [event for table in tables for step in table["steps"] for event in step["events"]]
    found = counted(moved, "holdem")
    assert (found["wins"][1], found["won"][1]) == (1, sum(e["kind"] == "hole" for e in events))
    account = parlour.account("Zed")
    moved.log_in("Zed")
    assert counted(account, "holdem") == found


def test_a_ring_game_has_hands_but_is_neither_won_nor_lost(parlour):
    ann, _ = parlour.friends(format="ring")
    ann.move("fold").send("end")
    parlour.finish(ann)
    found = counted(ann, "holdem")
    assert (found["won"], "wins" in found) == ((-0.5, 1), False)
    assert "Chips won" in ann.get("/figures/holdem/").text


@pytest.mark.parametrize("counted_first", [True, False])
def test_a_void_game_is_left_out_until_it_is_reinstated(parlour, counted_first):
    ann, ben = parlour.ranked()
    ben.send("leave")
    if counted_first:
        tasks.catch_up()
    root = parlour.superuser()
    root.act_on(RankedGame.objects.get(), "Void")
    assert counted(ann, "pishti") == {}
    root.act_on(RankedGame.objects.get(), "Reinstate")
    assert [counted(each, "pishti")["wins"] for each in (ann, ben)] == [(1, 1), (0, 1)]


def test_they_are_in_the_download_and_go_with_the_player(parlour):
    ann = one_hand(parlour)
    tasks.catch_up()
    data = ann.get("/me/data.json").json()
    assert data["figures"][0]["tally"] == data["results"][0]["tally"]
    assert data["figures"][0]["tally"]["loses"]["2"][0] == 1
    personal_data.erase(one_hand(parlour, ann).user)
    tasks.catch_up()
    assert not Figures.objects.exists()
