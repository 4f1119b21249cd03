"""What a table does by itself: bots' turns, timeouts and the next hand."""

import logging
import random
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import Q
from django.utils import timezone

from games import metrics, nudges
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.models import Member, Mover, Standing, Status, Table
from games.tables import clock, outages, ranked, seating, steps, teaching, thinking
from games.tables.commit import Unchanged, locked
from games.tables.live import LiveTable

logger = logging.getLogger(__name__)

#: Timeouts in a row before a bot stands in, and before a ranked player forfeits.
TIMEOUTS_ALLOWED = 2
RANKED_TIMEOUTS_ALLOWED = 3

#: A worker's clock may run a little ahead of the one that set the time.
_EARLY = timedelta(milliseconds=50)
_OVERDUE = timedelta(seconds=1)
_LONGEST_BACK_OFF = 300


def advance(table_id: str, *, may_think: bool = True) -> None:
    """Do the one thing that is due, if anything is."""
    seen = LiveTable.read(table_id)
    if not _is_due(seen.table):
        return
    if clock.bot_to_act(seen) and not may_think:
        nudges.table(table_id, timezone.now(), for_bot=True)
        return
    late = timezone.now() - (seen.table.due_at or timezone.now())
    metrics.LATENESS.labels("bots" if may_think else "clocks").observe(max(0, late.total_seconds()))
    # A bot thinks before the lock is taken, so that nobody's move waits for it.
    choice = teaching.scripted_move(seen) or thinking.choose(seen, new_rng())
    # Starting a ranked game changes more than a step does.
    with locked(table_id, to_move=seen.in_progress) as live:
        if live.table.turn != seen.table.turn or not _is_due(live.table):
            raise Unchanged
        actor = live.actor
        if _after_outage(live):
            clock.restart(live, timezone.now())
        elif live.table.status == Status.WAITING and live.ranked:
            ranked.start_or_close(live)
        elif live.table.status == Status.WAITING:
            _stop_waiting_for(live.host)
        elif actor is None:
            steps.take(live, Move(Kind.PROCEED), Mover.DEALER)
        elif not clock.played_by_computer(actor):
            _time_out(live, actor)
        elif choice:
            steps.take(live, Move(Kind.ACT, actor.seat, choice), Mover.BOT)


def advance_or_back_off(table_id: str, *, may_think: bool = True) -> None:
    """As `advance`, but a table that keeps failing is tried less and less often."""
    try:
        advance(table_id, may_think=may_think)
    except Refusal as refusal:
        if refusal.code != "gone":
            _back_off(table_id, refusal)
    except (InterfaceError, OperationalError) as error:
        logger.warning("Table %s waits for the database: %s", table_id, error)
    except Exception as error:
        _back_off(table_id, error)


def nudge_due() -> None:
    """Schedule what will soon be due, and again whatever is overdue."""
    now = timezone.now()
    coming = Q(nudged=False) | Q(due_at__lt=now - _OVERDUE)
    tables = Table.objects.filter(coming, due_at__lte=now + clock.HORIZON).order_by("due_at")
    for table_id, due_at in tables.values_list("id", "due_at")[:1000]:
        # Not marked as nudged, which would take a lock: at worst the next sweep repeats it.
        nudges.table(table_id, due_at or now, for_bot=False)


def _is_due(table: Table) -> bool:
    return table.due_at is not None and table.due_at <= timezone.now() + _EARLY


def new_rng() -> random.Random:
    return random.Random()


def _after_outage(live: LiveTable) -> bool:
    """Whether a person's time has run out while they may not have been able to move."""
    table, actor = live.table, live.actor
    if table.status == Status.WAITING:
        awaited = not live.ranked or any(member.idle for member in live.people)
    else:
        awaited = actor is not None and not clock.played_by_computer(actor)
    return awaited and outages.trouble_since(table.clock_from)


def _time_out(live: LiveTable, actor: Member) -> None:
    actor.timeouts, actor.bank = actor.timeouts + 1, 0
    actor.save(update_fields=["timeouts", "bank"])
    if live.ranked and actor.timeouts >= RANKED_TIMEOUTS_ALLOWED:
        seating.dismiss(live, actor, Standing.LEFT)
        return
    if not live.ranked and (actor.timeouts >= TIMEOUTS_ALLOWED or not actor.present):
        _stop_waiting_for(actor)
    steps.take(live, Move(Kind.ACT, actor.seat, live.game.timeout_action(live.state)), Mover.CLOCK)


def _stop_waiting_for(member: Member | None) -> None:
    if member:
        member.idle = True
        member.save(update_fields=["idle"])


def _back_off(table_id: str, error: Exception) -> None:
    logger.error("Table %s could not advance", table_id, exc_info=error)
    # Unless it has been paused or ended since, which a time would undo.
    row = Table.objects.filter(pk=table_id, due_at__isnull=False)
    failures = min(1 + (row.values_list("failures", flat=True).first() or 0), 100)
    wait = timedelta(seconds=min(2**failures, _LONGEST_BACK_OFF))
    row.update(failures=failures, nudged=False, due_at=timezone.now() + wait)
