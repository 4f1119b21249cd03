"""Lays a season's running totals out for templates/clubs/seasons/race.html."""

from collections.abc import Sequence
from typing import Any

from accounts.models import User
from clubs.models import Season
from clubs.seasons.standings import Row, counted
from lobby.charts.axes import Axes
from lobby.charts.scores import colour

_HEIGHT = 200
#: With the reader's, as many lines as can be told apart.
_LEADERS = 6
_LATEST_GAMES = 100
#: The height of the portrait at the end of a line.
_FACE = 24


def lay_out(season: Season, rows: Sequence[Row], reader: User) -> dict[str, Any] | None:
    """None until two games have given points."""
    scoring = counted().filter(result__season=season, points__gt=0)
    games = scoring.values_list("result", flat=True).distinct().order_by("-result")
    played, latest = games.count(), list(games[:_LATEST_GAMES])
    charted = [
        row
        for at, row in enumerate(rows)
        if row.points and (at < _LEADERS or row.contender.user_id == reader.pk)
    ]
    if len(latest) < 2 or not charted:
        return None
    theirs = scoring.filter(result__in=latest, contender__in=[row.contender for row in charted])
    earned = {
        (game, who): points
        for game, who, points in theirs.values_list("result", "contender", "points")
    }

    def running_total(row: Row) -> dict[int, int]:
        """Worked back from today's, so that no earlier game need be read."""
        totals = {played: row.points}
        for back, game in enumerate(latest):
            gain = earned.get((game, row.contender.pk), 0)
            totals[played - back - 1] = totals[played - back] - gain
        return totals

    lines = [running_total(row) for row in charted]
    axes = Axes(lines, range(played - len(latest), played + 1), _HEIGHT)
    ends = [axes.y(row.points) for row in charted]
    own = next((at for at, row in enumerate(charted) if row.contender.user_id == reader.pk), None)
    columns = sorted({step for step, _ in axes.marks if step} | {played})
    return {
        "levels": axes.levels,
        "marks": axes.marks,
        "played": played,
        "partial": played > len(latest) and len(latest),
        "others": sum(row.points > 0 for row in rows) - len(charted),
        "columns": columns,
        "lines": [
            {
                "row": row,
                "colour": colour(at, own),
                "points": axes.points(line),
                "end": end,
                "face": face,
                "figures": [line[step] for step in columns],
            }
            for at, (row, line, end, face) in enumerate(
                zip(charted, lines, ends, _spread(ends), strict=True)
            )
        ],
    }


def _spread(heights: Sequence[float]) -> list[float]:
    """As near to these as portraits can be without covering each other, top first."""
    spread: list[float] = []
    for at, height in enumerate(heights):
        lowest = _HEIGHT - _FACE * (len(heights) - 1 - at)
        spread.append(round(min(max(height, spread[-1] + _FACE if spread else 0), lowest), 1))
    return spread
