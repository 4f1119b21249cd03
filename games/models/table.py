import secrets

from django.db import models
from django.utils import timezone


def new_table_id() -> str:
    return secrets.token_hex(8)


class Mode(models.TextChoices):
    """Ask a table's policy, in tables/policies/, what follows from it."""

    PRACTICE = "practice"
    FRIENDS = "friends"
    RANKED = "ranked"
    TOURNAMENT = "tournament"
    DAILY = "daily"


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    CLOSED = "closed"


OPEN = (Status.WAITING, Status.PLAYING, Status.PAUSED)


class EndReason(models.TextChoices):
    # Of a finished table.
    PLAYED_OUT = "played_out"
    ONLY_BOTS = "only_bots"
    ENDED = "ended"
    LESSON_OVER = "lesson_over"
    #: Its players went to the tournament's other tables.
    BROKEN = "broken"
    # Of a closed one.
    ABANDONED = "abandoned"
    NO_SHOW = "no_show"
    STAFF = "staff"
    EXPIRED = "expired"


class Table(models.Model):
    """One game. It changes only inside `commit.locked`."""

    id = models.CharField(primary_key=True, max_length=16, default=new_table_id, editable=False)
    game = models.CharField(max_length=20)
    mode = models.CharField(max_length=10, choices=Mode)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    options = models.JSONField()
    #: The game's constants as they were at the start, such as the blinds' schedule.
    rules = models.JSONField(default=dict)
    locked = models.BooleanField(default=False)
    #: Its host has opened it to anyone. It is never locked as well.
    listed = models.BooleanField(default=False)
    #: The id of the member to whom the table was handed, if it has been.
    handed_to = models.BigIntegerField(null=True)
    end_reason = models.CharField(max_length=20, choices=EndReason, default="")
    #: The reason that staff typed for closing it.
    notice = models.TextField(default="")
    #: Shared by the tables that Play again strings together, or by a tournament's.
    group = models.CharField(max_length=16, default=new_table_id, db_index=True, editable=False)
    #: At a tournament's table, what its director last said of the whole.
    bulletin = models.JSONField(null=True)
    #: Where Play again leads.
    successor = models.OneToOneField(
        "self", null=True, on_delete=models.SET_NULL, related_name="predecessor"
    )

    #: The engine's state as JSON, hidden cards and all. Empty until the game starts.
    state = models.TextField(default="", editable=False)
    state_format = models.PositiveSmallIntegerField(default=0)
    #: Grows with every change to the table.
    version = models.PositiveIntegerField(default=0)
    #: Grows with every logged step.
    turn = models.PositiveIntegerField(default=0)
    #: How many of the latest steps left the decision at hand as it was.
    asides = models.PositiveIntegerField(default=0)
    #: The seats that have asked for the next hand.
    ready = models.JSONField(default=list)
    #: The rest of this hand is played without pauses.
    skipping = models.BooleanField(default=False)
    #: The turn of the latest deal, and the commitments to its decks.
    deal = models.JSONField(null=True)

    created_at = models.DateTimeField(default=timezone.now)
    #: The last move by a person, or their last act in the waiting room.
    played_at = models.DateTimeField(default=timezone.now)
    #: When people have had time to see the last step; clocks and bots count from here.
    clock_from = models.DateTimeField(default=timezone.now)
    #: Where levels go by the clock: the seconds played up to `playing_since`, which is None
    #: while play has stopped.
    seconds_played = models.FloatField(default=0)
    playing_since = models.DateTimeField(null=True)
    #: When the table next moves by itself, if it does.
    due_at = models.DateTimeField(null=True)
    #: Whether a task has been scheduled for then.
    nudged = models.BooleanField(default=False)
    #: How often in a row that has failed.
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(
                name="table_due", fields=["due_at"], condition=models.Q(due_at__isnull=False)
            ),
            models.Index(name="table_expiry", fields=["mode", "status", "played_at"]),
            models.Index(name="table_status", fields=["status", "played_at"]),
            models.Index(
                name="table_listed", fields=["played_at"], condition=models.Q(listed=True)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} table {self.id}"

    def get_absolute_url(self) -> str:
        return f"/t/{self.id}/"

    @property
    def socket_path(self) -> str:
        return f"/ws/tables/{self.id}/"
