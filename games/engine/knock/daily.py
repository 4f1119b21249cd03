from games.engine.daily import DailyTerms

DAILY = DailyTerms(
    options={"seats": 4, "lives": 5},
    hands=6,
    score=lambda seat, lives: lives[seat],
    unit="life",
    units="lives",
    signed=False,
    bands=(0, 1, 2, 3, 4, 5),
    summary="Six hands against three bots, or until somebody is out. You score the lives you keep.",
)
