"""What a table does by itself: bots' turns, timeouts and the next hand."""

import logging
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import Error, InterfaceError, OperationalError, connection
from django.utils import timezone

from accounts.errors import Code
from games import metrics, nudges
from games.engine.game import Action
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.models import Member, Mover, Table
from games.tables.live import LiveTable
from games.tables.moving import steps
from games.tables.moving.commit import Unchanged, glancing, locked
from games.tables.policies.base import Absence
from games.tables.seats import door, opening, states
from games.tables.signals import deal_due
from games.tables.timing import clock, outages, thinking
from games.tables.timing.clock import Chore, Due
from wording import phrase

logger = logging.getLogger(__name__)

_LONGEST_BACK_OFF = 300


class Thought(NamedTuple):
    """A bot's move, chosen during its pause. It is dropped if the turn has changed."""

    turn: int
    action: Action
    at: datetime


def think(table_id: str, *, hurried: bool = False) -> Thought | None:
    """With no lock, so that nobody's move waits for it. None unless a bot is to play."""
    with glancing(table_id) as seen:
        if not (seen.table.due_at and clock.for_bot(clock.next_due(seen))):
            return None
        rng = seen.policy.bot_rng() or new_rng()
        action = seen.policy.scripted_move() or thinking.choose(seen, rng, hurried=hurried)
        return Thought(seen.table.turn, action, seen.table.due_at)


def advance(table_id: str, thought: Thought | None = None) -> datetime | None:
    """Do the one thing that is due. If it is too early, return the time to try again."""
    with glancing(table_id) as seen:
        table, due = seen.table, clock.next_due(seen)
        due_at, group = table.due_at, table.group
        unthought = clock.for_bot(due) and not (thought and thought.turn == table.turn)
    if due_at is None or due_at > timezone.now() + clock.HORIZON:
        return None
    if unthought:
        nudges.table(table_id, due_at, for_bot=True)
    elif not clock.has_come(due_at):
        return due_at
    elif clock.for_director(due):
        deal_due.send(sender=Table, table_id=table_id, group=group)
    else:
        with locked(table_id, to_move=True) as live:
            take_due_step(live, thought)
    return None


def take_due_step(live: LiveTable, thought: Thought | None) -> None:
    table, due = live.table, clock.next_due(live)
    choice = thought.action if thought and thought.turn == table.turn else None
    needs_another = clock.for_director(due) or (clock.for_bot(due) and not choice)
    if needs_another or not (table.due_at and clock.has_come(table.due_at)):
        raise Unchanged
    late = max(0, (timezone.now() - table.due_at).total_seconds())
    if due and clock.has_come(due.at):
        _carry_out(live, due, choice)
    metrics.LATENESS.labels("bots" if choice else "clocks").observe(late)


def _carry_out(live: LiveTable, due: Due, choice: Action | None) -> None:
    member = due.member
    if member and outages.trouble_since(live.table.clock_from):
        # Their time ran out while they may not have been able to reach the site.
        clock.restart(live)
    elif due.chore is Chore.START:
        opening.start_match(live)
    elif due.chore is Chore.DEAL:
        steps.take(live, Move(Kind.PROCEED), Mover.DEALER)
    elif due.chore is Chore.PLAY_BOT and choice:
        steps.take(live, Move(Kind.ACT, live.game.actor(live.state), choice), Mover.BOT)
    elif due.chore is Chore.PASS:
        steps.take(live, _out_of_time(live), Mover.DEALER)
    elif due.chore is Chore.TIME_OUT and member:
        _time_out(live, member)
    elif due.chore is Chore.MISS and member:
        states.STAYS_AWAY.apply(member)


@contextmanager
def backing_off(table_id: str, retry: Callable[[], None] = lambda: None) -> Iterator[None]:
    """A table that keeps failing is tried less and less often. `retry` is for the database's."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != Code.GONE:
            _back_off(table_id, refusal)
    except (InterfaceError, OperationalError) as error:
        logger.warning("Table %s waits for the database: %s", table_id, error)
        outages.note_failure()
        connection.close()
        retry()
    except Exception as error:
        _back_off(table_id, error)


def new_rng() -> random.Random:
    return random.Random()


def _time_out(live: LiveTable, actor: Member) -> None:
    policy = live.policy
    actor.timeouts, actor.bank = actor.timeouts + 1, 0
    actor.save(update_fields=["timeouts", "bank"])
    too_often = actor.timeouts >= policy.timeouts_allowed
    if too_often and policy.rated:
        game = phrase(f"game.{live.game.key}")
        door.dismiss(live, actor, why=phrase("lapse.timed_out", game=game, turns=actor.timeouts))
        return
    if too_often or (not actor.present and policy.absence is Absence.STAND_IN):
        states.GETS_STAND_IN.apply(actor)
    steps.take(live, _out_of_time(live), Mover.CLOCK)


def _out_of_time(live: LiveTable) -> Move:
    return Move(Kind.ACT, live.game.actor(live.state), live.game.timeout_action(live.state))


def _back_off(table_id: str, error: Exception) -> None:
    logger.error("Table %s could not advance", table_id, exc_info=error)
    # Unless it has been paused or ended since, which a time would undo.
    row = Table.objects.filter(pk=table_id, due_at__isnull=False)
    # It stays overdue instead, and the sweep finds it.
    with suppress(Error):
        failures = min(1 + (row.values_list("failures", flat=True).first() or 0), 100)
        wait = timedelta(seconds=min(2**failures, _LONGEST_BACK_OFF))
        row.update(failures=failures, nudged=False, due_at=timezone.now() + wait)
