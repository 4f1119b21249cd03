"""Patches for the site's own processes, which spring the harness's traps."""

import fcntl
import os
import pickle
import random
import signal
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, partial

from django.db import connection

from config import files
from games.engine.refusal import Refusal
from games.models import LoggedMove
from games.tables.moving import batches, commit, group_commit, rows
from games.tables.timing import advancing
from games.thinkers.pool import Thinker
from tests.production.faults.traps import Moment, Trap

#: The most seconds for which a lone step is held up, so that those behind it make a group.
_GATHERING = 1

_trap = Trap(files.data_dir(), os.getpid())
_attempt, _store, _answer = group_commit.attempt, group_commit._store, Thinker.answer


def install():
    group_commit.attempt, group_commit._store, Thinker.answer = attempt, store, answer
    # A thinker draws on a copy, so one shared source would give every turn the same luck.
    seeded = advancing.new_rng
    advancing.new_rng = lambda: random.Random(seeded().random())


def attempt(drafts):
    if _trap.is_set_for(Moment.MID_COMMIT, Moment.AFTER_COMMIT):
        until = time.monotonic() + _GATHERING
        while len(drafts) < 2 and not _group_waits() and time.monotonic() < until:
            time.sleep(0.02)
        # Or a table that another process moved last would be left out of the group.
        for draft in drafts:
            with suppress(Refusal), commit.glancing(draft.table_id):
                pass
    return _attempt(drafts)


def _group_waits():
    with batches._lock:
        return any(
            len({job.draft.table_id for job in jobs if job.draft}) > 1
            for jobs in batches._waiting.values()
        )


def store(made):
    if _trap.is_set_for(Moment.MID_COMMIT):
        with connection.execute_wrapper(partial(_spring_before_the_last_log, made)):
            return _store(made)
    stored = _store(made)
    if _trap.is_set_for(Moment.AFTER_COMMIT):
        steps = _written(stored)
        if len({step["table_id"] for step in steps}) > 1:
            _trap.spring(steps)
    return stored


def _spring_before_the_last_log(made, execute, sql, values, *rest):
    *others, last = made
    if last.logs and values is last.logs[0][1] and (steps := _written(others)):
        _trap.spring([*steps, *_steps([last])])
    return execute(sql, values, *rest)


def _written(made):
    """As this connection sees them. Asking also sends whatever a pipeline was holding back."""
    return [step for step in _steps(made) if LoggedMove.objects.filter(**step).exists()]


def _steps(made):
    """A step that is taken afresh has another time, which tells it from the one that was cut."""
    logs = [dict(zip(rows._LOGGED, log[1], strict=False)) for each in made for log in each.logs]
    return [
        {"table_id": log["table_id"], "turn": log["turn"], "at": _in_utc(log["at"])} for log in logs
    ]


def _in_utc(stored):
    return str(datetime.fromisoformat(str(stored)).replace(tzinfo=UTC))


def answer(thinker, request):
    if _trap.is_set_for(Moment.MID_THOUGHT) and _trap.spring():
        return _ask(thinker, signal.raise_signal, signal.SIGKILL)
    answered = _answer(thinker, request)
    _mark(thinker, thinker._process.pid)
    return answered


@cache
def _mark(thinker, _pid):
    descriptor = _ask(thinker, os.open, _trap.thinkers, os.O_RDONLY | os.O_CREAT, 0o600)
    _ask(thinker, fcntl.flock, descriptor, fcntl.LOCK_SH)


def _ask(thinker, function, *arguments):
    return _answer(thinker, pickle.dumps((function, arguments)))
