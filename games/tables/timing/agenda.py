"""A worker's tables: each is here once, however often it is nudged.

So a worker that falls behind has at most one step waiting for each table, and catches up as soon
as the load eases.
"""

import threading
import time
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.utils import timezone

from games.tables.moving import batches
from games.tables.moving.batches import Job, Rank
from games.tables.moving.group_commit import Draft
from games.tables.timing import advancing, backlog
from games.tables.timing.advancing import Thought

_TICK = 0.01
_RETRY_AFTER = timedelta(seconds=0.5)
#: A bot that has waited this long for a thinker thinks less. The shortest usual pause is 0.7 s.
_HURRY_AFTER = timedelta(seconds=0.3)
#: Once a step has waited this long for the database, all bots leave it the cores for a while.
_STORED_LATE, _GIVE_WAY_FOR = timedelta(seconds=0.4), timedelta(seconds=2)


class Agenda:
    def __init__(self) -> None:
        self._lock = threading.Condition()
        #: Bots' turns, oldest first, each with when it came.
        self._unthought: dict[str, datetime] = {}
        #: Tables to advance, each with when, and any move that is ready for it.
        self._timed: dict[str, tuple[datetime, Thought | None]] = {}
        #: Those that a thinker or the database has, each with since when.
        self._in_hand: dict[str, datetime] = {}
        self._hurry_until = timezone.now()
        self._stopped = False

    def start(self) -> None:
        # One more than the thinkers, so that the next bot is always ahead of any hint or review.
        loops = [self._think] * (settings.THINKERS + 1) + [self._keep_time, self._report]
        for loop in loops:
            threading.Thread(target=loop, name="agenda", daemon=True).start()

    def stop(self) -> None:
        """What was due is in the database, for whoever comes next."""
        with self._lock:
            self._stopped = True
        batches.drop_waiting()

    def add(self, table_id: str, *, for_bot: bool) -> None:
        with self._lock:
            if for_bot:
                self._unthought.setdefault(table_id, timezone.now())
                self._lock.notify()
            else:
                self._schedule(table_id, timezone.now(), None)

    def _schedule(self, table_id: str, at: datetime, thought: Thought | None) -> None:
        """A table that is looked at too early says when to come back, so the earlier time wins."""
        old_at, old_thought = self._timed.get(table_id, (at, None))
        self._timed[table_id] = min(at, old_at), thought or old_thought

    def _try_again(self, table_id: str, thought: Thought | None = None) -> None:
        """After an outage each thread finds its connection dead once, too slowly for the sweep."""
        with self._lock:
            self._schedule(table_id, timezone.now() + _RETRY_AFTER, thought)

    def _release(self, table_id: str, at: datetime | None, thought: Thought | None) -> None:
        with self._lock:
            del self._in_hand[table_id]
            if at:
                self._schedule(table_id, at, thought)
            if table_id in self._unthought:
                self._lock.notify()

    def _think(self) -> None:
        while True:
            with self._lock:
                table_id = self._lock.wait_for(self._next_to_think)
                assert table_id
                since = self._in_hand[table_id] = self._unthought.pop(table_id)
            thought, now = None, timezone.now()
            hurried = now - since > _HURRY_AFTER or now < self._hurry_until
            with advancing.backing_off(table_id, partial(self._try_again, table_id)):
                thought = advancing.think(table_id, hurried=hurried)
            self._release(table_id, thought.at if thought else None, thought)

    def _next_to_think(self) -> str | None:
        free = (each for each in self._unthought if each not in self._in_hand)
        return None if self._stopped else next(free, None)

    def _keep_time(self) -> None:
        while not self._stopped:
            time.sleep(_TICK)
            with self._lock:
                now = timezone.now()
                due = sorted((at, each) for each, (at, _) in self._timed.items() if at <= now)
                for at, table_id in due:
                    if table_id not in self._in_hand and not self._stopped:
                        self._in_hand[table_id] = at
                        self._submit(table_id, self._timed.pop(table_id)[1])

    def _submit(self, table_id: str, thought: Thought | None) -> None:
        def advance() -> datetime | None:
            with advancing.backing_off(table_id, partial(self._try_again, table_id, thought)):
                return advancing.advance(table_id, thought)
            return None

        def finish(done: Job) -> None:
            if (now := timezone.now()) - submitted > _STORED_LATE:
                self._hurry_until = now + _GIVE_WAY_FOR
            self._release(table_id, done.result, thought)

        submitted = timezone.now()
        draft = Draft(table_id, partial(advancing.take_due_step, thought=thought))
        batches.submit(Rank.BOTS if thought else Rank.CLOCKS, Job(advance, finish, draft))

    def _report(self) -> None:
        while not self._stopped:
            time.sleep(backlog.REPORT_EVERY)
            with self._lock:
                held = self._unthought | self._in_hand
            backlog.report(held)


agenda = Agenda()
