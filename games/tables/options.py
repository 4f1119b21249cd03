"""The options that every table has, beside its game's own."""

from collections.abc import Mapping

from games.engine.game import AnyGame, Level
from games.engine.options import Option, Options, check_options
from games.models import Mode

#: How each pace stretches the pauses before bot moves and between hands.
PACES = {"relaxed": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}

_BOTS = Option("bots", "Computer", {level.value: level.title() for level in Level}, "normal")
_PACE = Option("pace", "Pace", {pace: pace.title() for pace in PACES}, "normal")
_CLOCK = Option(
    "turn_seconds", "Turn clock", {0: "Off", 15: "15 s", 30: "30 s", 60: "60 s"}, 0, span=range(601)
)


def table_options(game: AnyGame, mode: str) -> list[Option]:
    seats = Option("seats", "Players", {n: str(n) for n in game.seat_counts}, game.default_seats)
    clock = [_CLOCK] if mode == Mode.FRIENDS else []
    return [seats, *game.options, _BOTS, _PACE, *clock]


def checked_options(game: AnyGame, mode: str, given: Mapping[str, object]) -> Options:
    options = check_options(table_options(game, Mode.FRIENDS), given)
    if mode == Mode.PRACTICE:
        options[_CLOCK.name] = 0
    return options
