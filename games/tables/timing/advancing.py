"""What a table does by itself: bots' turns, timeouts and the next hand."""

import logging
import random
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import Q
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

_OVERDUE = timedelta(seconds=1)
_LONGEST_BACK_OFF = 300


def advance(table_id: str, *, may_think: bool = True) -> None:
    """Do the one thing that is due, if anything is."""
    with glancing(table_id) as seen:
        turn, due_at = seen.table.turn, seen.table.due_at
        if not (due_at and clock.has_come(due_at)):
            return
        due, group = clock.next_due(seen), seen.table.group
        for_bot = clock.for_bot(due)
        if for_bot and not may_think:
            nudges.table(table_id, timezone.now(), for_bot=True)
            return
        late = max(0, (timezone.now() - due_at).total_seconds())
        metrics.LATENESS.labels("bots" if may_think else "clocks").observe(late)
        # A bot thinks before the lock is taken, so that nobody's move waits for it.
        choice = None
        if for_bot:
            choice = seen.policy.scripted_move() or thinking.choose(seen, new_rng())
    if clock.for_director(due):
        deal_due.send(sender=Table, table_id=table_id, group=group)
        return
    with locked(table_id, to_move=True) as live:
        if live.table.turn != turn or not clock.has_come(live.table.due_at):
            raise Unchanged
        if (due := clock.next_due(live)) and clock.has_come(due.at):
            _carry_out(live, due, choice)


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


def advance_or_back_off(table_id: str, *, may_think: bool = True) -> None:
    """As `advance`, but a table that keeps failing is tried less and less often."""
    try:
        advance(table_id, may_think=may_think)
    except Refusal as refusal:
        if refusal.code != Code.GONE:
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
    failures = min(1 + (row.values_list("failures", flat=True).first() or 0), 100)
    wait = timedelta(seconds=min(2**failures, _LONGEST_BACK_OFF))
    row.update(failures=failures, nudged=False, due_at=timezone.now() + wait)
