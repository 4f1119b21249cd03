"""The options that tables have, beside their game's own."""

from games.engine.game import AnyGame, Level
from games.engine.options import Option

#: How each pace stretches the pauses before bot moves and between hands.
PACES = {"relaxed": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}

BOTS = Option("bots", "Computer", {level.value: level.title() for level in Level}, "normal")
PACE = Option("pace", "Pace", {pace: pace.title() for pace in PACES}, "normal")
CLOCK = Option(
    "turn_seconds",
    "Turn clock",
    {0: "Off", 15: "15 s", 30: "30 s", 60: "60 s"},
    0,
    hint="Off waits for whoever is away",
    span=range(601),
)
#: No form shows it: the pages set it by the clock.
ABSENT = Option("absent", "If away", {"stand_in": "A bot stands in", "wait": "Wait"}, "stand_in")


def seats_option(game: AnyGame) -> Option:
    return Option("seats", "Players", {n: str(n) for n in game.seat_counts}, game.default_seats)
