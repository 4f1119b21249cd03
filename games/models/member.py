from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import DELETED_NAME
from games.models.table import Table
from wording import _


class MemberState(models.TextChoices):
    """tables/seats/states.py has the ways from one to another."""

    #: A place is saved for them, by the queue or by Play again, and they have yet to come.
    EXPECTED = "expected"
    ACTIVE = "active"
    #: Away for longer than the table allows. Someone else hosts, and the rest may play on.
    MISSING = "missing"
    #: A bot plays for them until they are back.
    STOOD_IN = "stood_in"
    #: By choice, until they say that they are back.
    SITTING_OUT = "sitting_out"
    LEFT = "left"
    #: By the host, for good.
    REMOVED = "removed"


class Member(models.Model):
    """A person or bot at a table. Ids run in order of arrival."""

    GONE = (MemberState.LEFT, MemberState.REMOVED)

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="members")
    #: None for a bot or a deleted player.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="memberships"
    )
    bot_name = models.CharField(max_length=30, default="")
    state = models.CharField(max_length=12, choices=MemberState, default=MemberState.ACTIVE)
    #: The id that they had before they left the waiting room and came back.
    first_id = models.BigIntegerField(null=True)
    #: If they came to the group as a stranger: the id of the last chat line before they did.
    hears_after = models.BigIntegerField(default=0)
    #: Where they are shown; None for a watcher. Only an Occupancy gives them its cards.
    seat = models.PositiveSmallIntegerField(null=True)
    #: Their number in the game's standings, once they have played. It stays if they lose the seat.
    entrant = models.PositiveSmallIntegerField(null=True)
    #: They gave up this game, even if they have since come back to watch.
    forfeited = models.BooleanField(default=False)
    #: In a tournament: the id of the table to which they went from here, or their place.
    moved_to = models.CharField(max_length=16, default="")
    place = models.PositiveSmallIntegerField(null=True)
    #: False if they chose to watch, and so are never seated unasked.
    wants_seat = models.BooleanField(default=True)
    #: The seat that is theirs from the next deal.
    claim = models.PositiveSmallIntegerField(null=True)
    #: What else they have asked for at the next deal: chips, and how to be dealt to.
    buying = models.PositiveBigIntegerField(default=0)
    waits_for_blind = models.BooleanField(default=False)
    straddles = models.BooleanField(default=False)
    #: None while they have a connection.
    away_since = models.DateTimeField(null=True, default=timezone.now)
    #: Turns in a row on which they ran out of time.
    timeouts = models.PositiveSmallIntegerField(default=0)
    #: At a ranked table: their rating as it opened, and the seconds left in their time bank.
    rating = models.IntegerField(null=True)
    bank = models.FloatField(default=0)
    #: What the game paid them, once it is settled.
    reward = models.JSONField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(name="one_member_a_seat", fields=["table", "seat"]),
            models.UniqueConstraint(name="one_seat_a_user", fields=["table", "user"]),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.username if self.user else self.bot_name or _(DELETED_NAME)

    @property
    def is_bot(self) -> bool:
        return bool(self.bot_name)

    @property
    def present(self) -> bool:
        return self.away_since is None

    @property
    def watches(self) -> bool:
        """They have no seat, and none from the next deal."""
        return self.seat is None and self.claim is None

    @property
    def belongs(self) -> bool:
        return self.state not in self.GONE


class Occupancy(models.Model):
    """Who held a seat, and so may know its cards, from which turn to which."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="occupancies")
    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="occupancies")
    seat = models.PositiveSmallIntegerField()
    #: The turn of the deal with which it began.
    since = models.PositiveIntegerField()
    #: The first turn that was no longer theirs.
    until = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_holder_a_seat", fields=["table", "seat"], condition=models.Q(until=None)
            )
        ]

    def __str__(self) -> str:
        return f"seat {self.seat} at table {self.table_id} from turn {self.since}"
