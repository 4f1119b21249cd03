"""The wait before the next queue, which grows with each ranked game quit or missed."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Lapse, User

REMEMBERED_FOR = timedelta(hours=24)

#: By the number of lapses remembered. One can happen to anybody.
_WAIT_MINUTES = (0, 0, 2, 10, 30, 120)


def note(user: User) -> None:
    user.lapses.filter(at__lt=timezone.now() - REMEMBERED_FOR).delete()
    Lapse.objects.create(user=user)


def wait_for(user: User) -> timedelta:
    now = timezone.now()
    times = list(user.lapses.filter(at__gte=now - REMEMBERED_FOR).values_list("at", flat=True))
    minutes = _WAIT_MINUTES[min(len(times), len(_WAIT_MINUTES) - 1)]
    return max(timedelta(), max(times, default=now) + timedelta(minutes=minutes) - now)
