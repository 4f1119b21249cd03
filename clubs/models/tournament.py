from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.models import DELETED_NAME, User
from clubs import names
from clubs.models.club import Club
from games.engine.floor import Floor, Structure
from games.engine.registry import GAMES
from games.models import EndReason, Member, Status, Table
from games.models.table import new_table_id
from lobby.models import Invite
from wording import _, worded


class Tournament(models.Model):
    """It changes only inside `locks.locked`. Its id is the `group` of its tables."""

    id = models.CharField(primary_key=True, max_length=16, default=new_table_id, editable=False)
    name = models.CharField(max_length=names.LONGEST)
    club = models.ForeignKey(Club, null=True, on_delete=models.SET_NULL, related_name="tournaments")
    maker = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    invite = models.OneToOneField(Invite, on_delete=models.CASCADE, related_name="+")
    game = models.CharField(max_length=20)
    options = models.JSONField()
    #: The game's constants as they were when its options were set, for all its tables.
    rules = models.JSONField(default=dict)
    #: How many to enter at the start.
    bots = models.PositiveSmallIntegerField(default=0)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    end_reason = models.CharField(max_length=20, choices=EndReason, default="")
    #: The reason that staff typed for closing it.
    notice = models.TextField(default="")

    created_at = models.DateTimeField(gettext_lazy("made"), default=timezone.now)
    #: None if it starts by hand.
    starts_at = models.DateTimeField(null=True)
    #: The last that a person did to it or at one of its tables, or else its set time.
    played_at = models.DateTimeField(default=timezone.now, db_index=True)
    #: When the director next has something to do that no table will ask for.
    due_at = models.DateTimeField(null=True, db_index=True)

    level = models.PositiveSmallIntegerField(default=1)
    #: The seconds played up to `playing_since`, which is None while play has stopped.
    seconds_played = models.FloatField(default=0)
    playing_since = models.DateTimeField(null=True)
    #: At the average table.
    hands_played = models.FloatField(default=0)
    #: Set from the start of a break until play goes on.
    break_ends = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/tournaments/{self.id}/"

    @property
    def title(self) -> str:
        """Its name, for whoever is reading."""
        return worded(names.of_tournament(self.name))

    @property
    def floor(self) -> Floor[Any]:
        return GAMES[self.game].floor

    @property
    def structure(self) -> Structure:
        return self.floor.structure(self.rules)

    @property
    def in_progress(self) -> bool:
        return self.status in (Status.PLAYING, Status.PAUSED)

    @property
    def entry_open(self) -> bool:
        if self.in_progress:
            return self.level <= self.structure.entry_levels
        return self.status == Status.WAITING

    @property
    def tables(self) -> models.QuerySet[Table]:
        return Table.objects.filter(group=self.id)


class Entry(models.Model):
    """A person or bot in a tournament. While seated, it changes only under that table's lock."""

    tournament = models.ForeignKey(Tournament, on_delete=models.CASCADE, related_name="entries")
    #: None for a bot or a deleted player.
    user = models.ForeignKey(
        User, null=True, on_delete=models.SET_NULL, related_name="tournament_entries"
    )
    bot_name = models.CharField(max_length=30, default="")
    #: By its maker, before the start, for good.
    removed = models.BooleanField(default=False)
    #: Their place at the table where they play, or last played.
    member = models.OneToOneField(Member, null=True, on_delete=models.SET_NULL, related_name="+")
    #: As the last hand left them.
    chips = models.PositiveBigIntegerField(default=0)
    #: Their starting stack and every rebuy.
    bought = models.PositiveBigIntegerField(default=0)
    #: When they lost their chips or left, and how many they began that hand with. A rebuy wipes it.
    fell_at = models.DateTimeField(null=True)
    fell_with = models.PositiveBigIntegerField(default=0)
    #: Their fall is final, so they have a place.
    out = models.BooleanField(default=False)
    forfeited = models.BooleanField(default=False)
    #: Stored once the tournament is over. Until then a late entry can still change it.
    place = models.PositiveSmallIntegerField(null=True)
    #: What it paid them, once that is settled.
    coins = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(name="entered_once", fields=["tournament", "user"])]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.username if self.user else self.bot_name or _(DELETED_NAME)
