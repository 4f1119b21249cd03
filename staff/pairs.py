"""Which two players meet unusually often in ranked games."""

from collections import Counter
from datetime import timedelta
from typing import Any

from django.db.models import Count, F, Q
from django.utils import timezone

from accounts.models import RankedResult, User

WITHIN = timedelta(days=30)
AT_LEAST = 4

_SHOWN = 100


def frequent() -> list[dict[str, Any]]:
    """Those who make up most of each other's games come first."""
    results = RankedResult.objects.filter(
        ranked_game__at__gte=timezone.now() - WITHIN, ranked_game__voided=False, user__isnull=False
    ).order_by()
    rival = "ranked_game__results__"
    pairs = list(
        results.annotate(other=F(f"{rival}user"), other_place=F(f"{rival}place"))
        .filter(other__gt=F("user"))
        .values("user", "other")
        .annotate(
            games=Count("pk"),
            first_ahead=Count("pk", filter=Q(place__lt=F("other_place"))),
            second_ahead=Count("pk", filter=Q(place__gt=F("other_place"))),
        )
        .filter(games__gte=AT_LEAST)
        .order_by("-games")[:_SHOWN]
    )
    ids = {pair[side] for pair in pairs for side in ("user", "other")}
    players = User.objects.in_bulk(ids)
    played = Counter(dict(results.filter(user__in=ids).values_list("user").annotate(Count("pk"))))
    rows = [
        {
            **pair,
            "first": players[pair["user"]],
            "second": players[pair["other"]],
            "share": round(100 * pair["games"] / min(played[pair["user"]], played[pair["other"]])),
        }
        for pair in pairs
    ]
    return sorted(rows, key=lambda row: (row["share"], row["games"]), reverse=True)
