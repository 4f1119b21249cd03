"""How much work Hard puts into a decision."""

from typing import NamedTuple


class Effort(NamedTuple):
    #: The hands tried for each rival, and the deals drawn from those that fit.
    tries: int
    guesses: int
    #: Of each rival. Older turns say little that the cards in the open do not.
    turns_weighed: int
    swaps_tried: int
    orbits_ahead: int

    def times(self, more: int) -> "Effort":
        return self._replace(tries=more * self.tries, swaps_tried=more * self.swaps_tried)


FULL = Effort(tries=400, guesses=160, turns_weighed=3, swaps_tried=6, orbits_ahead=3)
HURRIED = Effort(tries=100, guesses=64, turns_weighed=1, swaps_tried=4, orbits_ahead=1)
