import pytest
from django.conf import settings
from django.db import OperationalError, connection

from games import tasks
from games.models import Connection, Server
from games.tables.timing import advancing, backlog, outages
from tests.support import worker


def run(parlour, seconds, *servers, troubled=False):
    """Let time pass while these web processes are up."""
    for _ in range(seconds):
        parlour.clock.shift(1)
        for name in servers:
            outages.pulse(name, troubled=troubled)


def timed_out(parlour, player):
    turn = player.row.turn
    with parlour.committing():
        worker.advance(player.table["id"])
    return player.row.turn > turn


@pytest.fixture
def ann(parlour):
    run(parlour, 1, settings.SERVER_NAME, "other")
    return parlour.friends(turn_seconds=15)[0]


def test_on_a_sound_site_the_clock_runs_out(parlour, ann):
    run(parlour, 16, settings.SERVER_NAME, "other")
    assert timed_out(parlour, ann)


@pytest.mark.parametrize("survivors", [(), ("other",)])
def test_not_while_a_web_process_is_down(parlour, ann, survivors):
    run(parlour, 16, *survivors)
    assert (timed_out(parlour, ann), ann.last["ends_in"]) == (False, 15)


def test_nor_after_a_moment_of_trouble_during_the_turn(parlour, ann):
    both = (settings.SERVER_NAME, "other")
    run(parlour, 13, *both)
    run(parlour, 1, *both, troubled=True)
    run(parlour, 2, *both)
    assert not timed_out(parlour, ann)
    run(parlour, 15, *both)
    assert timed_out(parlour, ann)


def test_nor_after_a_failure_too_brief_for_any_pulse_to_have_told(parlour, ann, monkeypatch):
    monkeypatch.setattr(connection, "close", lambda: None)
    run(parlour, 16, settings.SERVER_NAME, "other")
    with advancing.backing_off(ann.table["id"]):
        raise OperationalError("database or disk is full")
    assert (timed_out(parlour, ann), ann.last["ends_in"]) == (False, 15)


def test_a_dead_process_loses_its_connections_and_stops_holding_up_clocks(parlour, ann):
    run(parlour, 16, "other")
    tasks.sweep()
    assert (Connection.objects.exists(), Server.objects.get().name) == (False, "other")


def test_a_ranked_game_waits_however_long_every_web_process_is_down(parlour):
    run(parlour, 1, settings.SERVER_NAME)
    ann, _ = parlour.ranked()
    for _ in range(10):
        parlour.advance(ann)
        tasks.sweep()
    assert ann.row.turn == 1


def test_a_far_deadline_is_scheduled_by_the_sweep_and_a_lost_nudge_is_repeated(
    parlour, ann, nudges
):
    counts = []
    for seconds in (0, 10, 4, 10):
        parlour.clock.shift(seconds)
        backlog.nudge_due()
        counts.append(len(nudges))
    assert counts == [0, 0, 1, 2]


def test_a_bots_turn_goes_to_the_bots_queue_even_from_the_sweep(parlour, nudges):
    ann = parlour.practice(seats=6)
    parlour.clock.move_to(ann.row.due_at)
    advancing.advance(ann.table["id"])
    assert (ann.row.turn, nudges) == (1, [(ann.table["id"], True)] * 2)
