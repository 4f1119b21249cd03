from typing import Any, Literal

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import RankedGame
from games.models.member import Member
from games.models.table import Mode

_UNCOUNTED = models.Q(user__isnull=False, tally__isnull=True)


def _is_void() -> models.Exists:
    games = RankedGame.objects.filter(table_id=models.OuterRef("member__table"), voided=True)
    return models.Exists(games)


class ResultLines(models.QuerySet["ResultLine"]):
    def with_void(self) -> models.QuerySet["ResultLine", Any]:
        """Each gains `void`: whether staff have struck its game from the ratings."""
        return self.annotate(void=_is_void())

    def not_void(self) -> "ResultLines":
        return self.filter(~_is_void())

    def uncounted(self) -> "ResultLines":
        return self.filter(_UNCOUNTED)


class ResultLine(models.Model):
    """One player's line in the result of a finished game.

    A person's outlives the table, and then says nothing of who else played.
    """

    #: None once the table is forgotten.
    member = models.OneToOneField(Member, null=True, on_delete=models.SET_NULL, related_name="line")
    #: None for a bot.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        on_delete=models.CASCADE,
        related_name="result_lines",
        db_index=False,
    )
    game = models.CharField(max_length=20)
    mode = models.CharField(max_length=10, choices=Mode)
    #: The level of the table's bots.
    bots = models.CharField(max_length=10)
    #: How many had a place: with latecomers, more than the table had seats.
    seats = models.PositiveSmallIntegerField()
    #: None, like the score, if their seat passed to someone else.
    place = models.PositiveSmallIntegerField(null=True)
    score = models.BigIntegerField(null=True)
    #: In a ring game, the chips that they bought. `score` is those that they ended with.
    bought = models.PositiveBigIntegerField(null=True)
    #: Where players have partners, the other side's best place and its score.
    rival_place = models.PositiveSmallIntegerField(null=True)
    rival_score = models.IntegerField(null=True)
    forfeited = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)
    #: What the game adds to their figures. None until it has been counted, and empty if nothing.
    tally = models.JSONField(null=True)
    #: The best of their game's `showpieces`, if they had one.
    best_hand = models.JSONField(null=True)

    objects = ResultLines.as_manager()

    class Meta:
        indexes = [
            models.Index(name="lines_by_time", fields=["user", "at"]),
            models.Index(name="lines_uncounted", fields=["user", "at"], condition=_UNCOUNTED),
        ]

    def __str__(self) -> str:
        return f"{self.game}: place {self.place} of {self.seats}"

    @property
    def net(self) -> int | None:
        return None if self.bought is None or self.score is None else self.score - self.bought

    @property
    def side_outcome(self) -> Literal["won", "drew", "lost", "left"] | None:
        """What partners are told in place of a place, as two sides have no third or fourth."""
        if self.place is None or self.rival_place is None:
            return None
        if self.forfeited:
            return "left"
        if self.place == self.rival_place:
            return "drew"
        return "won" if self.place < self.rival_place else "lost"
