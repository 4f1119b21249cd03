"""How a given player differs from a sound one, by their deeds and their showdowns."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log
from typing import Any, NamedTuple, TypeAlias

from msgspec import msgpack

from games.engine.holdem.bots import boards, holdings
from games.engine.holdem.bots.norms import (  # noqa: F401  They were released from here.
    call_chart,
    faces_short_jam,
    is_short_open,
    jam_chart,
    usual,
)
from games.engine.holdem.following import Deed, Spot, as_followed, board_of, follow

#: How many sightings weigh as much as the assumption of sound play.
_TRUST = 4.0
#: By board cards: how often a sound player's bet turns out to be from the lower part of all hands.
_BLUFFS, _LOWER_PART = {3: 0.35, 4: 0.3, 5: 0.25}, 0.6
#: The solver takes this much of anyone's play to be habit, and at most this much.
_LEAST_TRUST, _MOST_TRUST = 0.15, 0.95
#: In log likelihood: the evidence of a habit that chance could give, and then that which counts.
_CHANCE, _TELLING = 1.0, 3.0
#: The log odds that a player is casual, before anything is seen. Hard adds the second for a rival.
_UNPRESUMED, PRESUMPTION = -3.0, 3.0
_BLUFF = -1
#: The seat, a habit that it had the chance to show, the usual rate, and whether it did.
_Sighting: TypeAlias = tuple[int, int, float, bool]


@dataclass
class _Count:
    chances: int = 0
    expected: float = 0.0
    seen: int = 0

    def add(self, expected: float, seen: bool) -> None:
        self.chances += 1
        self.expected += expected
        self.seen += seen

    def applied_to(self, rate: float) -> float:
        if self.seen < self.expected:
            return rate * (self.seen + _TRUST) / (self.expected + _TRUST)
        missed, expected = self.chances - self.seen, self.chances - self.expected
        return 1 - (1 - rate) * (missed + _TRUST) / (expected + _TRUST)

    @property
    def evidence(self) -> float:
        """How much better than sound play its own rate explains it, past what chance could."""
        missed = self.chances - self.seen, self.chances - self.expected
        pairs = (self.seen, self.expected), missed
        return max(0, sum(n * log(n / max(due, 0.1)) for n, due in pairs if n) - _CHANCE)


class Read(NamedTuple):
    """Of a player in a spot."""

    folds: float
    raises: float
    #: Their bluffs for each of a sound player's.
    bluffing: float
    #: How far they can be counted on to keep to all that.
    trust: float


class Habits:
    """One player's, kept apart for before the flop, on it and after it, and by the raises faced."""

    def __init__(self) -> None:
        self._counts: defaultdict[int, _Count] = defaultdict(_Count)
        #: The log odds that they are casual, by what is presumed and what has been seen.
        self.casual_odds = _UNPRESUMED

    @property
    def casual(self) -> float:
        return 1 / (1 + exp(-min(max(self.casual_odds, -30), 30)))

    def note(self, deed: Deed) -> None:
        for _, habit, expected, seen in _sightings(deed):
            self.add(habit, expected, seen)

    def add(self, habit: int, expected: float, seen: bool) -> None:
        self._counts[habit].add(expected, seen)
        if odds := _CASUAL_WAYS.get(habit):
            self.casual_odds += seen * log(odds) - log(1 + expected * (odds - 1))

    def rates(self, spot: Spot) -> tuple[float, float]:
        """This player's chances of a fold and of a raise."""
        folds, raises = usual(spot)
        folds = folds and self._rate(_habit("fold", spot), folds)
        raises = raises and self._rate(_habit("raise", spot), raises)
        both = max(1.0, folds + raises)
        return folds / both, raises / both

    def bluffing(self, spot: Spot) -> float:
        return _odds(self._shown(spot).applied_to(_BLUFFS[4])) / _odds(_BLUFFS[4])

    def read(self, spot: Spot) -> Read:
        folds, raises = (self._counts[_habit(kind, spot)] for kind in ("fold", "raise"))
        # Whoever raises a lot may be picking their moments, unless they nearly always do.
        blindly = (raises.seen / raises.chances) ** 6 if raises.seen > raises.expected else 1
        evidence = blindly * (folds.evidence + raises.evidence) + self._shown(spot).evidence / 2
        doubt = (1 - self.casual) * exp(-evidence / _TELLING)
        trust = _MOST_TRUST - (_MOST_TRUST - _LEAST_TRUST) * doubt
        return Read(*self.rates(spot), self.bluffing(spot), trust)

    def _shown(self, spot: Spot) -> _Count:
        return self._counts[_BLUFF] if spot.street else _Count()

    def _rate(self, habit: int, sound: float) -> float:
        """What has been seen, and as far as that falls short, what a casual player would do."""
        count = self._counts[habit]
        unseen = _TRUST / (_TRUST + min(count.expected, count.chances - count.expected))
        odds, rate = _CASUAL_WAYS.get(habit, 1.0) ** (self.casual * unseen), count.applied_to(sound)
        return float(rate * odds / (1 + rate * (odds - 1)))


def _odds(chance: float) -> float:
    return chance / (1 - chance)


def of_seats(seats: int, hands: list[list[dict[str, Any]]]) -> list[Habits]:
    """What the events of these finished hands show of whoever now has each seat."""
    habits = [Habits() for _ in range(seats)]
    for events in hands:
        sighted = _sighted_in(msgpack.encode(as_followed(events)))
        for seat, habit, expected, seen in msgpack.decode(sighted):
            habits[seat].add(habit, expected, seen)
        for event in events:
            if event["kind"] in ("enter", "take_seat"):
                habits[event["seat"]] = Habits()
    return habits


# Room for the hands remembered at some 500 tables. Packed, each takes about a kilobyte.
@lru_cache(maxsize=16_000)
def _sighted_in(hand: bytes) -> bytes:
    events = msgpack.decode(hand)
    ((_, deeds),) = follow(events)
    sightings = [each for deed in deeds for each in _sightings(deed)]
    return msgpack.encode([*sightings, *_shown_down(events, deeds)])


def _shown_down(events: list[dict[str, Any]], deeds: list[Deed]) -> Iterator[_Sighting]:
    """Whether each bet was a bluff. Cards shown by choice are left out, as they are picked."""
    holes = {event["seat"]: event["cards"] for event in events if event["kind"] == "show"}
    board = tuple(board_of(events))
    for seat, spot, kind, _ in deeds:
        if seat in holes and spot.street and kind == "raise":
            place = boards.outright(board[: spot.street])[holdings.holding(holes[seat])]
            yield seat, _BLUFF, _BLUFFS[spot.street], bool(place < _LOWER_PART)


def _sightings(deed: Deed) -> Iterator[_Sighting]:
    for kind, rate in zip(("fold", "raise"), usual(deed.spot), strict=True):
        if rate:
            yield deed.seat, _habit(kind, deed.spot), rate, deed.kind == kind


def _habit(kind: str, spot: Spot) -> int:
    return _key(kind, spot.street, spot.raises)


def _key(kind: str, street: int, raises: int) -> int:
    return 9 * (kind == "raise") + 3 * ((street > 0) + (street > 3)) + min(raises, 2)


#: By habit, a casual player's odds against a sound one's. They give up too often after the flop,
#: and seldom raise a raise.
_CASUAL_WAYS = {
    **{_key("fold", street, 1): 2.2 for street in (3, 4)},
    **{_key("raise", street, raises): 0.35 for street in (0, 3, 4) for raises in (1, 2)},
}
