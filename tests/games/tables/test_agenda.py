"""A worker under load: what it holds, what it does first, and what it declines."""

import threading
from datetime import timedelta
from queue import Queue

import pytest
from django.db import OperationalError
from django.utils import timezone

from games import nudges as nudging
from games.models import Table
from games.tables.moving import batches
from games.tables.moving.batches import Job, Rank
from games.tables.timing import advancing, backlog, outages, thinking
from games.tables.timing.advancing import Thought
from games.tables.timing.agenda import Agenda


class Slow:
    """Stands in for the thinkers and the database. Each waits until the test lets it go on."""

    def __init__(self, monkeypatch):
        self.asked, self.answers, self.jobs = Queue(), Queue(), Queue()
        monkeypatch.setattr(advancing, "think", self.think)
        monkeypatch.setattr(batches, "submit", lambda rank, job: self.jobs.put((rank, job)))
        self.agenda = Agenda()

    def think(self, table_id, *, hurried):
        self.asked.put((table_id, hurried))
        return self.answers.get()


@pytest.fixture
def slow(monkeypatch, clock):
    slow = Slow(monkeypatch)
    slow.agenda.start()
    yield slow
    slow.agenda.stop()


def test_a_table_has_one_thought_and_one_step_in_flight_however_often_it_is_nudged(slow, clock):
    slow.agenda.add("first", for_bot=True)
    assert slow.asked.get(timeout=30) == ("first", False)
    for table_id in 50 * ["second"] + ["third"]:
        slow.agenda.add(table_id, for_bot=True)
    clock.shift(0.5)
    slow.answers.put(Thought(1, {"kind": "call"}, timezone.now() + timedelta(seconds=1)))
    # They have waited, so they think less.
    assert slow.asked.get(timeout=30) == ("second", True)
    slow.answers.put(None)
    assert slow.asked.get(timeout=30) == ("third", True)
    slow.answers.put(None)
    assert slow.jobs.empty()

    clock.shift(1)
    rank, step = slow.jobs.get(timeout=30)
    assert (rank, step.draft.table_id) == (Rank.BOTS, "first")
    for table_id in 50 * ["first"] + ["other"]:
        slow.agenda.add(table_id, for_bot=False)
    assert slow.jobs.get(timeout=30)[1].draft.table_id == "other"
    # A nudge that came meanwhile is not lost.
    step.then(step)
    assert slow.jobs.get(timeout=30)[1].draft.table_id == "first"
    assert slow.jobs.empty()


def test_all_bots_hurry_for_a_while_after_a_step_has_waited_for_the_database(slow, clock):
    def hurries():
        slow.agenda.add("thinking", for_bot=True)
        _, hurried = slow.asked.get(timeout=30)
        slow.answers.put(None)
        return hurried

    for wait, expected in ((0.3, False), (0.5, True)):
        slow.agenda.add("stored", for_bot=False)
        _, step = slow.jobs.get(timeout=30)
        clock.shift(wait)
        step.then(step)
        assert hurries() is expected
    clock.shift(3)
    assert not hurries()


def test_a_step_that_meets_a_dead_connection_is_tried_again_before_any_sweep(
    db, slow, clock, monkeypatch
):
    def advance(table_id, thought):
        raise OperationalError

    monkeypatch.setattr(advancing, "advance", advance)
    monkeypatch.setattr(advancing.connection, "close", lambda: None)
    monkeypatch.setattr(outages, "_failed_at", [])
    slow.agenda.add("table", for_bot=False)
    _, step = slow.jobs.get(timeout=30)
    step.result = step.work()
    step.then(step)
    clock.shift(0.5)
    assert slow.jobs.get(timeout=30)[1].draft.table_id == "table"


def test_nobody_is_taken_for_dead_just_after_the_database_returns(parlour):
    outages.pulse("web", troubled=False)
    parlour.clock.shift(90)
    outages.note_failure()
    assert outages.bury_dead() == []
    parlour.clock.shift(5)
    assert outages.bury_dead() == ["web"]


def test_the_database_takes_moves_then_arrivals_then_clocks_then_bots(monkeypatch):
    monkeypatch.setattr(batches, "_thread_count", lambda: 1)
    busy, free, done = threading.Event(), threading.Event(), Queue()
    batches.submit(Rank.BOTS, Job(lambda: busy.set() or free.wait(30), lambda job: None))
    assert busy.wait(30)
    for rank in reversed(Rank):
        batches.submit(rank, Job(lambda rank=rank: rank, lambda job: done.put(job.result)))
    free.set()
    assert [done.get(timeout=30) for _ in Rank] == list(Rank)


def test_a_group_commit_that_breaks_off_loses_neither_its_jobs_nor_its_thread(monkeypatch):
    monkeypatch.setattr(batches, "_thread_count", lambda: 1)
    monkeypatch.setattr(batches.group_commit, "attempt", lambda drafts: 1 / 0)
    done = Queue()
    for name in ("first", "second"):
        draft = batches.Draft(name, lambda live: None)
        batches.submit(Rank.BOTS, Job(name.upper, lambda job: done.put(job.result), draft))
        assert done.get(timeout=30) == name.upper()


def test_nudges_that_come_together_share_a_task(monkeypatch):
    sent, free = Queue(), threading.Event()
    monkeypatch.setattr(nudging, "_send", lambda *task: sent.put(task))
    nudging._sender.submit(free.wait, 30)
    for table_id in "aba":
        nudging.table(table_id, timezone.now(), for_bot=True)
    free.set()
    assert sent.get(timeout=30) == (nudging.THINK_TASK, "a", "b")


def test_the_sweep_leaves_alone_what_a_worker_has_until_that_worker_falls_silent(parlour, nudges):
    ann, since = parlour.practice(seats=6), timezone.now()
    nudges.clear()
    parlour.clock.shift(10)
    backlog.report({ann.table["id"]: since})
    backlog.nudge_due()
    assert nudges == []
    parlour.clock.shift(4)
    backlog.nudge_due()
    assert nudges == [(ann.table["id"], False)]


def test_a_bot_may_think_less_but_never_in_a_rated_game(parlour, monkeypatch):
    hurried = []
    monkeypatch.setattr(thinking, "decide", lambda recall, _: hurried.append(recall.sight.hurried))
    ann = parlour.practice(seats=6)
    for mode in ("practice", "ranked"):
        Table.objects.update(mode=mode, version=len(hurried) + 10)
        assert advancing.think(ann.table["id"], hurried=True).turn == 1
    assert hurried == [True, False]


def test_an_overloaded_site_declines_new_practice_and_those_who_are_playing_go_on(parlour):
    ann = parlour.practice(seats=2)
    late = timezone.now() - timedelta(seconds=2)
    Table.objects.bulk_create(Table(options={}, due_at=late) for _ in range(30))
    ben = parlour.visitor()
    declined = ben.post("/api/tables", game="knock", mode="practice")
    assert (declined.status_code, declined.json()["code"], ben.user) == (503, "unavailable", None)
    assert ann.move("call").last["turn"] == 2
    assert ben.post("/api/tables", game="knock", mode="friends").status_code == 201
    Table.objects.filter(due_at=late).first().delete()
    assert ben.post("/api/tables", game="knock", mode="practice").status_code == 201
