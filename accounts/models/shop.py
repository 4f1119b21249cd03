from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts import stock
from accounts.models.user import User
from accounts.tiers import Tier
from wording import N_, _


class Slot(models.TextChoices):
    BACK = "back", gettext_lazy("Card backs")
    FELT = "felt", gettext_lazy("Felts")
    AVATAR = "avatar", gettext_lazy("Avatars")
    FRAME = "frame", gettext_lazy("Frames")
    TITLE = "title", gettext_lazy("Titles")


_DESCRIBED = {
    Slot.BACK: N_("{item} (card back)"),
    Slot.FELT: N_("{item} (felt)"),
    Slot.AVATAR: N_("{item} (avatar)"),
    Slot.FRAME: N_("{item} (frame)"),
    Slot.TITLE: N_("{item} (title)"),
}


class Item(models.Model):
    slot = models.CharField(max_length=10, choices=Slot)
    #: A design in static/css/looks.css, a style in accounts/avatars.py, or a title's own words.
    look = models.CharField(
        max_length=20, help_text=gettext_lazy("A design's name, or a title's own words.")
    )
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
        return self.described

    @property
    def label(self) -> str:
        return stock.shown(self.name)

    @property
    def ribbon(self) -> str:
        """What a title says."""
        return stock.shown(self.look)

    @property
    def described(self) -> str:
        return _(_DESCRIBED[Slot(self.slot)], item=self.label)


class Unlock(models.Model):
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="unlocks", db_index=False)
    item = models.ForeignKey(Item, on_delete=models.PROTECT, related_name="unlocks")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="unlocked_once", fields=["user", "item"])]

    def __str__(self) -> str:
        return str(self.item)
