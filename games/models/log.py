"""What was said and done at a table, and the coach's word on it."""

from django.db import models
from django.utils import timezone

from games.models.member import Member
from games.models.table import Table


class ChatLine(models.Model):
    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="chat")
    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="lines")
    text = models.TextField()
    #: The table's `turn` at the time, which places it in the log.
    turn = models.PositiveIntegerField()
    #: Chosen by the sender, so that a line sent again after a dropped connection is said once.
    key = models.CharField(max_length=40, default="")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="said_once", fields=["member", "key"], condition=~models.Q(key="")
            )
        ]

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
