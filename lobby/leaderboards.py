"""The leaderboards. Each answer is a fixed number of queries, counted in an index."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import conduct
from accounts.models import Measure, Rating
from accounts.models.ratings import PLACEMENT_GAMES
from accounts.ratings import this_month
from wording import _, n_

ACTIVE_WITHIN = timedelta(days=30)
PAGE_SIZE = 50

_CLIMBERS = 10


def listed(game: str) -> QuerySet[Rating]:
    since = timezone.now() - ACTIVE_WITHIN
    active = Rating.objects.filter(game=game, games__gte=PLACEMENT_GAMES, played_at__gte=since)
    return active.exclude(user__in=conduct.suspended_ids())


def page(game: str, number: int) -> tuple[list[tuple[int, Rating]], bool]:
    """A page of ranks with their ratings, and whether another follows."""
    start = (number - 1) * PAGE_SIZE
    in_order = listed(game).order_by("-mu", "user_id")
    # Only the ids are paged, so that the rows skipped are never read or joined.
    ids = list(in_order.values_list("user_id", flat=True)[start : start + PAGE_SIZE + 1])
    rows = Rating.objects.filter(game=game, user_id__in=ids[:PAGE_SIZE]).select_related("user")
    ratings = sorted(rows, key=lambda rating: ids.index(rating.user_id))
    return list(enumerate(ratings, start + 1)), len(ids) > PAGE_SIZE


def rank_of(rating: Rating) -> int | None:
    if lacks(rating) or conduct.in_force(rating.user, Measure.SUSPENSION):
        return None
    # The first filter alone is a range of the index; the second only breaks ties.
    ahead = listed(rating.game).filter(mu__gte=rating.mu)
    return 1 + ahead.filter(Q(mu__gt=rating.mu) | Q(user_id__lt=rating.user_id)).count()


def lacks(rating: Rating) -> str:
    """What keeps a player off the list, if anything."""
    games = rating.games_to_place
    if games and rating.games:
        return n_("{count} more ranked game", "{count} more ranked games", games)
    if games:
        return n_("{count} ranked game", "{count} ranked games", games)
    stale = rating.played_at < timezone.now() - ACTIVE_WITHIN
    return _("a ranked game in the last {days} days", days=ACTIVE_WITHIN.days) if stale else ""


def climbers(game: str) -> list[Rating]:
    risen = listed(game).filter(month=this_month(), climb__gt=0)
    return list(risen.select_related("user").order_by("-climb", "user_id")[:_CLIMBERS])
