"""Lays a game's scores out for templates/study/review.html."""

from collections.abc import Sequence
from itertools import count
from math import ceil
from typing import Any

from games.engine.game import AnyGame
from games.study.scores import Progress

WIDTH, HEIGHT = 300, 150


def colour(seat: int, own: int | None) -> str:
    return "own" if seat == own else str(seat)


def lay_out(progress: Progress, own: int | None, game: AnyGame) -> dict[str, Any]:
    hands, lines = len(progress.scores) - 1, list(zip(*progress.scores, strict=True))
    adjusted = [] if own is None else [each[own] for each in progress.adjusted]
    luck = round(lines[own][-1] - adjusted[-1]) if own is not None and adjusted else 0
    swayed = own is not None and any(
        abs(a - b) >= 1 for a, b in zip(adjusted, lines[own], strict=False)
    )
    values = [0, 1, *(score for line in lines for score in line), *adjusted]
    stride = _round_stride(max(values) - min(values))
    low, high = int(min(values) // stride) * stride, ceil(max(values) / stride) * stride

    def y(value: float) -> float:
        return round(HEIGHT * (high - value) / (high - low), 1)

    def x(hand: int) -> float:
        return round(WIDTH * hand / hands, 1)

    def points(line: Sequence[float]) -> str:
        return " ".join(f"{x(hand)},{y(value)}" for hand, value in enumerate(line))

    summary = f"Each player's {game.score_unit} over {hands} {game.hand_word}{'s' * (hands > 1)}."
    if own is not None:
        summary += f" Yours peaked at {max(lines[own]):,} and ended at {lines[own][-1]:,}."
    seats = sorted(range(len(lines)), key=lambda seat: seat != own)
    return {
        "levels": [(level, y(level)) for level in range(low, high + 1, stride)],
        "hands": [(hand, x(hand)) for hand in range(0, hands + 1, _round_stride(hands))],
        "lines": [{"colour": colour(seat, own), "points": points(lines[seat])} for seat in seats],
        "adjusted": swayed and points(adjusted),
        "measures_luck": bool(adjusted),
        "luck": abs(luck),
        "lucky": luck > 0,
        "summary": summary,
    }


def _round_stride(span: float) -> int:
    """The first of 1, 2, 5, 10, 20… that covers the span in five steps."""
    strides = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(stride for stride in strides if 5 * stride >= span)
