from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from accounts import conduct
from accounts.models import Measure
from staff import sanctions
from staff.management.arguments import checked_reason, player_called
from wording import phrase


class Command(BaseCommand):
    help = "Lift every suspension of a player."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--reason", help="the player reads this")

    def handle(self, *args: str, name: str, reason: str | None, **options: Any) -> None:
        player = player_called(name)
        why = phrase("staff.no_reason") if reason is None else checked_reason(reason)
        if suspension := conduct.in_force(player, Measure.SUSPENSION):
            sanctions.lift(None, suspension, why)
            self.stdout.write(f"{player} is no longer suspended.")
        else:
            self.stdout.write(f"{player} is not suspended.")
