import secrets
from datetime import timedelta
from typing import ClassVar

from django.db import models
from django.utils import timezone

from accounts import conduct
from accounts.models import User
from games.models import Table


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Invite(models.Model):
    """A code and a link. A friends' table's follow the group from game to game."""

    table = models.OneToOneField(Table, null=True, on_delete=models.CASCADE, related_name="invite")
    #: With no table: the page of the tournament that it is for.
    leads_to = models.CharField(max_length=40, default="")
    code = models.CharField(max_length=4, unique=True)
    token = models.CharField(max_length=22, unique=True, default=new_token)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return f"/join/{self.token}/"


class Tickets(models.Manager["Ticket"]):
    def waiting(self, *games: str) -> models.QuerySet["Ticket"]:
        alive_since = timezone.now() - Ticket.LAPSES_AFTER
        alive = self.filter(game__in=games, table__isnull=True, seen_at__gt=alive_since)
        return alive.exclude(user__in=conduct.suspended_ids())


class Ticket(models.Model):
    """A place in the ranked queue, and then the way to its table."""

    #: Without a word from its holder for this long, the tab is taken to be closed.
    LAPSES_AFTER = timedelta(seconds=20)

    user = models.OneToOneField(User, primary_key=True, on_delete=models.CASCADE)
    game = models.CharField(max_length=20)
    rating = models.IntegerField()
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)
    table = models.ForeignKey(Table, null=True, on_delete=models.CASCADE, related_name="tickets")
    #: Their last opponents never came, so they go first.
    let_down = models.BooleanField(default=False)

    objects: ClassVar[Tickets] = Tickets()

    def __str__(self) -> str:
        return f"{self.game} ticket of user {self.pk}"

    @property
    def waited(self) -> timedelta:
        return timezone.now() - self.joined_at
