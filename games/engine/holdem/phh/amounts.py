"""A history's amounts may have cents, and the engine counts in whole chips."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import count
from math import lcm

Amount = int | Fraction


def exact(written: str) -> Amount:
    """The decimal as it was written, which a float only comes near."""
    return int(written) if written.isdigit() else Fraction(written)


class Scale:
    """What one chip stands for: 1 if every amount is whole, else a cent, or less if need be."""

    def __init__(self, amounts: Iterable[Amount]) -> None:
        parts = lcm(*(amount.denominator for amount in amounts))
        powers = (10**places for places in count() if places != 1)
        self._chips_to_one: int = next(power for power in powers if power % parts == 0)

    def chips(self, amount: Amount) -> int:
        return int(amount * self._chips_to_one)

    def figure(self, chips: int) -> float:
        whole, cents = divmod(chips, self._chips_to_one)
        return chips / self._chips_to_one if cents else whole
