from typing import Any

from games.engine.daily import DailyTerms
from games.engine.step import split_at
from wording import N_

_SEATS = 4
#: Lives come first, as in the game. On their own they would leave most players level.
_POINTS_A_LIFE = 10


def _score(seat: int, lives: list[int], events: list[dict[str, Any]]) -> int:
    beaten = sum(_rivals_beaten(seat, hand) for hand in split_at("hand", events))
    return _POINTS_A_LIFE * lives[seat] + beaten


def _rivals_beaten(seat: int, hand: list[dict[str, Any]]) -> int:
    """Hands are shown best first. A Nuclear is shown alone, and so beats them all."""
    shown = [event["seat"] for event in hand if event["kind"] == "show"]
    return _SEATS - 1 - shown.index(seat) if seat in shown else 0


DAILY = DailyTerms(
    options={"seats": _SEATS, "lives": 5},
    hands=6,
    score=_score,
    unit=N_("point"),
    units=N_("points"),
    signed=False,
    bands=(0, 20, 30, 40, 50, 60),
    summary=(
        N_(
            "Six hands against three bots. "
            "You score ten for each life you keep, and one for each rival’s hand that yours beats."
        )
    ),
)
