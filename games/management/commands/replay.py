import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine.holdem.phh import reading
from games.engine.holdem.phh.playing import outcome
from wording import counted


class Command(BaseCommand):
    help = "Play no-limit hold'em hand histories through the engine; print a JSON line a hand."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=".phh or .phhs")

    def handle(self, *args: str, files: list[Path], **options: Any) -> None:
        total = failed = 0
        for path in files:
            for line in _replay(path):
                self.stdout.write(json.dumps(line))
                total += 1
                failed += "error" in line
        if failed:
            raise CommandError(f"{failed} of {counted(total, 'hand')} could not be played.")


def _replay(path: Path) -> Iterator[Mapping[str, object]]:
    try:
        text = reading.decode(path.read_bytes())
    except OSError as error:
        yield {"error": f"{path}: {error.strerror}"}
        return
    for name, fields in reading.hands(text, several=path.suffix.lower() != ".phh"):
        try:
            if isinstance(fields, reading.HistoryError):
                raise fields
            yield outcome(reading.record(fields))
        except reading.HistoryError as error:
            hand = f"{path}, hand {name}" if name else path
            yield {"error": f"{hand}: {error}"}
