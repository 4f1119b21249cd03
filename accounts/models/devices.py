from datetime import timedelta

from django.db import models
from django.utils import timezone

from accounts.models.user import User


class DeviceLink(models.Model):
    """A link that makes one more browser the same guest."""

    LASTS = timedelta(minutes=10)

    guest = models.ForeignKey(User, on_delete=models.CASCADE, related_name="device_links")
    #: The token's hash. The token itself is kept nowhere.
    digest = models.CharField(max_length=64, unique=True)
    #: Where it leads, if it was made at a table. That table may since have been forgotten.
    table_id = models.CharField(max_length=16, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    #: A hash that stands for the browser that used it.
    used_by = models.CharField(max_length=64, blank=True)
    #: Its guest has since logged in to an account.
    withdrawn = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"device link of user {self.guest_id}"
