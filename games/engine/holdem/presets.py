"""The structures that a host picks from. docs/bots.md says how their lengths are measured."""

from games.engine.options import Preset
from wording import N_


def _from_two_seats(*minutes: int) -> dict[int, int]:
    return dict(enumerate(minutes, start=2))


PRESETS = (
    Preset(
        "usual",
        N_("Standard"),
        {"blinds": "normal"},
        _from_two_seats(11, 19, 25, 30, 33, 36, 39, 42, 44),
    ),
    Preset(
        "quick",
        N_("Quick"),
        {"blinds": "timed", "level_minutes": 3, "stack": 750},
        _from_two_seats(8, 11, 14, 16, 18, 19, 21, 22, 23),
    ),
    Preset(
        "hour",
        N_("Long"),
        {"blinds": "timed", "level_minutes": 10, "stack": 3000},
        _from_two_seats(28, 40, 48, 55, 60, 64, 68, 72, 75),
    ),
    Preset(
        "evening",
        N_("Evening"),
        {
            "blinds": "timed",
            "level_minutes": 20,
            "stack": 5000,
            "ante": "big_blind",
            "entry_levels": 3,
            "empty_seats": "free",
        },
        _from_two_seats(70, 95, 113, 127, 138, 148, 156, 164, 170),
    ),
    Preset("ring", N_("Ring game"), {"blinds": "never", "format": "ring", "stack": 2000}),
)
