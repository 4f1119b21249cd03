import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import DELETED_NAME


def new_table_id() -> str:
    return secrets.token_hex(8)


class Mode(models.TextChoices):
    PRACTICE = "practice"
    FRIENDS = "friends"
    RANKED = "ranked"


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    CLOSED = "closed"


OPEN = (Status.WAITING, Status.PLAYING, Status.PAUSED)


class Table(models.Model):
    """One game. It changes only inside `tables.commit.locked`."""

    id = models.CharField(primary_key=True, max_length=16, default=new_table_id, editable=False)
    game = models.CharField(max_length=20)
    mode = models.CharField(max_length=10, choices=Mode)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    options = models.JSONField()
    locked = models.BooleanField(default=False)
    #: Why staff closed it, for its players.
    notice = models.TextField(default="")
    #: Where Play again leads.
    successor = models.OneToOneField(
        "self", null=True, on_delete=models.SET_NULL, related_name="predecessor"
    )

    #: The engine's state as JSON, hidden cards and all. Empty until the game starts.
    state = models.TextField(default="", editable=False)
    state_format = models.PositiveSmallIntegerField(default=0)
    #: Grows with every change to the table.
    version = models.PositiveIntegerField(default=0)
    #: Grows when the game moves.
    turn = models.PositiveIntegerField(default=0)
    #: The seats that have asked for the next hand.
    ready = models.JSONField(default=list)
    #: The turn of the latest deal, and the commitments to its decks.
    deal = models.JSONField(null=True)

    created_at = models.DateTimeField(default=timezone.now)
    #: The last move by a person.
    played_at = models.DateTimeField(default=timezone.now)
    #: When people have had time to see the last step; clocks and bots count from here.
    clock_from = models.DateTimeField(default=timezone.now)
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
        ]

    def __str__(self) -> str:
        return f"{self.game} table {self.id}"

    def get_absolute_url(self) -> str:
        return f"/t/{self.id}/"

    @property
    def socket_path(self) -> str:
        return f"/ws/tables/{self.id}/"


class Standing(models.TextChoices):
    HERE = "here"
    LEFT = "left"
    #: By the host, for good.
    REMOVED = "removed"


class Member(models.Model):
    """A person or bot at a table. Ids run in order of arrival."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="members")
    #: None for a bot or a deleted player.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="memberships"
    )
    bot_name = models.CharField(max_length=30, default="")
    #: None for a watcher.
    seat = models.PositiveSmallIntegerField(null=True)
    standing = models.CharField(max_length=10, choices=Standing, default=Standing.HERE)
    #: They gave up this game, even if they have since come back to watch.
    forfeited = models.BooleanField(default=False)
    #: None while they have a connection.
    away_since = models.DateTimeField(null=True, default=timezone.now)
    #: Turns in a row on which they ran out of time.
    timeouts = models.PositiveSmallIntegerField(default=0)
    #: The table has stopped waiting for them: a bot stands in, and someone else hosts.
    idle = models.BooleanField(default=False)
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
        return self.user.username if self.user else self.bot_name or DELETED_NAME

    @property
    def is_bot(self) -> bool:
        return bool(self.bot_name)

    @property
    def present(self) -> bool:
        return self.away_since is None

    @property
    def playing_seat(self) -> int | None:
        """The seat whose cards they may see and play."""
        return None if self.forfeited else self.seat


class Server(models.Model):
    """A web process. See tables/outages.py."""

    name = models.TextField(primary_key=True)
    seen_at = models.DateTimeField()
    troubled_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Connection(models.Model):
    """An open socket. It goes when it closes, or when its server is found dead."""

    channel = models.CharField(primary_key=True, max_length=100)
    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="connections")
    server = models.TextField(db_index=True)

    def __str__(self) -> str:
        return self.channel


class ChatLine(models.Model):
    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="chat")
    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="lines")
    text = models.TextField()
    #: The table's `turn` at the time, which places it in the log.
    turn = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"line {self.pk} at table {self.table_id}"


class Mover(models.TextChoices):
    PERSON = "person"
    BOT = "bot"
    CLOCK = "clock"
    DEALER = "dealer"


class LoggedMove(models.Model):
    """One step of a game, never changed. A table replays from these alone."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="moves", db_index=False)
    #: The table's `turn` after this step.
    turn = models.PositiveIntegerField()
    by = models.CharField(max_length=10, choices=Mover)
    #: The engine's Move; None for the start of the game.
    move = models.JSONField(null=True)
    decks = models.JSONField(editable=False)
    #: For each deck, what its salts are made from.
    secrets = models.JSONField(default=list, editable=False)
    #: Every event with its audience, the private ones too.
    events = models.JSONField(editable=False)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_move_a_turn", fields=["table", "turn"])]

    def __str__(self) -> str:
        return f"turn {self.turn} at table {self.table_id}"


class Review(models.Model):
    """The coach's judgement of one player's game, as far as it has got."""

    member = models.OneToOneField(Member, on_delete=models.CASCADE, primary_key=True)
    #: The player's decisions, and how many of them are in `verdicts`.
    total = models.PositiveIntegerField()
    done = models.PositiveIntegerField(default=0)
    verdicts = models.JSONField(default=list)
    nudged_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"review for member {self.pk}"
