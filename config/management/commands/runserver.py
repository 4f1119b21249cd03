from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser


class Command(BaseCommand):
    help = "The same as `serve`. Django's own server has no sockets and would play no bots."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address", nargs="?", default="8000", metavar="[HOST:]PORT")

    def handle(self, *args: str, address: str, **options: Any) -> None:
        host, _, port = address.rpartition(":")
        if not port.isdecimal():
            raise CommandError(f"{address} is not a port or a host:port pair.")
        call_command("serve", host=host.strip("[]") or "127.0.0.1", port=int(port))
