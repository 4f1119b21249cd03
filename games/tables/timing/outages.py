"""Whether players have been able to reach the site, so that nobody loses on time to an outage.

Each web process writes a pulse every two seconds, and notes when it last had trouble.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Server

PULSE_EVERY = timedelta(seconds=2)
#: Without a pulse for this long a process is in trouble, and for this long it is dead.
MISSING_AFTER = timedelta(seconds=4)
DEAD_AFTER = timedelta(seconds=15)

#: When the database last failed this process, which knows before any pulse can say so.
_failed_at: list[datetime] = []


def note_failure() -> None:
    _failed_at[:] = [timezone.now()]


def _failed_since(moment: datetime) -> bool:
    return any(moment < at <= timezone.now() for at in _failed_at)


def pulse(name: str, *, troubled: bool) -> None:
    now = timezone.now()
    steady = Server.objects.filter(name=name, seen_at__gt=now - MISSING_AFTER)
    if troubled or not steady.update(seen_at=now):
        Server.objects.update_or_create({"seen_at": now, "troubled_at": now}, name=name)


def trouble_since(moment: datetime) -> bool:
    missing_since = timezone.now() - MISSING_AFTER
    return _failed_since(moment) or any(
        server.troubled_at > moment or server.seen_at <= missing_since
        for server in Server.objects.all()
    )


def bury_dead() -> list[str]:
    """Forget dead processes and return their names. The last stay, to show the site is down."""
    now = timezone.now()
    if _failed_since(now - MISSING_AFTER):
        # The database has only just come back, and the living have yet to say so.
        return []
    servers = dict(Server.objects.values_list("name", "seen_at"))
    dead = [name for name, seen_at in servers.items() if seen_at < now - DEAD_AFTER]
    if dead and len(dead) < len(servers):
        Server.objects.exclude(name__in=dead).update(troubled_at=now)
        Server.objects.filter(name__in=dead).delete()
    return dead
