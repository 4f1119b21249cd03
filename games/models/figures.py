from django.conf import settings
from django.db import models


class Figures(models.Model):
    """One player's counted result lines in one game, added up. Their wallet's lock guards it."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="figures", db_index=False
    )
    game = models.CharField(max_length=20)
    #: Whether anyone may see them.
    shown = models.BooleanField(default=False)
    games = models.PositiveIntegerField(default=0)
    tally = models.JSONField(default=dict)
    #: The tallies of the last two blocks of games, the one that is still filling last.
    blocks = models.JSONField(default=list)
    #: The running totals after evenly spaced games, and after the latest.
    course = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "figures"
        constraints = [models.UniqueConstraint(name="figures_once", fields=["user", "game"])]

    def __str__(self) -> str:
        return f"{self.game} figures of player {self.user_id}"
