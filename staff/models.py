from typing import Any, NoReturn

from django.db import models
from django.utils import timezone


def _refuse() -> NoReturn:
    raise TypeError("The audit log is only ever added to.")


class AuditEntries(models.QuerySet["AuditEntry"]):
    def update(self, **kwargs: Any) -> NoReturn:
        _refuse()

    def delete(self) -> NoReturn:
        _refuse()


class AuditEntry(models.Model):
    """One thing that staff did. It has no foreign keys, so no deletion can reach it."""

    at = models.DateTimeField("when", default=timezone.now)
    #: A name and user id, or "command line".
    staff = models.CharField(max_length=60)
    action = models.CharField(max_length=200)
    target = models.CharField(max_length=200)
    reason = models.TextField()
    #: Older entries have only their English, and so has a reason that someone typed.
    action_phrase = models.JSONField(null=True)
    target_phrase = models.JSONField(null=True)
    reason_phrase = models.JSONField(null=True)

    objects = AuditEntries.as_manager()

    class Meta:
        verbose_name_plural = "audit log"

    def __str__(self) -> str:
        return f"{self.staff}: {self.action}, {self.target}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.pk is not None:
            _refuse()
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        _refuse()
