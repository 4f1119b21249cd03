"""What a host may do to a game in progress."""

import pytest

from accounts import limits


def acts(player):
    steps = player.send("log")["steps"]
    return [event for step in steps for event in step["events"] if "member" in event]


@pytest.mark.parametrize("game", ["holdem", "knock", "pishti"])
def test_everyone_sees_each_act_in_the_log_and_a_move_chosen_before_them_still_counts(
    parlour, game
):
    ann, ben = parlour.friends(game=game)
    mover = next(each for each in (ann, ben) if each.last["legal"])
    move = {"turn": mover.last["turn"], "action": mover.last["legal"][0]}
    ann.send("pause")
    ann.send("pause")
    assert (mover.refusal("move", **move), ann.row.due_at) == ("paused", None)
    ann.send("options", options={"turn_seconds": 15})
    ann.send("hand_over", member=ben.last["you"])
    ben.send("resume")
    first, second = ann.last["you"], ben.last["you"]
    assert acts(ben) == [
        {"kind": "pause", "member": first},
        {"kind": "clock", "member": first, "seconds": 15},
        {"kind": "host", "member": first, "to": second},
        {"kind": "resume", "member": second},
    ]
    mover.send("move", **move)
    assert mover.refusal("move", **move) == "stale"


def test_only_the_host_may_and_only_the_clock_changes_during_a_game(parlour):
    ann, ben = parlour.friends(format="ring", seats=3)
    asked = {
        "pause": {},
        "end": {},
        "seat_bot": {"seat": 2},
        "hand_over": {"member": ben.last["you"]},
        "options": {"options": {"turn_seconds": 15}},
    }
    assert {ben.refusal(kind, **fields) for kind, fields in asked.items()} == {"not_host"}
    assert ann.refusal("options", options={"turn_seconds": 15, "stack": 900}) == "illegal"
    assert ann.refusal("options", options={"turn_seconds": -1}) == "bad_options"
    ben.disconnect()
    assert ann.refusal("hand_over", **asked["hand_over"]) == "illegal"


def test_a_new_clock_starts_the_turn_afresh(parlour, clock):
    ann, _ = parlour.friends()
    clock.shift(100)
    ann.send("options", options={"turn_seconds": 15})
    assert ann.last["ends_in"] == 15


def test_whoever_is_handed_the_table_keeps_it_for_the_next_game_and_cannot_be_removed(parlour):
    ann, ben = parlour.friends()
    ann.send("hand_over", member=ben.last["you"])
    ben.send("sit_out", out=True)
    assert ann.last["host"] == ben.last["you"]
    ben.disconnect()
    assert ann.refusal("remove", member=ben.last["you"]) == "illegal"
    ben.connect().send("back")
    parlour.finish(ann, ben)
    ann.again().connect()
    assert ben.again().connect().last["host"] == ben.last["you"]


def test_a_host_cannot_fill_the_log_but_can_always_resume(parlour, monkeypatch):
    monkeypatch.setattr(limits, "ASIDES", 3)
    ann, _ = parlour.friends()
    for kind in ("pause", "resume", "pause", "resume"):
        ann.send(kind)
    assert ann.refusal("pause") == "throttled"


def test_whoever_is_left_waiting_for_a_seat_at_a_paused_table_may_resume(parlour):
    (ann,) = parlour.friends(1, seats=3)
    ben = parlour.visitor("Ben").join(ann).connect()
    ben.send("take_seat", seat=1)
    ann.send("pause")
    ann.send("leave")
    ben.send("resume")
    parlour.play_until(lambda message: message["seat"] == 1, ben)
