from django.db import models
from django.utils import timezone

from accounts.models.user import User
from wording import worded


class Notice(models.Model):
    """Something that a player is told once."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="notices")
    #: A phrase.
    said = models.JSONField()
    at = models.DateTimeField(default=timezone.now)
    shown_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return worded(self.said)
