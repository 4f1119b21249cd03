"""A person's results as a whole: moving them to an account, and listing them."""

from typing import Any

from django.db import transaction

from accounts.models import User
from clubs import access
from clubs.models import ClubResult, Contender, Footing, Placing


def hand_over(guest: User, account: User) -> None:
    """Move a guest's results to an account, except those of games that it also played."""
    for contender in Contender.objects.filter(user=guest):
        with transaction.atomic():
            if club := access.lock(contender.club_id):
                heir, _ = club.contenders.get_or_create(user=account)
                shared = heir.placings.values("result")
                contender.placings.exclude(result__in=shared).update(contender=heir)
    ClubResult.objects.filter(ruled_by=guest).update(ruled_by=account)


def export(user: User) -> dict[str, Any]:
    own = Placing.objects.filter(contender__user=user).select_related("result__season__club")
    ruled = ClubResult.objects.filter(ruled_by=user).order_by("id")
    return {
        "club_results": [_exported(each) for each in own.order_by("id")],
        "club_rulings": list(ruled.values("ruled_at", "struck", "reason")),
    }


def _exported(placing: Placing) -> dict[str, Any]:
    result = placing.result
    # A visitor learns nothing of the club.
    season = None if placing.footing == Footing.VISITOR else result.season
    return {
        "club": season and season.club.name,
        "season": season and str(season),
        "struck": season and result.struck,
        **{name: getattr(result, name) for name in ("at", "game", "format", "entrants")},
        **{name: getattr(placing, name) for name in ("footing", "place", "forfeited")},
        "points": placing.points,
        "net": placing.net,
    }
