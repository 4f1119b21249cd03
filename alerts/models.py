from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import User


class Kind(models.TextChoices):
    """What a player has a switch for."""

    TURN = "turn"
    CLUB = "club"
    TOURNAMENT = "tournament"
    MATCH = "match"


class Subscription(models.Model):
    """A way to reach a player: one of their browsers or, with no endpoint, their email."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="subscriptions")
    endpoint = models.TextField(null=True, unique=True)  # noqa: DJ001 - many may have none
    #: What the browser's messages are encrypted with.
    p256dh = models.TextField(default="")
    auth = models.TextField(default="")
    #: The browser's. Nothing is sent once it is no longer this player's.
    session_key = models.CharField(max_length=40, default="", db_index=True)
    #: The site's address as the player knows it, since a task has no request to ask.
    origin = models.TextField()
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_email_subscription", fields=["user"], condition=models.Q(endpoint=None)
            )
        ]

    def __str__(self) -> str:
        return f"subscription {self.pk}"

    @property
    def current_origin(self) -> str:
        """The site may have moved since the player subscribed."""
        return settings.PUBLIC_URL or self.origin


class Unwanted(models.Model):
    """A kind of alert that a player has switched off."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="unwanted_alerts")
    kind = models.CharField(max_length=20, choices=Kind)

    class Meta:
        constraints = [models.UniqueConstraint(name="unwanted_once", fields=["user", "kind"])]

    def __str__(self) -> str:
        return f"no {self.kind} alerts for user {self.user_id}"


class Alert(models.Model):
    """One piece of news for one subscription. It holds no words: its topic finds those in time."""

    subscription = models.ForeignKey(Subscription, on_delete=models.CASCADE, related_name="alerts")
    topic = models.CharField(max_length=20)
    #: The id of the table or tournament.
    subject = models.CharField(max_length=16)
    #: While the row lasts, a second alert for the same occasion is not raised.
    occasion = models.CharField(max_length=60)
    #: None once it is sent.
    due_at = models.DateTimeField(null=True, db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)
    lapses_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_alert_an_occasion", fields=["subscription", "topic", "occasion"]
            )
        ]

    def __str__(self) -> str:
        return f"{self.topic} alert {self.pk}"
