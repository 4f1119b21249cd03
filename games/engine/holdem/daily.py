from games.engine.daily import DailyTerms
from wording import N_

_HANDS, _CAP = 10, 2000
#: Enough to lose every hand whole, so that nobody is out before the end.
_STACK = _HANDS * _CAP

DAILY = DailyTerms(
    options={"seats": 4, "blinds": "never", "stack": _STACK, "cap": _CAP},
    hands=_HANDS,
    score=lambda seat, chips, events: chips[seat] - _STACK,
    unit=N_("chip"),
    units=N_("chips"),
    signed=True,
    bands=(-1000, -300, -100, 0, 100, 300, 1000),
    summary=(
        N_(
            "Ten hands against three bots, each from fresh stacks of 2,000. "
            "You score the chips you win."
        )
    ),
)
