"""Results as lists show them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F, Prefetch, QuerySet, prefetch_related_objects

from accounts.models import User
from clubs.models import Club, ClubResult, Placing

BY_PLACE = (F("place").asc(nulls_last=True), "id")

_NAMED = 4


class Brief(NamedTuple):
    result: ClubResult
    #: The first few, whoever they are.
    top: list[Placing]
    #: The reader's, if it is not among those.
    own: Placing | None


def of(club: Club) -> QuerySet[ClubResult]:
    """Newest first."""
    results = ClubResult.objects.filter(season__club=club)
    return results.select_related("season", "ruled_by").order_by("-id")


def in_order() -> QuerySet[Placing]:
    return Placing.objects.select_related("contender__user").order_by(*BY_PLACE)


def briefly(results: Sequence[ClubResult], reader: User) -> list[Brief]:
    """However large a tournament was, only a few of its lines are read."""
    prefetch_related_objects(results, Prefetch("placings", in_order()[:_NAMED], to_attr="top"))
    own = in_order().filter(result__in=results, contender__user=reader)
    owned = {each.result_id: each for each in own}
    briefs = []
    for result in results:
        top, placing = vars(result)["top"], owned.get(result.pk)
        briefs.append(Brief(result, top, None if placing in top else placing))
    return briefs
