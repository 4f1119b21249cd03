"""The options that tables have, beside their game's own."""

from games.engine.game import AnyGame, Level
from games.engine.options import Option
from wording import N_

#: How each pace stretches the pauses before bot moves and between hands.
PACES = {"relaxed": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}

_LEVELS = N_("Easy"), N_("Normal"), N_("Hard")
_PACES = N_("Relaxed"), N_("Normal"), N_("Fast"), N_("Instant")

BOTS = Option("bots", N_("Computer"), dict(zip(map(str, Level), _LEVELS, strict=True)), "normal")
PACE = Option("pace", N_("Pace"), dict(zip(PACES, _PACES, strict=True)), "normal")
CLOCK = Option(
    "turn_seconds",
    N_("Turn clock"),
    {0: N_("Off"), 15: N_("15 s"), 30: N_("30 s"), 60: N_("60 s")},
    0,
    hint=N_("Off waits for whoever is away"),
    span=range(601),
)
#: No form shows it: the pages set it by the clock.
ABSENT = Option(
    "absent", N_("If away"), {"stand_in": N_("A bot stands in"), "wait": N_("Wait")}, "stand_in"
)


def seats_option(game: AnyGame) -> Option:
    return Option("seats", N_("Players"), {n: str(n) for n in game.seat_counts}, game.default_seats)
