from django.conf import settings
from django.db import models
from django.utils import timezone


class PuzzleTry(models.Model):
    """A player's first answer to a puzzle. Their latest in a game has their puzzle rating."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.CASCADE,
        related_name="puzzle_tries",
        db_index=False,
    )
    game = models.CharField(max_length=20)
    #: Its id and rating, as a later release may not have it.
    puzzle = models.CharField(max_length=16)
    puzzle_rating = models.PositiveSmallIntegerField()
    solved = models.BooleanField()
    at = models.DateTimeField(default=timezone.now)
    #: The player's skill after it.
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        verbose_name_plural = "puzzle tries"
        constraints = [
            models.UniqueConstraint(name="one_try_a_puzzle", fields=["user", "game", "puzzle"])
        ]

    def __str__(self) -> str:
        return f"try of user {self.user_id} at {self.game} puzzle {self.puzzle}"
