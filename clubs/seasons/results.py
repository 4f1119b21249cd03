"""Results as lists show them."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import F, Prefetch, QuerySet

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


def briefly(results: QuerySet[ClubResult], reader: User) -> list[Brief]:
    """For a slice of `of`. However large a tournament was, only a few of its lines are read."""
    found: Iterable[ClubResult] = results.prefetch_related(
        Prefetch("placings", in_order()[:_NAMED], to_attr="top")
    )
    own = in_order().filter(result__in=list(found), contender__user=reader)
    owned = {each.result_id: each for each in own}
    briefs = []
    for result in found:
        top, placing = vars(result)["top"], owned.get(result.pk)
        briefs.append(Brief(result, top, None if placing in top else placing))
    return briefs
