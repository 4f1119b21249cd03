import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.engine.arena import entrants
from games.engine.arena.holdem import blunders, comparing, frequencies
from games.engine.holdem.phh import decisions
from games.engine.holdem.phh.reading import HistoryError
from games.engine.registry import GAMES
from games.management.measuring import MeasuringCommand, at_least_one
from games.study import examining
from wording import counted

_PARTS = {"all": slice(None), "odd": slice(0, None, 2), "even": slice(1, None, 2)}


class Command(MeasuringCommand):
    help = "Set a hold'em bot's frequencies beside a hand history's, or have the coach grade it."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="FILE", help=".phh or .phhs")
        add("bot", metavar="BOT", help="as in the arena, or coach")
        add(
            "--hands",
            type=at_least_one,
            metavar="N",
            help="for the bot to play or the coach to grade (default: as many as are recorded)",
        )
        add("--part", choices=_PARTS, default="all", help="which hands, by their place in the file")
        super().add_arguments(parser)

    def handle(self, *args: str, file: Path, bot: str, part: str, **given: Any) -> None:
        if bot != "coach":
            entrants.find(GAMES["holdem"], bot)
        hands, jobs = given["hands"], given["jobs"]
        try:
            records = decisions.records(file)[_PARTS[part]]
            if not records:
                raise HistoryError(f"it has no {part} hands")
            if bot == "coach":
                result = examining.examine(records[:hands], jobs)
            else:
                result = comparing.compare(records, bot, hands, f"{given['seed']} {part}", jobs)
        except HistoryError as error:
            raise CommandError(f"{file}: {error}") from None
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from None
        as_text = _grades_as_text if bot == "coach" else _frequencies_as_text
        self.stdout.write(json.dumps(result) if given["json"] else as_text(result))


def _frequencies_as_text(result: dict[str, Any]) -> str:
    recorded, played = (counted(result["hands"][side], "hand") for side in ("file", "bot"))
    lines = [
        f"{result['seats']} seats at {result['stack']} big blinds, with 95% intervals",
        f"{'':32}{f'The file, {recorded}':36}{result['bot']}, {played}",
    ]
    for name, row in result["frequencies"].items():
        lines.append(f"{frequencies.LABELS[name]:32}{_share(row['file']):36}{_share(row['bot'])}")
    return "\n".join(lines)


def _grades_as_text(result: dict[str, Any]) -> str:
    labels = examining.LABELS | blunders.LABELS | {"all": "All four"}
    faulted, caught = (
        [f"{labels[name]:32}{_share(share)}" for name, share in result[part].items()]
        for part in ("faulted", "caught")
    )
    hands = counted(result["hands"], "hand")
    return "\n".join(
        [
            f"Decisions called a mistake or blunder in {hands}, with 95% intervals",
            *faulted,
            f"{counted(result['ungraded'], 'decision')} had no grade.",
            "\nMade-up blunders caught",
            *caught,
        ]
    )


def _share(share: dict[str, Any]) -> str:
    if not share["chances"]:
        return "never came up"
    low, high = share["ci95"]
    return f"{share['rate']:6.1%} ({low:.1%} to {high:.1%}) of {share['chances']:,}"
