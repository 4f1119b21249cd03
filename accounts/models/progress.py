from django.db import models
from django.utils import timezone

from accounts.models.user import User


class Record(models.Model):
    """A player's finished games of one kind, in every mode. It outlives the tables."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="records", db_index=False)
    game = models.CharField(max_length=20)
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    seconds = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_record_a_game", fields=["user", "game"])]

    def __str__(self) -> str:
        return f"{self.game}: won {self.won} of {self.played}"


class Achievement(models.Model):
    """One that a player has earned. games/rewards/achievements.py lists them."""

    user = models.ForeignKey(
        User, on_delete=models.CASCADE, related_name="achievements", db_index=False
    )
    key = models.CharField(max_length=40)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="earned_once", fields=["user", "key"])]

    def __str__(self) -> str:
        return self.key
