from games.engine.daily import DailyTerms

#: Deep, since the deal ends when anybody is out.
_STACK = 5000

DAILY = DailyTerms(
    options={"seats": 4, "blinds": "never", "stack": _STACK},
    hands=10,
    score=lambda seat, chips: chips[seat] - _STACK,
    unit="chip",
    units="chips",
    signed=True,
    bands=(-1000, -300, -100, 0, 100, 300, 1000),
    summary="Ten hands against three bots, or until somebody is out. You score the chips you win.",
)
