import pytest
from django.db import connection

from accounts import personal_data
from games.models import LoggedMove, Member, ResultLine, Table
from games.tables.moving.commit import locked
from games.tables.moving.finishing import game_finished
from games.tables.timing import expiry
from tests.support import replaying

DAY = 24 * 3600


@pytest.fixture
def listen():
    heard = []

    def connect(listener):
        heard.append(listener)
        game_finished.connect(listener)

    yield connect
    for listener in heard:
        game_finished.disconnect(listener)


def test_a_result_is_stored_and_announced_once_inside_the_finishing_transaction(parlour, listen):
    ann, ben = parlour.friends(seats=3)
    depth, heard = len(connection.savepoint_ids), []
    listen(lambda result, **_: heard.append((result, len(connection.savepoint_ids) > depth)))
    parlour.finish(ann, ben)
    ((result, inside),) = heard
    stored = ResultLine.objects.order_by("member__seat")
    assert (inside, set(result.lines.values())) == (True, set(stored))
    told = ann.last["result"]
    assert list(stored.values_list("place", "score")) == list(
        zip(told["places"], told["scores"], strict=True)
    )


def test_a_listener_that_fails_undoes_the_last_move_and_all_pay(parlour, listen):
    ann, ben = parlour.friends()
    ann.move("call")
    listen(lambda **_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ben.send("leave")
    assert (ann.row.status, ResultLine.objects.count(), ann.purse) == ("playing", 0, (0, 0))


def test_each_persons_own_line_alone_outlives_the_table(parlour, clock):
    ann, ben = parlour.friends(seats=4)
    parlour.finish(ann, ben)
    place = ann.member("Ann")["place"]
    clock.shift(DAY)
    expiry.forget_expired()
    lines = ResultLine.objects.all()
    assert {(line.user, line.member) for line in lines} == {(ann.user, None), (ben.user, None)}
    page = ann.get("/history/").text
    assert ("With friends, 4 seats" in page, "Ben" in page, "/review/" in page) == (
        True,
        False,
        False,
    )
    (line,) = ann.get("/me/data.json").json()["results"]
    assert (line["game"], line["place"], line["seats"]) == ("holdem", place, 4)
    personal_data.erase(ann.user)
    assert ResultLine.objects.get().user == ben.user


def test_deleting_a_player_leaves_no_line_of_their_practice_games(parlour):
    ann = parlour.practice("pishti", target=0)
    parlour.finish(ann)
    personal_data.erase(ann.user)
    assert not ResultLine.objects.exists()


def test_a_guests_results_follow_them_into_their_account(parlour):
    account = parlour.account("Zoe")
    guest = parlour.practice("pishti", target=0)
    parlour.finish(guest)
    guest.log_in("Zoe")
    assert account.user.result_lines.count() == 1


def test_a_table_says_why_it_ended(parlour, clock):
    alone = parlour.ranked(start=False)[0].connect()
    parlour.advance(alone)
    played, left = parlour.practice("pishti", target=0), parlour.practice()
    assert played.last["end_reason"] is None
    parlour.finish(played)
    left.send("leave")
    lesson = parlour.visitor().open("knock", "lesson").connect()
    parlour.finish(lesson)
    closed, forgotten = parlour.friends()[0], parlour.friends(start=False)[0]
    parlour.moderator().act_on(closed.row, "Close")
    reasons = [each.last["end_reason"] for each in (played, left, lesson, closed, alone)]
    assert reasons == ["played_out", "only_bots", "lesson_over", "staff", "no_show"]
    assert closed.row.notice == "Because"
    clock.shift(DAY)
    with parlour.committing():
        expiry.forget_expired()
    assert forgotten.last["end_reason"] == "expired"


def test_a_reward_is_stored_as_keys_and_sent_as_words(parlour):
    ann = parlour.practice("pishti", target=0)
    parlour.finish(ann)
    honour = {"name": "Pull Up a Chair", "goal": "Finish a game", "gems": 1}
    assert any(honour.items() <= each.items() for each in ann.last["reward"]["honours"])
    stored = Member.objects.get(user=ann.user).reward["honours"]
    assert all(isinstance(each[part], dict) for each in stored for part in ("name", "goal"))


def test_a_table_replays_by_the_rules_that_it_started_with(parlour, monkeypatch):
    ann = parlour.practice(seats=3, blinds="fast")
    parlour.finish(ann)
    states = replaying.states(ann.row)
    monkeypatch.setattr("games.engine.holdem.rules.SMALL_BLINDS", (20, 40, 80))
    monkeypatch.setattr("games.engine.holdem.rules.STARTING_STACK", 900)
    assert replaying.states(ann.row) == states
    assert parlour.practice().last["view"]["blinds"] == [20, 40]
    assert LoggedMove.objects.filter(table=ann.row).count() == len(states)


@pytest.mark.parametrize("to_move", [False, True])
def test_whatever_changes_under_the_lock_is_written(parlour, to_move):
    table_id = parlour.friends()[0].table["id"]
    with parlour.committing(), locked(table_id, to_move=to_move) as live:
        live.table.locked, live.table.options["pace"] = True, "fast"
    table = Table.objects.get()
    assert (table.locked, table.options["pace"]) == (True, "fast")
