from django.db import models
from django.utils import timezone

from accounts.models.user import DELETED_NAME, User
from accounts.skill import Skill
from accounts.tiers import UNPLACED, Tier, tier_of
from wording import _

#: Ranked games before a rating is listed, and its tier counts.
PLACEMENT_GAMES = 5


class Rating(models.Model):
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=20)
    mu = models.FloatField(default=Skill().mu)
    sigma = models.FloatField(default=Skill().sigma)
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField(default=timezone.now)
    best_tier = models.PositiveSmallIntegerField(choices=Tier, default=Tier.BRONZE)
    #: Points gained in the UTC month that starts on `month`.
    climb = models.IntegerField(default=0)
    month = models.DateField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_rating_a_game", fields=["user", "game"])]
        # Each holds every column that its list filters on, so ranks are counted in the index.
        indexes = [
            models.Index(name="ladder", fields=["game", "-mu", "user", "games", "played_at"]),
            models.Index(name="climbers", fields=["game", "month", "-climb", "user"]),
        ]

    def __str__(self) -> str:
        return f"{self.game}: {self.rating}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def rating(self) -> int:
        return self.skill.rating

    @property
    def tier(self) -> Tier | None:
        """None until they are placed."""
        return None if self.games_to_place else tier_of(self.rating)

    @property
    def tier_name(self) -> str:
        """In English, as a tier's label is."""
        return UNPLACED if self.tier is None else self.tier.label

    @property
    def games_to_place(self) -> int:
        return max(0, PLACEMENT_GAMES - self.games)


class RankedGame(models.Model):
    table_id = models.CharField(primary_key=True, max_length=16)
    game = models.CharField(max_length=20)
    against_house = models.BooleanField()
    voided = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"ranked {self.game} at table {self.table_id}"


class RankedResult(models.Model):
    """One seat's part in a ranked game."""

    ranked_game = models.ForeignKey(RankedGame, on_delete=models.CASCADE, related_name="results")
    #: None for a bot or a deleted player.
    user = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="results")
    bot_name = models.CharField(max_length=30, default="")
    place = models.PositiveSmallIntegerField()
    mu_before = models.FloatField()
    mu_after = models.FloatField()
    #: How much it counted, from 1 down, given how often these people had met.
    weight = models.FloatField(default=1)

    class Meta:
        ordering = ["place", "id"]

    def __str__(self) -> str:
        return f"{self.name}: place {self.place}"

    @property
    def name(self) -> str:
        return self.user.username if self.user else self.bot_name or _(DELETED_NAME)

    @property
    def rivals(self) -> list["RankedResult"]:
        return [other for other in self.ranked_game.results.all() if other != self]

    @property
    def before(self) -> int:
        return Skill(self.mu_before).rating

    @property
    def after(self) -> int:
        return Skill(self.mu_after).rating

    @property
    def change(self) -> int:
        return self.after - self.before


class Lapse(models.Model):
    """A ranked game that a player quit or never came to."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="lapses")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"lapse on {self.at:%Y-%m-%d}"
