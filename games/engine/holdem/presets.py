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
        _from_two_seats(10, 19, 25, 29, 33, 36, 39, 41, 44),
    ),
    Preset(
        "quick",
        N_("Quick"),
        {"blinds": "timed", "level_minutes": 3, "stack": 750},
        _from_two_seats(8, 11, 14, 16, 18, 19, 20, 21, 22),
    ),
    Preset(
        "hour",
        N_("Long"),
        {"blinds": "timed", "level_minutes": 10, "stack": 3000},
        _from_two_seats(30, 40, 47, 53, 58, 61, 65, 68, 70),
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
        _from_two_seats(76, 97, 111, 122, 132, 139, 146, 152, 157),
    ),
    Preset("ring", N_("Ring game"), {"blinds": "never", "format": "ring", "stack": 2000}),
)
