"""Head-to-head records."""

from typing import NamedTuple

from django.db.models import Count, F, Q

from clubs.models import Contender, Footing, Format, Season
from clubs.seasons.standings import counted


class Record(NamedTuple):
    """How often someone finished ahead of a rival, level with them, and behind."""

    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return sum(self)


class Rivalry(NamedTuple):
    rival: Contender
    season: Record
    ever: Record


def of(contender: Contender, season: Season) -> list[Rivalry]:
    """Against everyone whom they have met as members on different sides, the most met first."""
    met = (
        counted()
        .filter(result__placings__contender=contender, result__placings__footing=Footing.MEMBER)
        .alias(own_place=F("result__placings__place"), own_side=F("result__placings__side"))
        .filter(Q(side__lt=F("own_side")) | Q(side__gt=F("own_side")))
        .exclude(result__format=Format.RING)
    )
    outcomes = [Q(**{f"place__{how}": F("own_place")}) for how in ("gt", "exact", "lt")]
    spans = [Q(result__season=season), Q()]
    counts = [Count("id", filter=span & outcome) for span in spans for outcome in outcomes]
    rows = list(met.values_list("contender").annotate(**{f"n{i}": c for i, c in enumerate(counts)}))
    rivals = Contender.objects.select_related("user").in_bulk([row[0] for row in rows])
    found = [Rivalry(rivals[key], Record(*n[:3]), Record(*n[3:])) for key, *n in rows]
    return sorted(found, key=lambda each: (-each.season.games, -each.ever.games, each.rival.pk))
