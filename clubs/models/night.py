from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from clubs.models.club import Club


class Night(models.Model):
    """When a club next meets. It is kept by the wall clock, so eight stays eight in summer time."""

    NOTE_LENGTH = 120
    LASTS = timedelta(hours=4)

    club = models.OneToOneField(Club, primary_key=True, on_delete=models.CASCADE)
    #: The first, if it is `weekly`.
    day = models.DateField()
    time = models.TimeField()
    #: Its name in the time zone database, such as Europe/London.
    zone = models.CharField(max_length=64)
    weekly = models.BooleanField(default=False)
    note = models.CharField(max_length=NOTE_LENGTH, default="")
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.day} at {self.club}"

    @property
    def first_start(self) -> datetime:
        return datetime.combine(self.day, self.time, ZoneInfo(self.zone))

    @property
    def next_start(self) -> datetime | None:
        """In its own zone. A night stays the next until it is over."""
        start, over = self.first_start, timezone.now() - self.LASTS
        while self.weekly and start <= over:
            # Python adds to the wall clock, and then finds the offset afresh.
            start += timedelta(weeks=1)
        return start if start > over else None
