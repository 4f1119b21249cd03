from django.conf import settings
from django.db import models

from games.models.table import Table


class DailyDeal(models.Model):
    """One game's deal for one UTC day, from when the first player asks for it. It has no cards."""

    game = models.CharField(max_length=20)
    day = models.DateField()
    #: What its tables are opened with, so that an upgrade at noon changes nobody's terms.
    options = models.JSONField()
    #: The bots' names, by seat from 1.
    opponents = models.JSONField()
    #: What Hard made from the player's seat, once it has played.
    par = models.IntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_deal_a_day", fields=["game", "day"])]
        indexes = [
            models.Index(name="deals_without_par", fields=["day"], condition=models.Q(par=None))
        ]

    def __str__(self) -> str:
        return f"{self.game} deal of {self.day}"


class Attempt(models.Model):
    """A player's one try at a daily deal. It outlives its table."""

    deal = models.ForeignKey(
        DailyDeal, on_delete=models.CASCADE, related_name="attempts", db_index=False
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="attempts", db_index=False
    )
    table = models.OneToOneField(Table, null=True, on_delete=models.SET_NULL, related_name="+")
    #: Both None unless it was played to its end.
    score = models.IntegerField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_attempt_each", fields=["user", "deal"])]
        indexes = [models.Index(name="attempts_by_score", fields=["deal", "-score"])]

    def __str__(self) -> str:
        return f"attempt of user {self.user_id} at deal {self.deal_id}"
