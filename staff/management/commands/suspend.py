from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import Measure
from staff import sanctions
from staff.management.arguments import checked_reason, player_called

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
        player, reason = player_called(name), checked_reason(reason)
        if days is not None and not 0 < days <= _MOST_DAYS:
            raise CommandError(f"--days must be above 0 and at most {_MOST_DAYS:,}.")
        term = None if days is None else timedelta(days=days, seconds=1)
        sanction = sanctions.impose(None, player, Measure.SUSPENSION, reason, term)
        self.stdout.write(sanctions.effect(sanction))
