"""What a host may do to a game in progress. Among friends, each act is in the log."""

from collections.abc import Mapping

from accounts import limits
from accounts.errors import Code
from accounts.models import User
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.models import Member, Mover, Status
from games.tables.live import LiveTable
from games.tables.moving import steps
from games.tables.moving.commit import Unchanged, acting
from games.tables.permissions import Can, Permissions
from games.tables.policies.options import ABSENT, CLOCK
from games.tables.seats import next_deal
from games.tables.timing import clock
from wording import _

CLOCK_OPTIONS = {CLOCK.name, ABSENT.name}


def set_paused(table_id: str, user: User, paused: bool) -> None:
    status, needs = (Status.PAUSED, Can.PAUSE) if paused else (Status.PLAYING, Can.RESUME)
    with acting(table_id, user) as (live, member):
        if live.policy.informal and member is live.host and live.table.status == status:
            raise Unchanged
        Permissions(live).require(member, needs)
        if paused:
            _check_limit(live)
        live.table.status = status
        _note(live, member, needs.value)


def change_clock(live: LiveTable, host: Member, changes: Mapping[str, object]) -> None:
    Permissions(live).require(host, Can.CLOCK)
    options = live.policy.checked_options(live.game, {**live.table.options, **changes})
    if options == live.table.options:
        raise Unchanged
    _check_limit(live)
    live.table.options = options
    # Or a shorter clock could have run out already.
    clock.restart(live)
    _note(live, host, "clock", seconds=options[CLOCK.name])


def hand_over(table_id: str, user: User, member_id: int) -> None:
    with acting(table_id, user) as (live, host):
        heir = live.by_id(member_id)
        if heir and heir is live.host and heir.id == live.table.handed_to:
            raise Unchanged
        Permissions(live).require(host, Can.HAND_OVER)
        live.table.handed_to = member_id
        if heir is None or heir is host or heir is not live.host or not heir.present:
            raise Refusal(Code.ILLEGAL, _("The table can only go to someone else who is here."))
        _check_limit(live)
        _note(live, host, "host", to=heir.id)


def end(table_id: str, user: User) -> None:
    with acting(table_id, user) as (live, host):
        if live.state and live.floor.is_last_hand(live.state):
            raise Unchanged
        Permissions(live).require(host, Can.END)
        steps.take(live, next_deal.request(None, "end"), Mover.PERSON)


def _note(live: LiveTable, host: Member, kind: str, **details: object) -> None:
    if live.policy.invites and live.in_progress:
        event = {"kind": kind, "member": host.id, **details}
        steps.take(live, Move(Kind.NOTE, action=event), Mover.PERSON)


def _check_limit(live: LiveTable) -> None:
    if limits.reached(live.table.asides, limits.ASIDES):
        raise Refusal(Code.THROTTLED, _("That is too many changes in a row. Play on first."))
