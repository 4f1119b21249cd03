"""Who leads. Nothing here is stored, so a game that is struck out changes all of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum

from clubs.models import Contender, Footing, Format, Membership, Placing, Season


@dataclass
class Row:
    contender: Contender
    #: False once they have left the club.
    belongs: bool
    points: int
    games: int
    wins: int
    #: In ring games against other members, and how many those were.
    net: int | None
    ring_games: int
    rank: int = 0
    #: The places gained in the last game that gave points, where `mark_movement` has been asked.
    moved: int = 0

    @property
    def name(self) -> str:
        return self.contender.name


def counted() -> QuerySet[Placing]:
    return Placing.objects.filter(footing=Footing.MEMBER, result__struck=False)


def of(season: Season) -> list[Row]:
    """Everyone who has played as a member, the most points first. Equals share a rank."""
    ring = Q(contested=True, result__format=Format.RING)
    totals = list(
        counted()
        .filter(result__season=season)
        .values_list("contender")
        .annotate(
            Sum("points"),
            games=Count("id"),
            wins=Count("id", filter=Q(place=1, points__gt=0)),
            ring_net=Sum("net", filter=ring),
            ring_games=Count("id", filter=ring),
        )
    )
    people = _people(each[0] for each in totals)
    rows = [Row(people[key], people[key].belongs, *figures) for key, *figures in totals]
    rows.sort(key=lambda row: (-row.points, row.games, row.contender.pk))
    for row, rank in zip(rows, _ranks([row.points for row in rows]), strict=True):
        row.rank = rank
    return rows


def mark_movement(season: Season, rows: Sequence[Row]) -> None:
    scoring = counted().filter(result__season=season, points__gt=0)
    last = scoring.filter(result=scoring.order_by("-result").values("result")[:1])
    gained = dict(last.values_list("contender", "points"))
    before = [row.points - gained.get(row.contender.pk, 0) for row in rows]
    for row, points, rank in zip(rows, before, _ranks(before), strict=True):
        row.moved = rank - row.rank if points else 0


def leaders(rows: Sequence[Row]) -> list[Row]:
    """An ended season's are its champions."""
    return [row for row in rows if row.rank == 1 and row.points]


def by_net(rows: Sequence[Row]) -> list[Row]:
    return sorted((row for row in rows if row.ring_games), key=lambda row: -(row.net or 0))


def leaders_of(seasons: Sequence[Season]) -> dict[int, tuple[int, list[Contender]]]:
    """By a season's id, its most points and who has them, for many seasons at once."""
    scoring = counted().filter(result__season__in=seasons, points__gt=0)
    totals = scoring.values_list("result__season", "contender").annotate(total=Sum("points"))
    best: dict[int, tuple[int, list[int]]] = {}
    for season_id, contender_id, total in totals.order_by("-total", "contender"):
        most, holders = best.setdefault(season_id, (total, []))
        if total == most:
            holders.append(contender_id)
    people = _people(each for _, holders in best.values() for each in holders)
    return {key: (most, [people[each] for each in held]) for key, (most, held) in best.items()}


def _people(contender_ids: Iterable[int]) -> dict[int, Any]:
    membership = Membership.objects.filter(club=OuterRef("club"), user=OuterRef("user"))
    contenders = Contender.objects.select_related("user").annotate(belongs=Exists(membership))
    return contenders.in_bulk(set(contender_ids))


def _ranks(points: Sequence[int]) -> list[int]:
    descending = sorted(points, reverse=True)
    return [descending.index(each) + 1 for each in points]
