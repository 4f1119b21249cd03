import secrets
from typing import Any, ClassVar
from urllib.parse import quote

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import PermissionsMixin, UserManager
from django.db import models
from django.utils import timezone

from accounts import avatars, names

DELETED_NAME = "Deleted player"


def new_avatar() -> str:
    return secrets.token_hex(4)


class Users(UserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        # PostgreSQL refuses even to look for a NUL.
        return self.none() if "\0" in name else self.filter(name_key=names.name_key(name))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(AbstractBaseUser, PermissionsMixin):
    """A player. A guest is one too, and becomes an account in place on signing up."""

    username = models.CharField("name", max_length=names.LONGEST, unique=True)
    # SQLite folds case in ASCII only, so uniqueness rests on a key folded in Python.
    name_key = models.TextField(unique=True, editable=False)
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField("guest", default=False)
    is_staff = models.BooleanField("staff", default=False)
    is_active = models.BooleanField(default=True)
    avatar = models.CharField(max_length=40, default=new_avatar)
    #: The `look` of the item equipped in each slot, kept here so that a table needs no join.
    outfit = models.JSONField(default=dict, blank=True)
    date_joined = models.DateTimeField(default=timezone.now)
    #: Good to within a day.
    last_seen = models.DateTimeField(default=timezone.now)

    objects: ClassVar[Users] = Users()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        verbose_name = "player"
        indexes = [models.Index(name="unused_guests", fields=["is_guest", "last_seen"])]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = names.name_key(self.username)
        if "username" in (fields := kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*fields, "name_key"}
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"/players/{quote(self.username)}/"

    @property
    def avatar_url(self) -> str:
        return avatars.url(self.outfit.get("avatar", "person"), self.avatar)
