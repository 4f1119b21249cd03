"""Lays a player's running totals out for templates/figures/course.html."""

from datetime import date
from typing import Any

from games.engine.figures import comparing, tally
from games.engine.figures.scorebook import Gain
from games.models import Figures
from lobby.charts.axes import Axes, Line
from wording import figure


def lay_out(figures: Figures, gain: Gain) -> dict[str, Any] | None:
    marked = tally.overall(figures.tally, gain.key)
    if not marked.marks:
        return None
    line = _line(figures, gain.key)
    adjusted = _line(figures, gain.adjusted) if gain.adjusted else {}
    axes = Axes([line, adjusted], range(figures.games + 1))
    judged = tally.overall(figures.tally, gain.adjusted or gain.key)
    return {
        "gain": gain,
        "levels": axes.levels,
        "marks": axes.marks,
        "zero": axes.y(0),
        "points": axes.points(line),
        "adjusted": axes.points(adjusted),
        "total": _signed(marked.total),
        "adjusted_total": _signed(judged.total),
        "count": int(marked.marks),
        "telling": judged.marks >= comparing.FEWEST and judged.beyond_chance,
        "ahead": judged.total > 0,
        "first_day": date.fromisoformat(figures.course[0]["day"]),
        "last_day": date.fromisoformat(figures.course[-1]["day"]),
    }


def _line(figures: Figures, key: str) -> Line:
    return {0: 0} | {point["games"]: point[key] for point in figures.course}


def _signed(value: float) -> str:
    shown = round(value, 1 if abs(value) < 100 else 0)
    return figure(shown, "+,.10g").replace("-", "\N{MINUS SIGN}") if shown else "0"
