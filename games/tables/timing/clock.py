"""When a table next moves by itself, and how."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import Enum, auto
from hashlib import blake2s
from typing import NamedTuple

from django.utils import timezone

from games.engine.game import Stage
from games.models import Member, MemberState, Status, Table
from games.tables.live import LiveTable
from games.tables.policies.base import Absence, Start
from games.tables.policies.options import PACES
from games.tables.seats import next_deal

#: How long a player may be away on their turn, and a host at any time, before it is noticed.
AWAY_GRACE = timedelta(seconds=20)
HOST_GRACE = timedelta(seconds=60)
#: How long a ranked table waits for its players to come.
ARRIVAL_GRACE = timedelta(seconds=20)
#: How long a game that has too few players left waits for a rebuy.
REBUY_WAIT = timedelta(seconds=30)

#: A little over the time between sweeps, each of which schedules what falls due within it.
HORIZON = timedelta(seconds=3)

_THINKING_SECONDS = (0.7, 1.7)
#: A worker's clock may run a little ahead of the one that set the time.
_EARLY = timedelta(milliseconds=50)


class Chore(Enum):
    START = auto()
    DEAL = auto()
    ASK_DIRECTOR = auto()
    PLAY_BOT = auto()
    #: For someone who sits out.
    PASS = auto()
    TIME_OUT = auto()
    MISS = auto()


class Due(NamedTuple):
    at: datetime
    chore: Chore
    #: The person whose time it is that runs out.
    member: Member | None = None


def next_due(live: LiveTable) -> Due | None:
    return min(_everything_due(live), key=lambda due: due.at, default=None)


def has_come(moment: datetime | None) -> bool:
    return moment is not None and moment <= timezone.now() + _EARLY


def for_director(due: Due | None) -> bool:
    return due is not None and due.chore is Chore.ASK_DIRECTOR and has_come(due.at)


def for_bot(due: Due | None) -> bool:
    return due is not None and due.chore is Chore.PLAY_BOT


def _everything_due(live: LiveTable) -> Iterator[Due]:
    if due := _game_due(live):
        yield due
    if (absent := awaited(live)) and absent.state == MemberState.ACTIVE:
        yield Due(_grace_ends(live.table, absent), Chore.MISS, absent)
    if live.waiting and live.policy.start is Start.WHEN_GATHERED:
        late = next((each for each in live.people if each.state == MemberState.EXPECTED), None)
        at = live.table.clock_from + ARRIVAL_GRACE if late else timezone.now()
        yield Due(at, Chore.START, late)
    if live.policy.invites and (live.waiting or live.in_progress):
        host = live.host
        away_since = host.away_since if host and host.state == MemberState.ACTIVE else None
        if away_since and any(each.present for each in live.people):
            yield Due(away_since + HOST_GRACE, Chore.MISS, host)


def _game_due(live: LiveTable) -> Due | None:
    """When the game takes its next step unasked."""
    table, actor = live.table, live.actor
    if not running(live):
        return None
    if actor is None:
        return _deal_due(live)
    if live.sits_out(actor):
        return Due(table.clock_from, Chore.PASS)
    if live.played_by_computer(actor):
        return Due(table.clock_from + _thinking_time(table), Chore.PLAY_BOT)
    limits = []
    if seconds := table.options["turn_seconds"]:
        limits.append(table.clock_from + timedelta(seconds=seconds + actor.bank))
    if not actor.present and live.policy.absence is Absence.STAND_IN:
        limits.append(_grace_ends(table, actor))
    return Due(min(limits), Chore.TIME_OUT, actor) if limits else None


def _deal_due(live: LiveTable) -> Due | None:
    at = live.table.clock_from
    if live.policy.directed and live.stage is Stage.BREAK:
        return Due(at + REBUY_WAIT if waits_for_rebuy(live) else at, Chore.ASK_DIRECTOR)
    if next_deal.short_handed(live):
        return None if live.ring else Due(at + REBUY_WAIT, Chore.DEAL)
    if live.stage is Stage.BREAK and (live.policy.waits_for_next or not next_deal.wanted(live)):
        return None
    return Due(at, Chore.DEAL)


def waits_for_rebuy(live: LiveTable) -> bool:
    return any(map(live.broke, live.members)) and next_deal.short_handed(live)


def being_played(live: LiveTable) -> bool:
    """Not while it is paused, or waits for someone to come or to ask for the next hand."""
    if live.policy.directed:
        # As the director last set it.
        return live.table.playing_since is not None
    if live.actor:
        return running(live) and awaited(live) is None
    return _game_due(live) is not None


def running(live: LiveTable) -> bool:
    policy, playing = live.policy, live.table.status == Status.PLAYING
    return playing and (policy.directed or policy.absence is Absence.NOTHING or live.attended)


def awaited(live: LiveTable) -> Member | None:
    """The absent player for whom the table waits."""
    if live.policy.absence is not Absence.WAIT or (actor := live.actor) is None:
        return None
    return actor if not actor.present and _decides(live, actor) and running(live) else None


def _decides(live: LiveTable, member: Member) -> bool:
    return not live.played_by_computer(member) and not live.sits_out(member)


def may_play_on(live: LiveTable) -> bool:
    absent = awaited(live)
    if absent is None:
        return False
    return absent.state != MemberState.ACTIVE or _grace_ends(live.table, absent) <= timezone.now()


def may_skip(live: LiveTable, member: Member) -> bool:
    """Whether the rest of the hand has pauses in it, and nothing for this player to do."""
    seat = live.seat_held(member)
    slow = running(live) and live.mid_hand and paced(live.table, 1)
    return bool(slow) and seat is not None and live.game.only_watches(live.state, seat)


def ends_in(live: LiveTable) -> float | None:
    """Seconds left to a person's turn or to the break. Relative, since browsers' clocks differ."""
    actor = live.actor
    timed = _decides(live, actor) if actor else live.stage is Stage.BREAK
    due = _game_due(live) if timed else None
    return max(0.0, round((due.at - timezone.now()).total_seconds(), 1)) if due else None


def paced(table: Table, seconds: float) -> timedelta:
    return timedelta(seconds=0 if table.skipping else seconds * PACES[table.options["pace"]])


def draw_on_bank(table: Table, actor: Member) -> None:
    """Take what a turn has run over the clock out of the actor's time bank."""
    over = (timezone.now() - table.clock_from).total_seconds() - table.options["turn_seconds"]
    if actor.bank and over > 0:
        actor.bank = max(0.0, actor.bank - over)
        actor.save(update_fields=["bank"])


def restart_if_set_going(live: LiveTable, was_running: bool) -> None:
    if running(live) and not was_running:
        restart(live)


def restart(live: LiveTable) -> None:
    """Give everyone their full time again, after a wait that was no player's doing."""
    now = timezone.now()
    live.table.clock_from = max(live.table.clock_from, now)
    live.set_away_since([each for each in live.people if not each.present], now)


def _grace_ends(table: Table, absent: Member) -> datetime:
    assert absent.away_since
    return max(absent.away_since + AWAY_GRACE, table.clock_from + _thinking_time(table))


def _thinking_time(table: Table) -> timedelta:
    # Varied like a person's, but from the turn alone, so that it tells nothing of the cards.
    share = blake2s(f"{table.id} {table.turn}".encode()).digest()[0] / 255
    least, most = _THINKING_SECONDS
    return paced(table, least + (most - least) * share)
