"""The audit log. An entry keeps its English, to be searched, and phrases, to be read."""

from django.conf import settings
from django.db import models
from django.utils import translation

from accounts.models import User
from staff.models import AuditEntry
from staff.words import naming
from wording import N_, Phrase, _, worded

COMMAND_LINE = N_("command line")


def record(
    staff: User | None, action: Phrase, target: models.Model, reason: Phrase | str
) -> AuditEntry:
    """Call it in the transaction that makes the change. A reason that was typed is a string."""
    named = naming.of(target)
    return AuditEntry.objects.create(
        staff=as_stored(naming.of(staff)) if staff else COMMAND_LINE,
        action=as_stored(action),
        action_phrase=action,
        target=as_stored(named),
        target_phrase=named,
        reason=as_stored(reason),
        reason_phrase=None if isinstance(reason, str) else reason,
    )


def as_stored(said: Phrase | str) -> str:
    """Unlike `wording.english`, it reaches Django's labels and dates too."""
    with translation.override(settings.LANGUAGE_CODE):
        return worded(said)


def doer(stored: str) -> str:
    return _(COMMAND_LINE) if stored == COMMAND_LINE else stored
