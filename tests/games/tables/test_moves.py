import re

import pytest

from games.engine import storage
from games.engine.holdem.rules import Holdem
from games.engine.registry import GAMES
from games.tables.moving import rows
from games.tables.timing import thinking
from tests.support import replaying, worker
from tests.support.holdem import deck_for


def test_a_double_click_on_check_plays_one_check(parlour):
    ann, ben = parlour.friends()
    ann.move("call")
    turn = ben.last["turn"]
    ben.move("check")
    assert ben.refusal("move", turn=turn, action={"kind": "check"}) == "stale"
    assert (len(ben.last["view"]["board"]), ben.last["actor"]) == (3, ben.last["seat"])


def test_a_check_that_lands_after_an_all_in_moves_no_chips(parlour):
    ann, ben = parlour.friends()
    turn = ben.last["turn"]
    ann.move("raise", amount=1500)
    assert ben.refusal("move", turn=turn, action={"kind": "check"}) == "stale"
    assert ben.last["legal"] == [{"kind": "fold"}, {"kind": "call"}]


def test_refusals_name_their_cause(parlour):
    ann, ben = parlour.friends()
    turn = ann.last["turn"]
    assert ben.refusal("move", turn=turn, action={"kind": "fold"}) == "illegal"
    assert ann.refusal("move", turn=turn, action={"kind": "raise", "amount": 21}) == "illegal"
    assert ann.refusal("move", turn=turn, action="fold") == "bad_message"
    assert ann.refusal("move", turn=turn + 1, action="fold") == "stale"
    assert ben.refusal("pause") == "not_host"


def test_version_grows_with_any_change_and_turn_only_with_the_game(parlour):
    ann, ben = parlour.friends()
    before = ann.last
    ben.disconnect()
    assert (ann.last["version"], ann.last["turn"]) == (before["version"] + 1, before["turn"])
    assert ann.move("call").last["turn"] == before["turn"] + 1


def test_nobody_is_shown_a_move_that_was_not_stored(parlour, monkeypatch):
    ann, ben = parlour.friends()
    shown, state, update = len(ben.texts), ann.row.state, rows.update
    monkeypatch.setattr(rows, "update", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ann.move("call")
    assert (len(ben.texts), ann.row.state) == (shown, state)
    monkeypatch.setattr(rows, "update", update)
    assert ann.move("call").last["turn"] == ann.row.moves.count() == 2


def test_deals_that_differ_only_in_hidden_cards_send_the_same_bytes(parlour, decks):
    ann, ben = parlour.friends(start=False)
    table, heard = ann.row, []
    for other, river in [("Ks Kh", "2h"), ("7c 2d", "9s")]:
        table.save()
        table.moves.all().delete()
        table.occupancies.all().delete()
        decks.append(deck_for(["As Ah", other], f"3c 8d Jh 4s {river}"))
        ann.texts.clear()
        ann.send("start")
        ann.move("call")
        ben.move("check").move("fold")
        ann.disconnect().connect()
        pages = ann.get(ann.table["url"]).content.decode()
        texts = [re.sub(r'"commitments":\["\w{64}"\]', "", text) for text in ann.texts]
        heard.append((texts, ann.send("log"), pages))
    assert heard[0] == heard[1]


def test_a_shared_table_deals_after_a_pause_or_once_everyone_is_ready(parlour):
    ann, ben = parlour.friends()
    ann.move("fold")
    assert ann.last["legal"] == ben.last["legal"] == [{"kind": "next"}]
    assert (ann.move("next").last["legal"], ann.last["view"]["hand_no"]) == ([], 1)
    assert ben.move("next").last["view"]["hand_no"] == 2
    ben.move("fold")
    parlour.advance(ann)
    assert ann.last["view"]["hand_no"] == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_table_replays_from_its_log(parlour, game):
    ann = parlour.practice(game)
    parlour.finish(ann)
    assert storage.dump(replaying.states(ann.row)[-1]) == ann.row.state
    assert (ann.last["status"], ann.last["legal"], ann.row.due_at) == ("finished", [], None)
    assert min(ann.last["result"]["places"]) == 1


def test_an_early_or_repeated_nudge_does_nothing(parlour):
    ann = parlour.practice(seats=6)
    turn = ann.row.turn
    worker.advance(ann.table["id"])
    assert ann.row.turn == turn
    parlour.advance(ann)
    worker.advance(ann.table["id"])
    assert ann.row.turn == turn + 1


def test_a_bot_that_fails_plays_the_out_of_time_action(parlour, monkeypatch):
    monkeypatch.setitem(Holdem.minds.bots, "normal", lambda sight: {"kind": "nonsense"})
    ann = parlour.practice(seats=2).move("call")
    parlour.advance(ann)
    assert ann.last["events"][0]["deed"] == "check"


def test_a_table_that_keeps_failing_is_tried_less_and_less(parlour, clock, monkeypatch):
    ann = parlour.practice(seats=6)
    monkeypatch.setattr(Holdem, "act", lambda *args: 1 / 0)
    waits = []
    for _ in range(3):
        clock.move_to(due_at := ann.row.due_at)
        worker.advance_or_back_off(ann.table["id"])
        waits.append(round((ann.row.due_at - due_at).total_seconds()))
    assert waits == [2, 4, 8]


def test_a_failure_does_not_set_going_a_table_that_was_paused_meanwhile(parlour, monkeypatch):
    ann = parlour.practice(seats=6)

    def pause_then_fail(*args, **how):
        ann.send("pause")
        raise RuntimeError

    monkeypatch.setattr(thinking, "choose", pause_then_fail)
    parlour.clock.move_to(ann.row.due_at)
    worker.advance_or_back_off(ann.table["id"])
    assert (ann.row.status, ann.row.due_at) == ("paused", None)
