"""Which strengths of hand a player has been seen to do what with, in each kind of spot."""

from bisect import bisect
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from games.engine.arena.holdem.watched import Watched
from games.engine.arrays import Array, sigmoid
from games.engine.holdem.following import Deed, Spot

#: Where the bands of strength meet, among all holdings. They narrow where the big pots are played.
BANDS = np.array(
    [0.1, 0.2, 0.3, 0.4, 0.5, 0.58, 0.66, 0.73, 0.8, 0.85, 0.89, 0.92, 0.95, 0.97, 0.985]
)
#: In pots. A raise is noted as the nearest of these, or as all in.
SIZES = (0.33, 0.5, 0.7, 1.0, 1.5, 2.5)
#: The answers, in the order of a note's rows. The sizes lie between calling and all in.
FOLD, CALL, ALL_IN = 0, 1, 2 + len(SIZES)
_SHAPE = (ALL_IN + 1, len(BANDS) + 1)

_FACED = (0.01, 0.45, 0.6, 0.85, 1.25, 2.2, 5.0)
#: In pots, the chips left to bet.
_ROOM = (1.0, 3.0, 7.0)
#: How many sightings weigh as much as what is expected from spots that are roughly alike.
_TRUST = 5.0
#: A sighting says a little of the neighbouring bands too.
_BLUR = np.eye(_SHAPE[1]) + 0.25 * (np.eye(_SHAPE[1], k=1) + np.eye(_SHAPE[1], k=-1))


class Kind(NamedTuple):
    """A kind of spot, from what matters most to what matters least."""

    after_flop: bool
    may_raise: bool
    faced: int
    raises: int
    street: int
    in_position: bool
    initiative: int
    room: int


#: How many of a kind's fields each heading of the notes goes by.
_HEADINGS = (3, 5, 7, 8)


def kind_of(spot: Spot, *, in_position: bool) -> Kind:
    left = spot.depth * spot.big_blind - spot.to_match
    return Kind(
        after_flop=spot.street > 0,
        may_raise=spot.may_raise,
        faced=bisect(_FACED, spot.to_call / (spot.pot - spot.to_call)) if spot.raises else -1,
        raises=min(spot.raises, 3),
        street=spot.street,
        in_position=in_position,
        initiative=spot.initiative,
        room=bisect(_ROOM, left / (spot.pot + spot.to_call)),
    )


def answer_of(deed: Deed) -> int:
    if deed.kind != "raise":
        return FOLD if deed.kind == "fold" else CALL
    spot = deed.spot
    if spot.to_match + deed.size * (spot.pot + spot.to_call) > 0.99 * spot.depth * spot.big_blind:
        return ALL_IN
    return CALL + 1 + int(np.argmin(abs(np.log(SIZES) - np.log(deed.size))))


class Notes:
    """Of one player, heads-up."""

    def __init__(self) -> None:
        #: By heading, then by answer and band.
        self._counts: dict[tuple[int, ...], Array] = {}

    def take(self, hands: Iterable[list[dict[str, Any]]], seats: Iterable[int]) -> None:
        watched = set(seats)
        for hand in map(Watched, hands):
            for deed in (deed for deed in hand.deeds if deed.seat in watched):
                kind = kind_of(deed.spot, in_position=deed.seat != hand.big_blind_seat)
                band = BANDS.searchsorted(hand.standing(deed))
                for fields in _HEADINGS:
                    self._under(kind[:fields])[answer_of(deed), band] += 1

    def add(self, other: "Notes") -> None:
        for heading, counts in other._counts.items():
            self._under(heading)[:] += counts

    def answers(self, spot: Spot, *, in_position: bool) -> Array:
        """By answer and band, its chance. Where sightings are few it leans on broader headings."""
        kind, chances = kind_of(spot, in_position=in_position), _unseen(spot)
        for fields in _HEADINGS:
            if (counts := self._counts.get(kind[:fields])) is not None:
                seen = counts @ _BLUR
                chances = (seen + _TRUST * chances) / (seen.sum(axis=0) + _TRUST)
        return chances

    def _under(self, heading: tuple[int, ...]) -> Array:
        return self._counts.setdefault(heading, np.zeros(_SHAPE, np.int32))


def _unseen(spot: Spot) -> Array:
    """With nothing to go on: the best hands raise, and the rest stay as the price allows."""
    places = (np.append(0, BANDS) + np.append(BANDS, 1)) / 2
    stays = sigmoid((places - 1.5 * spot.price) / 0.06) if spot.to_call else np.ones_like(places)
    raises = stays * spot.may_raise * (0.05 + 0.6 * sigmoid((places - 0.9) / 0.04))
    return np.vstack([1 - stays, stays - raises, *[raises / (ALL_IN - CALL)] * (ALL_IN - CALL)])
