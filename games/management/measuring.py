"""What the commands that measure bots have in common."""

import sys
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine.arena.entrants import BotError


def at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


class MeasuringCommand(BaseCommand):
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--seed", type=int, default=0)
        add("--jobs", type=at_least_one, metavar="N", help="processes (default: one a core)")
        add("--json", action="store_true")

    def execute(self, *args: Any, **options: Any) -> str | None:
        # An installed script does not look for modules in the current directory.
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, here)
        try:
            return super().execute(*args, **options)
        except BotError as error:
            raise CommandError(str(error)) from None
