import secrets
import zlib
from collections.abc import Iterable
from typing import Any, ClassVar
from urllib.parse import quote

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import PermissionsMixin, UserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts import avatars, names, stock
from accounts.spelling import composed, name_key
from wording import N_

DELETED_NAME = N_("Deleted player")


def new_avatar() -> str:
    return secrets.token_hex(4)


class Users(UserManager["User"]):
    def spelt_like(self, name: str) -> models.QuerySet["User"]:
        """Whoever holds the name. That is one player at most, but for namesakes."""
        # PostgreSQL refuses even to look for a NUL.
        return self.none() if "\0" in name else self.filter(name_key=name_key(name))

    def named(self, name: str) -> models.QuerySet["User"]:
        """The one player who is meant, or nobody."""
        meant = closest(self.spelt_like(name), name)
        return self.filter(pk=meant[0].pk) if len(meant) == 1 else self.none()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


def closest(namesakes: Iterable["User"], typed: str) -> list["User"]:
    """Those spelt exactly so, or else so but for case, or else all."""
    users = list(namesakes)
    return (
        [user for user in users if user.username == typed]
        or [user for user in users if user.username == composed(typed)]
        or [user for user in users if user.username.casefold() == composed(typed).casefold()]
        or users
    )


class User(AbstractBaseUser, PermissionsMixin):
    """A player. A guest is one too, and becomes an account in place on signing up."""

    username = models.CharField(gettext_lazy("name"), max_length=names.LONGEST, unique=True)
    # SQLite folds case in ASCII only, so uniqueness rests on a key folded in Python.
    name_key = models.TextField(editable=False)
    #: 0, but for players who had different names until a migration gave them one key.
    namesake = models.PositiveIntegerField(default=0, editable=False)
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField(gettext_lazy("guest"), default=False)
    is_staff = models.BooleanField(gettext_lazy("staff"), default=False)
    is_active = models.BooleanField(default=True)
    avatar = models.CharField(max_length=40, default=new_avatar)
    #: The `look` of the item equipped in each slot, kept here so that a table needs no join.
    outfit = models.JSONField(default=dict, blank=True)
    #: For mail and notifications: the one that they chose, or else that of their latest page.
    language = models.CharField(max_length=15, default="en-gb")
    chose_language = models.BooleanField(default=False)
    date_joined = models.DateTimeField(default=timezone.now)
    #: Good to within a day.
    last_seen = models.DateTimeField(default=timezone.now)

    objects: ClassVar[Users] = Users()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        verbose_name = "player"
        indexes = [models.Index(name="unused_guests", fields=["is_guest", "last_seen"])]
        constraints = [
            models.UniqueConstraint(name="one_player_a_name", fields=["name_key", "namesake"])
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if (key := name_key(self.username)) != self.name_key:
            self.name_key = key
            # Clash with whoever holds the name, so that the database refuses.
            holders = User.objects.filter(name_key=key).exclude(pk=self.pk)
            self.namesake = holders.values_list("namesake", flat=True).first() or 0
        if "username" in (fields := kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*fields, "name_key", "namesake"}
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"/players/{quote(self.username)}/"

    @property
    def stamp(self) -> str:
        """What views are addressed to. It changes with the password, so older sockets get none."""
        return f"{self.pk}:{zlib.crc32(self.password.encode())}"

    @property
    def title(self) -> str:
        return stock.shown(self.outfit.get("title", ""))

    @property
    def avatar_url(self) -> str:
        return avatars.url(self.outfit.get("avatar", "person"), self.avatar)
