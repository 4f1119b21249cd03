"""A friends' table with `absent` set to `wait`."""

import pytest
from django.conf import settings

from games.tables.seats import presence
from tests.support.knock import NOTHING, PAIR, TRIPS, decks_for


@pytest.fixture
def group(parlour):
    """Ann is to act, and has gone."""
    ann, ben, cem = parlour.friends(3, absent="wait")
    return ann.disconnect(), ben, cem


def test_the_table_waits_for_as_long_as_it_takes_and_says_for_whom(parlour, group):
    ann, ben, _ = group
    before = ann.last
    assert (ben.last["waiting_for"], ben.last["ends_in"]) == (before["you"], None)
    parlour.advance(ben)
    assert (ben.row.due_at, ben.last["turn"]) == (None, before["turn"])
    parlour.clock.shift(20 * 3600)
    assert (ann.connect().last["legal"], ben.last["waiting_for"]) == (before["legal"], None)


def test_after_twenty_seconds_anyone_here_may_play_on(parlour, group):
    ann, ben, cem = group
    absent, dot = ann.last["you"], parlour.visitor("Dot").join(ben).connect()
    parlour.clock.shift(19)
    assert cem.refusal("play_on", member=absent) == "illegal"
    assert "play_on" not in cem.last["can"]
    parlour.advance(ben)
    assert all("play_on" in each.last["can"] for each in (ben, cem, dot))
    assert cem.refusal("play_on", member=ben.last["you"]) == "illegal"
    dot.send("play_on", member=absent)
    cem.send("play_on", member=absent)
    parlour.advance(ben)
    assert (ben.row.moves.latest("turn").by, ben.member("Ann")["idle"]) == ("bot", True)


def test_the_absent_player_takes_the_seat_back_and_is_waited_for_again(parlour, group):
    ann, ben, cem = group
    parlour.advance(ben)
    ben.send("play_on", member=ann.last["you"])
    assert ann.connect().last["legal"]
    assert (ben.member("Ann")["idle"], ann.row.due_at) == (False, None)
    ann.disconnect()
    assert (cem.last["waiting_for"], "play_on" in cem.last["can"]) == (ann.last["you"], False)


def test_it_goes_on_waiting_through_a_restart(parlour, group):
    ann, ben, _ = group
    parlour.advance(ben)
    presence.drop_server(settings.SERVER_NAME)
    after = ben.connect().last
    assert (after["waiting_for"], after["turn"]) == (ann.last["you"], ann.last["turn"])
    assert "play_on" in after["can"]


def test_with_a_clock_as_well_an_absent_player_has_all_of_it(parlour):
    ann, ben = parlour.friends(absent="wait", turn_seconds=60)
    ann.disconnect()
    parlour.advance(ben)
    assert (ben.last["turn"], "play_on" in ben.last["can"]) == (1, True)
    parlour.advance(ben)
    assert (ben.last["events"][0]["kind"], ben.member("Ann")["idle"]) == ("timeout", False)


def test_left_out_it_is_a_stand_in_and_nobody_may_play_on(parlour):
    ann, ben = parlour.friends()
    ann.disconnect()
    assert (ben.last["options"]["absent"], ben.last["waiting_for"]) == ("stand_in", None)
    assert ben.last["ends_in"] == 20
    assert ben.refusal("play_on", member=ann.last["you"]) == "illegal"


@pytest.mark.parametrize(("absent", "stood_in"), [("wait", False), ("stand_in", True)])
def test_someone_who_has_yet_to_follow_to_the_next_game(parlour, absent, stood_in):
    ann, ben = parlour.friends(absent=absent)
    parlour.finish(ann, ben)
    ben.again().connect().send("start")
    assert ben.member("Ann")["idle"] == stood_in
    assert ("play_on" in ben.last["can"]) != stood_in


def test_nobody_waits_for_a_suspended_player(parlour):
    ann, ben = parlour.friends(absent="wait")
    parlour.moderator().sanction(ann, "suspension")
    ann.disconnect()
    parlour.advance(ben)
    assert ben.row.moves.latest("turn").by == "bot"


def test_hosting_passes_on_during_a_game_without_hurrying_anyone(parlour):
    ann, ben, cem = parlour.friends(3, absent="wait")
    ann.move("fold").disconnect()
    assert (ben.last["ends_in"], ben.refusal("lock", locked=True)) == (None, "not_host")
    parlour.advance(ben)
    ben.send("lock", locked=True)
    ben.send("remove", member=cem.last["you"])
    assert ann.connect().last["host"] == ann.last["you"]


def test_hosting_passes_on_from_a_host_who_is_knocked_out_and_gone(parlour, decks):
    decks += decks_for([NOTHING, TRIPS, PAIR])
    ann, ben, cem = parlour.friends(3, "knock", lives=1)
    ben.move("knock"), cem.move("pass"), ann.move("pass")
    assert (ann.member("Ann")["place"], ben.last["host"]) == (3, ann.last["you"])
    ann.disconnect()
    parlour.advance(ben)
    parlour.advance(ben)
    assert (ben.last["host"], "remove" in ben.last["can"]) == (ben.last["you"], True)
