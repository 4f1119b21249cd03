"""Lays a game's scores out for templates/study/review.html."""

from collections.abc import Sequence
from itertools import count
from math import ceil
from typing import Any

from games.engine.game import AnyGame
from games.study.scores import Progress

WIDTH, HEIGHT = 300, 150

#: static/css/pages/review.css has this many.
_COLOURS = 10
#: More cannot be told apart by colour, so the reader picks one out.
_MOST_PLAIN_LINES = 6
#: From here a figure is too wide for the axis.
_TOO_WIDE = 100_000

#: A score by the number of hands played.
_Line = dict[int, float]


def colour(seat: int, own: int | None) -> str:
    """For a line by its number, which in most games is its player's seat."""
    return "own" if seat == own else str(seat % _COLOURS)


def lay_out(progress: Progress, own: int | None, game: AnyGame) -> dict[str, Any]:
    hands, lines = len(progress.scores) - 1, _lines(progress.scores)
    own_line = {} if own is None else lines[own]
    adjusted = {} if own is None else _lines(progress.adjusted).get(own, {})
    luck = round(own_line[hands] - adjusted[hands]) if adjusted else 0
    swayed = any(abs(score - own_line[hand]) >= 1 for hand, score in adjusted.items())
    values = [0, 1, *(score for line in (*lines.values(), adjusted) for score in line.values())]
    stride = _round_stride(max(values) - min(values))
    low, high = int(min(values) // stride) * stride, ceil(max(values) / stride) * stride
    own_number = None if own is None else sorted(lines).index(own)
    colours = {entrant: colour(at, own_number) for at, entrant in enumerate(sorted(lines))}
    wide = max(high, -10 * low) >= _TOO_WIDE

    def y(value: float) -> float:
        return round(HEIGHT * (high - value) / (high - low), 1)

    def x(hand: int) -> float:
        return round(WIDTH * hand / hands, 1)

    def points(line: _Line) -> str:
        return " ".join(f"{x(hand)},{y(score)}" for hand, score in line.items())

    unit = f"{game.score_unit} won or lost" if progress.net else game.score_unit
    summary = f"Each player's {unit} over {hands} {game.hand_word}{'s' * (hands > 1)}."
    if own_line:
        summary += f" Yours peaked at {max(own_line.values()):,} and ended at {own_line[hands]:,}."
    return {
        "levels": [
            (_brief(level) if wide else level, y(level)) for level in range(low, high + 1, stride)
        ],
        "zero": y(0) if progress.net else None,
        "hands": [(hand, x(hand)) for hand in range(0, hands + 1, _round_stride(hands))],
        "lines": [
            {"entrant": entrant, "colour": colours[entrant], "points": points(lines[entrant])}
            for entrant in sorted(lines, key=lambda entrant: entrant != own)
        ],
        "colours": colours,
        "net": progress.net,
        "crowded": len(lines) > _MOST_PLAIN_LINES,
        "adjusted": swayed and points(adjusted),
        "measures_luck": bool(adjusted),
        "luck": abs(luck),
        "lucky": luck > 0,
        "summary": summary,
    }


def _lines(rows: Sequence[Sequence[float | None]]) -> dict[int, _Line]:
    """By entrant."""
    lines: dict[int, _Line] = {}
    for hand, row in enumerate(rows):
        for entrant, score in enumerate(row):
            if score is not None:
                lines.setdefault(entrant, {})[hand] = score
    return lines


def _brief(level: int) -> str:
    size, letter = (10**6, "M") if abs(level) >= 10**6 else (1000, "K")
    return f"{level / size:g}{letter}" if level else "0"


def _round_stride(span: float) -> int:
    """The first of 1, 2, 5, 10, 20… that covers the span in five steps."""
    strides = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(stride for stride in strides if 5 * stride >= span)
