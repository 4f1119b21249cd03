from datetime import timedelta

from accounts.models import User
from games.daily.deals import today


def streak_of(user: User) -> int:
    """Days running with a daily deal finished, of any game. It stands until today has gone by."""
    finished = user.attempts.filter(score__isnull=False)
    days = finished.values_list("deal__day", flat=True).distinct().order_by("-deal__day")
    streak, later = 0, today()
    for day in days:
        if later - day > timedelta(days=1):
            break
        streak, later = streak + 1, day
    return streak
