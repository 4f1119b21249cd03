"""The scales of a chart with a line for each player. templates/parts/axes.html draws them."""

from collections.abc import Iterable, Mapping
from itertools import count
from math import ceil

from wording import figure, p_

WIDTH = 300

#: From here a figure is too wide for the axis.
_TOO_WIDE = 100_000

#: A score by the number of hands or games played.
Line = Mapping[int, float]


class Axes:
    def __init__(self, lines: Iterable[Line], steps: range, height: int = 150) -> None:
        values = [0, 1, *(score for line in lines for score in line.values())]
        self._stride = stride = _round_stride(max(values) - min(values))
        self._low = int(min(values) // stride) * stride
        self._high = ceil(max(values) / stride) * stride
        self._steps, self._height = steps, height

    def x(self, step: int) -> float:
        return round(WIDTH * (step - self._steps.start) / max(1, len(self._steps) - 1), 1)

    def y(self, value: float) -> float:
        return round(self._height * (self._high - value) / (self._high - self._low), 1)

    def points(self, line: Line) -> str:
        return " ".join(f"{self.x(step)},{self.y(score)}" for step, score in line.items())

    @property
    def levels(self) -> list[tuple[int | str, float]]:
        """The labels up the side."""
        wide = max(self._high, -10 * self._low) >= _TOO_WIDE
        levels = range(self._low, self._high + 1, self._stride)
        return [(_brief(level) if wide else level, self.y(level)) for level in levels]

    @property
    def marks(self) -> list[tuple[int, float]]:
        """The labels along the foot."""
        stride = _round_stride(len(self._steps) - 1)
        first = -self._steps.start % stride
        return [(step, self.x(step)) for step in self._steps[first::stride]]


def _brief(level: int) -> str:
    if abs(level) >= 10**6:
        return p_("millions", "{number}M", number=figure(level / 10**6, "g"))
    return p_("thousands", "{number}K", number=figure(level / 1000, "g")) if level else "0"


def _round_stride(span: float) -> int:
    """The first of 1, 2, 5, 10, 20… that covers the span in five steps."""
    strides = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(stride for stride in strides if 5 * stride >= span)
