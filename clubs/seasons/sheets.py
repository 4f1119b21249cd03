"""A season as rows, for JSON and for spreadsheets."""

from collections.abc import Iterator
from typing import Any

from clubs.models import Season
from clubs.seasons import results, standings

STANDINGS = ("rank", "name", "points", "games", "wins", "net")
RESULTS = (
    *("result", "finished", "game", "format", "title", "entrants", "struck"),
    *("place", "name", "footing", "forfeited", "points", "net"),
)


def standings_of(season: Season) -> list[dict[str, Any]]:
    return [{name: getattr(row, name) for name in STANDINGS} for row in standings.of(season)]


def results_of(season: Season) -> Iterator[dict[str, Any]]:
    """A row for each player of each game, oldest first. `points` add up to the standings'."""
    placings = results.in_order().filter(result__season=season).select_related("result")
    for placing in placings.order_by("result", *results.BY_PLACE).iterator():
        result = placing.result
        yield {
            "result": result.pk,
            "finished": result.at.isoformat(timespec="seconds"),
            **{name: getattr(result, name) for name in ("game", "format", "title", "entrants")},
            "struck": int(result.struck),
            **{name: getattr(placing, name) for name in ("place", "name", "footing", "net")},
            "forfeited": int(placing.forfeited),
            "points": 0 if result.struck else placing.points,
        }
