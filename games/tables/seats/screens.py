"""Who may put a table on a shared screen. A screen is no member, and has no row."""

from django.contrib.sessions.backends.base import SessionBase

from accounts import limits
from accounts.models import User
from games.tables.live import LiveTable, gone
from games.tables.seats import door

_GROUPS = "screens"


def groups(session: SessionBase) -> list[str]:
    """Those whose code or link this browser has given, the latest last."""
    return list(session.get(_GROUPS, []))


def admit(live: LiveTable, user: User | None, session: SessionBase) -> None:
    """For a browser that has the code or link. From now on it may show any table of the group."""
    _check_welcome(live, user, session)
    others = [group for group in groups(session) if group != live.table.group]
    session[_GROUPS] = [*others, live.table.group][-limits.SOCKETS :]


def check(live: LiveTable, user: User | None, session: SessionBase) -> None:
    """Refuse a browser that was never admitted, unless its player has been in the group."""
    group = live.table.group
    known = group in groups(session) or (
        user and (live.find(user) or user.memberships.filter(table__group=group).exists())
    )
    if not (known and live.policy.invites):
        raise gone()
    _check_welcome(live, user, session)


def _check_welcome(live: LiveTable, user: User | None, session: SessionBase) -> None:
    member = live.find(user) if user else None
    if not (member and member.belongs):
        door.check_welcome(live, user, past_the_lock=live.table.group in groups(session))
