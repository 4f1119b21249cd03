from django.db import models
from django.utils import timezone

from accounts.models.shop import Item
from accounts.models.user import User
from wording import N_, _, define, n_, worded

define(
    "ledger",
    {
        "daily_bonus": N_("Daily bonus, day {day}"),
        "purchase": lambda item: _("Bought {item}", item=Item.objects.get(pk=item).described),
        "adjustment": N_("From staff: {reason}"),
        # Entries from the first release, which stored their English.
        "as_written": "{text}",
    },
)


class Wallet(models.Model):
    """The sum of a player's entries. Apart from User, whose whole row allauth saves at will."""

    user = models.OneToOneField(User, primary_key=True, on_delete=models.CASCADE)
    coins = models.PositiveIntegerField(default=0)
    gems = models.PositiveIntegerField(default=0)
    #: The UTC day of the last daily bonus, and how many days running that made.
    bonus_day = models.DateField(null=True)
    streak = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        coins = n_("{count} coin", "{count} coins", self.coins)
        gems = n_("{count} gem", "{count} gems", self.gems)
        return f"{coins}, {gems}"


class Reason(models.TextChoices):
    #: The one reason that counts towards the daily cap.
    GAME = "game"
    RANKED_GAME = "ranked_game"
    DAILY_BONUS = "daily_bonus"
    ACHIEVEMENT = "achievement"
    TIER = "tier"
    PURCHASE = "purchase"
    ADJUSTMENT = "adjustment"


class Entry(models.Model):
    """One line of the ledger, never changed."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="entries", db_index=False)
    reason = models.CharField(max_length=20, choices=Reason)
    #: Which game, day or item. Nothing is paid or charged twice.
    key = models.CharField(max_length=60)
    #: What it was for. Whoever posts an entry defines the words for its phrase.
    phrase = models.JSONField()
    coins = models.IntegerField(default=0)
    gems = models.IntegerField(default=0)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "ledger"
        constraints = [models.UniqueConstraint(name="paid_once", fields=["user", "reason", "key"])]
        indexes = [models.Index(name="entry_by_time", fields=["user", "at"])]

    def __str__(self) -> str:
        return self.note

    @property
    def note(self) -> str:
        return worded(self.phrase)
