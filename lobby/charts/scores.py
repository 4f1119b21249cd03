"""Lays a game's scores out for templates/study/review.html."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.engine.game import AnyGame
from games.study.scores import Progress
from lobby.charts.axes import Axes, Line
from wording import N_, _, n_

#: static/css/pages/lines-chart.css has this many.
_COLOURS = 10
#: More cannot be told apart by colour, so the reader picks one out.
_MOST_PLAIN_LINES = 6


def colour(seat: int, own: int | None) -> str:
    """For a line by its number, which in most games is its player's seat."""
    return "own" if seat == own else str(seat % _COLOURS)


def lay_out(progress: Progress, own: int | None, game: AnyGame) -> dict[str, Any]:
    hands, lines = len(progress.scores) - 1, _lines(progress.scores)
    own_line = {} if own is None else lines[own]
    adjusted = {} if own is None else _lines(progress.adjusted).get(own, {})
    luck = round(own_line[hands] - adjusted[hands]) if adjusted else 0
    swayed = any(abs(score - own_line[hand]) >= 1 for hand, score in adjusted.items())
    axes = Axes([*lines.values(), adjusted], range(hands + 1))
    own_number = None if own is None else sorted(lines).index(own)
    colours = {entrant: colour(at, own_number) for at, entrant in enumerate(sorted(lines))}

    summary = _summary(game, hands, net=progress.net)
    if own_line:
        peak, end = max(own_line.values()), own_line[hands]
        summary += " " + _("Yours peaked at {peak} and ended at {end}.", peak=peak, end=end)
    return {
        "levels": axes.levels,
        "zero": axes.y(0) if progress.net else None,
        "marks": axes.marks,
        "lines": [
            {"entrant": entrant, "colour": colours[entrant], "points": axes.points(lines[entrant])}
            for entrant in sorted(lines, key=lambda entrant: entrant != own)
        ],
        "colours": colours,
        "net": progress.net,
        "crowded": len(lines) > _MOST_PLAIN_LINES,
        "adjusted": swayed and axes.points(adjusted),
        "measures_luck": bool(adjusted),
        "luck": abs(luck),
        "lucky": luck > 0,
        "summary": summary,
    }


def _summary(game: AnyGame, hands: int, *, net: bool) -> str:
    if game.hand_word == "deal":
        length = n_("{count} deal", "{count} deals", hands)
    else:
        length = n_("{count} hand", "{count} hands", hands)
    if net:
        sentence = N_("Each player's {unit} won or lost over {length}.")
    else:
        sentence = N_("Each player's {unit} over {length}.")
    return _(sentence, unit=_(game.score_unit), length=length)


def _lines(rows: Sequence[Sequence[float | None]]) -> Mapping[int, Line]:
    """By entrant."""
    lines: dict[int, dict[int, float]] = {}
    for hand, row in enumerate(rows):
        for entrant, score in enumerate(row):
            if score is not None:
                lines.setdefault(entrant, {})[hand] = score
    return lines
