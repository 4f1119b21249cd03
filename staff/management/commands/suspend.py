from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import limits
from accounts.models import Measure, User
from accounts.text import plain
from staff import sanctions

_MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Suspend a player, as the admin's Suspend does."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--reason", required=True, help="the player reads this")
        parser.add_argument("--days", type=float, help="for so long (default: for good)")

    def handle(
        self, *args: str, name: str, reason: str, days: float | None, **options: Any
    ) -> None:
        player, reason = User.objects.named(plain(name)).first(), plain(reason)
        if player is None and (namesakes := User.objects.spelt_like(plain(name)).order_by("pk")):
            choices = " or ".join(repr(each.username) for each in namesakes)
            raise CommandError(f"That could be {choices}. Spell it exactly.")
        if player is None:
            raise CommandError(f"Nobody is called {plain(name)!r}.")
        if not 1 <= len(reason) <= limits.NOTE_LENGTH:
            raise CommandError(f"The reason must have 1 to {limits.NOTE_LENGTH:,} characters.")
        if days is not None and not 0 < days <= _MOST_DAYS:
            raise CommandError(f"--days must be above 0 and at most {_MOST_DAYS:,}.")
        term = None if days is None else timedelta(days=days, seconds=1)
        sanction = sanctions.impose(None, player, Measure.SUSPENSION, reason, term)
        self.stdout.write(f"{player} is suspended {sanction.term}.")
