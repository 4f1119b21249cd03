from games.engine.daily import DailyTerms
from wording import N_

DAILY = DailyTerms(
    # Two deals never reach the target, unless by a run of pishtis.
    options={"seats": 2, "target": 151},
    hands=2,
    score=lambda seat, points, events: points[seat] - points[1 - seat],
    unit=N_("point"),
    units=N_("points"),
    signed=True,
    bands=(-30, -20, -10, 0, 10, 20, 30),
    summary=N_("Two deals against one bot, leading once each. You score your points less theirs."),
)
