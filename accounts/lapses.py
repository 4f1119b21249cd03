"""The wait before the next queue, which grows with each ranked game quit or missed."""

from datetime import datetime, timedelta

from django.utils import timezone

from accounts import conduct, notices
from accounts.models import Lapse, Measure, User
from wording import N_, Phrase, define, n_, phrase

REMEMBERED_FOR = timedelta(hours=24)

#: By the number of lapses remembered. One can happen to anybody.
_WAIT_MINUTES = (0, 0, 2, 10, 30, 120)


def note(user: User, why: Phrase | None = None) -> None:
    """Give `why` where they did not choose it, and they are told. Being suspended is no lapse."""
    if conduct.in_force(user, Measure.SUSPENSION):
        return
    user.lapses.filter(at__lt=timezone.now() - REMEMBERED_FOR).delete()
    Lapse.objects.create(user=user)
    if why:
        notices.tell(user, phrase("lapse.told", why=why, cost=cost(user)))


def wait_for(user: User) -> timedelta:
    now, times = timezone.now(), _remembered(user)
    wait = timedelta(minutes=_minutes(len(times)))
    return max(timedelta(), max(times, default=now) + wait - now)


def cost(user: User) -> Phrase | None:
    """What their lapses have brought, and what another would."""
    count = len(_remembered(user))
    if not count:
        return None
    key = "lapse.several" if _minutes(count) else "lapse.first"
    return phrase(key, count=count, minutes=_minutes(count), then=_minutes(count + 1))


def _remembered(user: User) -> list[datetime]:
    recent = user.lapses.filter(at__gte=timezone.now() - REMEMBERED_FOR)
    return list(recent.values_list("at", flat=True))


def _minutes(count: int) -> int:
    return _WAIT_MINUTES[min(count, len(_WAIT_MINUTES) - 1)]


define(
    "lapse",
    {
        "told": "{why} {cost}",
        "missed": lambda game, seconds: n_(
            "You missed a ranked {game} match: its table waited {count} second for you. "
            "Your rating is unchanged.",
            "You missed a ranked {game} match: its table waited {count} seconds for you. "
            "Your rating is unchanged.",
            seconds,
            game=game,
        ),
        "timed_out": lambda game, turns: n_(
            "You ran out of time {count} turn running in ranked {game}, and took the worst "
            "open place.",
            "You ran out of time {count} turns running in ranked {game}, and took the worst "
            "open place.",
            turns,
            game=game,
        ),
        "first": N_(
            "You have quit or missed one ranked game in 24 hours, which brings no wait. "
            "A second brings {then} minutes before you can queue."
        ),
        "several": N_(
            "You have quit or missed {count} ranked games in 24 hours, which brings a wait of "
            "{minutes} minutes before you can queue. Another brings {then}."
        ),
    },
)
