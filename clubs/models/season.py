"""A club's own record of its games. It changes only under the club's lock."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.models import DELETED_NAME, User
from clubs import names
from clubs.models.club import Club
from games.engine.registry import GAMES
from wording import _, worded


class Season(models.Model):
    club = models.ForeignKey(Club, on_delete=models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    #: Empty for one that goes by its number.
    name = models.CharField(max_length=names.LONGEST, default="")
    began_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_season_a_number", fields=["club", "number"]),
            models.UniqueConstraint(
                name="one_current_season", fields=["club"], condition=models.Q(ended_at=None)
            ),
        ]

    def __str__(self) -> str:
        return self.name or _("Season {number}", number=self.number)

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.club_id}/seasons/{self.number}/"


class Contender(models.Model):
    """A person in a club's results. It holds their games together after they have gone."""

    club = models.ForeignKey(
        Club, on_delete=models.CASCADE, related_name="contenders", db_index=False
    )
    #: None for a deleted player.
    user = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="contends_once", fields=["club", "user"])]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.username if self.user else _(DELETED_NAME)


class Format(models.TextChoices):
    TABLE = "table"
    RING = "ring"
    TOURNAMENT = "tournament"


class ClubResult(models.Model):
    """One finished game. Ids run in the order in which they finished."""

    REASON_LENGTH = 200

    season = models.ForeignKey(Season, on_delete=models.CASCADE, related_name="results")
    #: The id of the table or tournament, which may be long forgotten.
    source = models.CharField(max_length=16, unique=True)
    game = models.CharField(max_length=20)
    format = models.CharField(max_length=10, choices=Format)
    #: A tournament's.
    title = models.CharField(max_length=names.LONGEST, default="")
    #: How many had a place, bots and visitors included.
    entrants = models.PositiveSmallIntegerField()
    at = models.DateTimeField(default=timezone.now)

    struck = models.BooleanField(default=False)
    #: Who last struck it out or put it back, when and why.
    ruled_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    ruled_at = models.DateTimeField(null=True)
    reason = models.CharField(max_length=REASON_LENGTH, default="")

    def __str__(self) -> str:
        return worded(names.of_tournament(self.title)) or self.game_name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.season.club_id}/seasons/games/{self.pk}/"

    @property
    def game_name(self) -> str:
        return _(GAMES[self.game].name) if self.game in GAMES else self.game


class Footing(models.TextChoices):
    """On what terms someone was in a game. Only a member's counts."""

    MEMBER = "member", gettext_lazy("Member")
    BOT = "bot", gettext_lazy("Bot")
    VISITOR = "visitor", gettext_lazy("Visitor")
    ABSENT = "absent", gettext_lazy("Never made a move")
    LATE = "late", gettext_lazy("Took over a seat in the second half")
    HANDED_ON = "handed_on", gettext_lazy("Their seat was handed on")


class Placing(models.Model):
    """One player's line in a club's result."""

    result = models.ForeignKey(ClubResult, on_delete=models.CASCADE, related_name="placings")
    #: None for a bot, or for someone who was deleted before the game ended.
    contender = models.ForeignKey(
        Contender, null=True, on_delete=models.CASCADE, related_name="placings"
    )
    bot_name = models.CharField(max_length=30, default="")
    footing = models.CharField(max_length=10, choices=Footing)
    #: Among all who played. None if their seat was handed on.
    place = models.PositiveSmallIntegerField(null=True)
    #: Partners share one, and anyone else has their own.
    side = models.PositiveSmallIntegerField()
    forfeited = models.BooleanField(default=False)
    #: As the formula gave them at the time.
    points = models.PositiveSmallIntegerField(default=0)
    #: In a ring game, the chips that they won or lost.
    net = models.BigIntegerField(null=True)
    #: They were a member with another member to play against, so it is in the standings' figures.
    contested = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.contender.name if self.contender else self.bot_name or _(DELETED_NAME)
