"""When a table next moves by itself."""

import random
from datetime import datetime, timedelta

from django.utils import timezone

from games.engine.game import Stage
from games.models import Member, Mode, Status, Table
from games.tables.live import LiveTable
from games.tables.options import PACES

#: How long a table waits for a player who has dropped out, and a waiting room for its host.
AWAY_GRACE = timedelta(seconds=20)
HOST_GRACE = timedelta(seconds=60)
#: How long a ranked table waits for its players to come.
ARRIVAL_GRACE = timedelta(seconds=20)

#: A little over the time between sweeps, each of which schedules what falls due within it.
HORIZON = timedelta(seconds=3)

_THINKING_SECONDS = (0.7, 1.7)


def paced(table: Table, seconds: float) -> timedelta:
    return timedelta(seconds=seconds * PACES[table.options["pace"]])


def played_by_computer(member: Member) -> bool:
    return member.is_bot or member.idle or member.forfeited


def bot_to_act(live: LiveTable) -> bool:
    actor = live.actor
    return actor is not None and played_by_computer(actor)


def due_at(live: LiveTable) -> datetime | None:
    table = live.table
    if table.status == Status.WAITING:
        return _arrival_deadline(live) if live.ranked else _host_deadline(live)
    # A ranked game must reach its result even if everyone walks away.
    if table.status != Status.PLAYING or not (live.attended or live.ranked):
        return None
    if actor := live.actor:
        if played_by_computer(actor):
            return table.clock_from + _thinking_time(table)
        return deadline(table, actor)
    if live.stage is Stage.BREAK and _waits_for_next(table):
        return None
    return table.clock_from


def deadline(table: Table, actor: Member) -> datetime | None:
    """When the person whose turn it is runs out of time."""
    limits = []
    if seconds := table.options["turn_seconds"]:
        limits.append(table.clock_from + timedelta(seconds=seconds + actor.bank))
    if actor.away_since and table.mode != Mode.RANKED:
        limits.append(max(actor.away_since + AWAY_GRACE, table.clock_from + _thinking_time(table)))
    return min(limits, default=None)


def draw_on_bank(table: Table, actor: Member) -> None:
    """Take what a turn has run over the clock out of the actor's time bank."""
    over = (timezone.now() - table.clock_from).total_seconds() - table.options["turn_seconds"]
    if actor.bank and over > 0:
        actor.bank = max(0.0, actor.bank - over)
        actor.save(update_fields=["bank"])


def restart(live: LiveTable, now: datetime) -> None:
    """Give everyone their full time again, after a wait that was no player's doing."""
    live.table.clock_from = max(live.table.clock_from, now)
    for member in live.people:
        if not member.present:
            member.away_since = now
            member.save(update_fields=["away_since"])


def _waits_for_next(table: Table) -> bool:
    return table.mode == Mode.PRACTICE and table.options["pace"] not in ("fast", "instant")


def _thinking_time(table: Table) -> timedelta:
    # Varied like a person's, but from the turn alone, so that it tells nothing of the cards.
    return paced(table, random.Random(f"{table.id} {table.turn}").uniform(*_THINKING_SECONDS))


def _arrival_deadline(live: LiveTable) -> datetime:
    awaited = any(member.idle for member in live.people)
    return live.table.clock_from + ARRIVAL_GRACE if awaited else timezone.now()


def _host_deadline(live: LiveTable) -> datetime | None:
    host = live.host
    if host and host.away_since and not host.idle and any(each.present for each in live.people):
        return host.away_since + HOST_GRACE
    return None
