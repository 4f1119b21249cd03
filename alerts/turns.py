"""A table that waits for someone who is not looking at it.

It is found by watching, so that a move has nothing to do with alerts and none can be lost.
"""

import logging
import math
from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.db import InterfaceError, OperationalError
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts import conduct
from accounts.models import User
from alerts.models import Alert, Kind
from alerts.topics import Topic, Word
from games.engine.refusal import Refusal
from games.models import Connection, Member, Status, Table
from games.tables.live import LiveTable
from games.tables.policies.base import A_DAY, Absence
from games.tables.policies.friends import Friends
from games.tables.timing import clock
from lobby import looking
from wording import _, n_

logger = logging.getLogger(__name__)

#: Long enough for a reload, or a glance at another app.
LOOKED_AWAY_FOR = timedelta(seconds=10)
WARNING = timedelta(hours=2)
_TABLES_A_ROUND = 100


class Absentee(NamedTuple):
    """A player who is not looking, with all that could call for a new alert."""

    user_id: int
    subscription_id: int
    version: int
    expiring: bool


class Turn(Topic):
    key = "turn"
    kind = Kind.TURN
    lasts = 2 * A_DAY
    mail_after = timedelta(minutes=10)

    #: As the last round left them. It only spares reading again a table that has not changed.
    _known: dict[str, set[Absentee]] = {}

    @classmethod
    def watch(cls) -> None:
        found = _absentees()
        known = {key: rows for key, rows in found.items() if cls._known.get(key) == rows}
        # After a start every table is new, and fresh turns must not wait for them all.
        for table_id in [key for key in found if key not in known][:_TABLES_A_ROUND]:
            known[table_id] = found[table_id]
            try:
                _raise_alerts(LiveTable.read(table_id), {each.user_id for each in found[table_id]})
            except Refusal:
                continue
            except (InterfaceError, OperationalError):
                raise
            except Exception:
                logger.exception("Table %s could not be read for alerts", table_id)
        cls._known = known

    @classmethod
    def word(cls, alert: Alert, user: User) -> Word | None:
        live = _unwatched_table(alert, user)
        if not live or alert.occasion != _turn(live) or live.find(user) not in _awaited(live):
            return None
        to_move = live.actor is live.find(user)
        title = _("Your turn") if to_move else _("Your game is waiting for you")
        seconds = clock.ends_in(live)
        good_for = timedelta(hours=1) if seconds is None else timedelta(seconds=seconds)
        return Word(title, _company(live, user), live.table.get_absolute_url(), good_for)


class Expiry(Topic):
    key = "expiry"
    kind = Kind.TURN
    lasts = WARNING

    @classmethod
    def word(cls, alert: Alert, user: User) -> Word | None:
        live = _unwatched_table(alert, user)
        if not live or not _expiring(live) or live.find(user) not in _to_warn(live):
            return None
        left = _time_left(live)
        advice = _("One move keeps it for another day.")
        body = f"{_company(live, user)} {advice}"
        return Word(_expires_in(left), body, live.table.get_absolute_url(), left)


def _absentees() -> dict[str, set[Absentee]]:
    """By table, the most lately played first."""
    now = timezone.now()
    lately = now - LOOKED_AWAY_FOR
    seen = Connection.objects.filter(member=OuterRef("pk")).exclude(hidden_since__lte=lately)
    rows = (
        Member.objects.filter(table__in=Table.objects.filter(Friends.waiting_for_the_absent()))
        .filter(~Exists(seen), Q(away_since=None) | Q(away_since__lte=lately))
        .filter(seat__isnull=False, user__subscriptions__isnull=False)
        .annotate(expiring=Q(table__played_at__lte=now - A_DAY + WARNING))
        .order_by("-table__played_at")
        .values_list("table_id", "user_id", "user__subscriptions", "table__version", "expiring")
    )
    found = defaultdict(set)
    for table_id, *facts in rows:
        found[table_id].add(Absentee._make(facts))
    return found


def _raise_alerts(live: LiveTable, unaware: set[int]) -> None:
    expiring = _expiring(live)
    members = _to_warn(live) if expiring else _awaited(live)
    user_ids = unaware.intersection(each.user_id for each in members)
    if expiring:
        Expiry.tell(user_ids, live.table.id)
    else:
        Turn.tell(user_ids, live.table.id, _turn(live))


def _awaited(live: LiveTable) -> list[Member]:
    if live.table.status != Status.PLAYING:
        return []
    players = _players(live)
    if live.actor in players:
        return [live.actor]
    if live.attended:
        return []
    # With nobody there, bots and the dealer wait too. It is news to whoever missed the last move.
    return [each for each in players if each.away_since and each.away_since < live.table.played_at]


def _to_warn(live: LiveTable) -> list[Member]:
    return _awaited(live) or _players(live)


def _players(live: LiveTable) -> list[Member]:
    """Those who are still in the game and make their own moves."""
    return [
        each
        for each in live.players
        if live.still_in(each) and not (live.played_by_computer(each) or live.sits_out(each))
    ]


def _unwatched_table(alert: Alert, user: User) -> LiveTable | None:
    if not looking.at_table(user, alert.subject):
        with suppress(Refusal):
            live = LiveTable.read(alert.subject)
            return live if live.policy.absence is Absence.WAIT else None
    return None


def _turn(live: LiveTable) -> str:
    """A pause or another aside does not make it a new one."""
    return f"{live.table.id} {live.table.turn - live.table.asides}"


def _time_left(live: LiveTable) -> timedelta:
    return live.table.played_at + A_DAY - timezone.now()


def _expiring(live: LiveTable) -> bool:
    return timedelta() < _time_left(live) <= WARNING


def _expires_in(left: timedelta) -> str:
    minutes = math.ceil(left / timedelta(minutes=1))
    if minutes > 55:
        hours = round(minutes / 60)
        return n_("Your game expires in {count} hour", "Your game expires in {count} hours", hours)
    return n_(
        "Your game expires in {count} minute", "Your game expires in {count} minutes", minutes
    )


def _company(live: LiveTable, user: User) -> str:
    unnamed = {user.pk, *conduct.kept_apart_from(user.pk)}
    game = _(live.game.name)
    match [each.name for each in live.players if each.user_id not in unnamed]:
        case []:
            return f"{game}."
        case [one]:
            return _("{game} with {name}.", game=game, name=one)
        case [one, other]:
            return _("{game} with {name} and {other}.", game=game, name=one, other=other)
        case names:
            return n_(
                "{game} with {name} and {count} other.",
                "{game} with {name} and {count} others.",
                len(names) - 1,
                game=game,
                name=names[0],
            )
