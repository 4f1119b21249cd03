from django.db import models
from django.utils import timezone

from accounts.models.user import User
from accounts.tiers import Tier


class Slot(models.TextChoices):
    BACK = "back", "Card backs"
    FELT = "felt", "Felts"
    AVATAR = "avatar", "Avatars"
    FRAME = "frame", "Frames"
    TITLE = "title", "Titles"


class Item(models.Model):
    slot = models.CharField(max_length=10, choices=Slot)
    #: A design in static/css/looks.css, a style in accounts/avatars.py, or a title's own words.
    look = models.CharField(max_length=20, help_text="A design's name, or a title's own words.")
    name = models.CharField(max_length=30)
    coins = models.PositiveIntegerField(default=0)
    gems = models.PositiveIntegerField(default=0)
    #: To have been reached in any game, at any time.
    tier = models.PositiveSmallIntegerField(choices=Tier, null=True, blank=True)
    on_sale = models.BooleanField(default=True)

    class Meta:
        verbose_name_plural = "shop"
        ordering = ["gems", "coins", "id"]
        constraints = [models.UniqueConstraint(name="one_item_a_look", fields=["slot", "look"])]

    def __str__(self) -> str:
        return f"{self.name} ({self.get_slot_display().lower().removesuffix('s')})"


class Unlock(models.Model):
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="unlocks", db_index=False)
    item = models.ForeignKey(Item, on_delete=models.PROTECT, related_name="unlocks")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="unlocked_once", fields=["user", "item"])]

    def __str__(self) -> str:
        return str(self.item)
