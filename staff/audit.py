from django.db import models

from accounts.models import User
from clubs.models import Club, Tournament
from staff.models import AuditEntry

COMMAND_LINE = "command line"


def record(staff: User | None, action: str, target: models.Model, reason: str) -> AuditEntry:
    """Call it in the transaction that makes the change."""
    return AuditEntry.objects.create(
        staff=_named(staff) if staff else COMMAND_LINE,
        action=action,
        target=_named(target),
        reason=reason,
    )


def _named(thing: models.Model) -> str:
    # Names change, and can pass to someone else.
    if isinstance(thing, Club | Tournament):
        return f"{thing._meta.verbose_name} {thing} ({thing.pk})"
    return f"{thing} (#{thing.pk})" if isinstance(thing, User) else str(thing)
