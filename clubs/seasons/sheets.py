"""A season as rows, for JSON and for spreadsheets."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F

from accounts.models import DELETED_NAME
from clubs.models import Placing, Season
from clubs.seasons import results, standings
from wording import _

STANDINGS = ("rank", "name", "points", "games", "wins", "net")
RESULTS = (
    *("result", "finished", "game", "format", "title", "entrants", "struck"),
    *("place", "name", "footing", "forfeited", "points", "net"),
)


def standings_of(season: Season) -> list[dict[str, Any]]:
    return [{name: getattr(row, name) for name in STANDINGS} for row in standings.of(season)]


def results_of(season: Season) -> Iterator[dict[str, Any]]:
    """A row for each player of each game, oldest first. `points` add up to the standings'."""
    # Not as model instances, which take several times as long over years of games.
    placings = Placing.objects.filter(result__season=season).order_by("result", *results.BY_PLACE)
    of_the_game = ("at", "game", "format", "title", "entrants", "struck")
    for line in placings.values(
        *("result", "place", "bot_name", "footing", "forfeited", "points", "net"),
        **{name: F(f"result__{name}") for name in of_the_game},
        username=F("contender__user__username"),
    ):
        yield {
            **line,
            "finished": line["at"].isoformat(timespec="seconds"),
            "name": line["username"] or line["bot_name"] or _(DELETED_NAME),
            "struck": int(line["struck"]),
            "forfeited": int(line["forfeited"]),
            "points": 0 if line["struck"] else line["points"],
        }
