from django.db import models
from django.utils import timezone

from accounts.models.user import User


class Letter(models.Model):
    """Mail that the mail server has yet to take."""

    #: None if the address is nobody's.
    user = models.ForeignKey(User, null=True, on_delete=models.CASCADE, related_name="letters")
    to = models.TextField()
    subject = models.TextField()
    body = models.TextField()
    headers = models.JSONField(default=dict)
    #: The alert that it tells of, if it does.
    alert_id = models.BigIntegerField(null=True)
    at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    #: Why the last try failed.
    trouble = models.TextField(default="")

    def __str__(self) -> str:
        return f"letter {self.pk}"
