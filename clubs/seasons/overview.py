"""What a club's own page shows of its seasons."""

from typing import Any

from accounts.models import User
from clubs.models import Club
from clubs.seasons import results, standings

_LEADERS, _RECENT = 5, 3


def summary(club: Club, reader: User) -> dict[str, Any]:
    """The context of templates/clubs/parts/standings.html and recent.html."""
    season, *earlier = club.seasons.order_by("-number")[:2]
    rows = standings.of(season)
    standings.mark_movement(season, rows)

    def few(listed: list[standings.Row]) -> list[standings.Row]:
        own = [row for row in listed[_LEADERS:] if row.contender.user_id == reader.pk]
        return listed[:_LEADERS] + own

    crowned = standings.leaders_of(earlier)
    return {
        "season": season,
        "standings": few(rows) if standings.leaders(rows) or not standings.by_net(rows) else [],
        "most_points": rows[0].points if rows else 0,
        "nets": few(standings.by_net(rows)),
        "holders": [(each, crowned[each.pk][1]) for each in earlier if each.pk in crowned],
        "recent": results.briefly(list(results.of(club)[:_RECENT]), reader),
    }
