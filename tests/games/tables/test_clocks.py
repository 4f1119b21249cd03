def test_without_a_clock_a_present_player_may_think_for_ever(parlour):
    ann, _ = parlour.friends()
    assert (ann.row.due_at, ann.last["ends_in"]) == (None, None)


def test_an_offline_big_blind_is_checked_not_folded(parlour):
    ann, ben = parlour.friends()
    ben.disconnect()
    ann.move("call")
    parlour.advance(ann)
    assert [event.get("deed", event["kind"]) for event in ann.last["events"][:2]] == [
        "timeout",
        "check",
    ]


def test_a_bot_stands_in_for_someone_away_until_they_come_back(parlour):
    ann, ben = parlour.friends()
    ben.disconnect()
    ann.move("call")
    parlour.advance(ann)
    assert ann.member("Ben")["idle"]
    parlour.advance(ann)
    assert ann.row.moves.latest("turn").by == "bot"
    ben.connect()
    assert not ann.member("Ben")["idle"]


def test_a_bot_stands_in_after_two_timeouts_running(parlour):
    ann, ben = parlour.friends(turn_seconds=15)
    ann.move("call")
    assert ben.last["ends_in"] == 15
    parlour.advance(ann)
    assert not ann.member("Ben")["idle"]
    parlour.advance(ann)
    assert ann.member("Ben")["idle"]
    ben.send("back")
    assert not ann.member("Ben")["idle"]


def test_with_nobody_present_the_table_waits_and_then_gives_full_time(parlour, clock):
    ann, ben = parlour.friends(turn_seconds=15)
    ann.disconnect()
    assert ben.disconnect().row.due_at is None
    clock.shift(3600)
    assert ann.connect().last["ends_in"] == 15


def test_someone_elses_leaving_does_not_restart_the_clock(parlour, clock):
    ann, ben, _ = parlour.friends(3, turn_seconds=15)
    clock.move_to(ann.row.clock_from)
    clock.shift(10)
    ben.send("leave")
    assert (ann.last["actor"], ann.last["ends_in"]) == (0, 5)
