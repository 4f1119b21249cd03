"""What people have asked for, as the moves that are logged just before the next deal.

Until then it is kept with each member, so that asking never disturbs the hand in play.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from games.engine import moves
from games.engine.floor import Stance
from games.engine.game import Stage
from games.engine.moves import Kind, Move
from games.models import Member
from games.tables.live import LiveTable
from games.tables.seats import claims


class Plan(NamedTuple):
    moves: list[Move]
    #: Those whose claim it meets, each with their number as an entrant.
    arrivals: dict[Member, int | None]
    state: Any


def plan(live: LiveTable) -> Plan:
    """At a break. It changes nothing."""
    planner = _Planner(live)
    made = []
    for move in planner.moves():
        planner.state, _ = moves.apply(live.game, planner.state, move, list)
        made.append(move)
    return Plan(made, planner.arrivals, planner.state)


def short_handed(live: LiveTable) -> bool:
    """Whether this is a break after which fewer than two could be dealt in."""
    return live.stage is Stage.BREAK and not live.floor.can_deal(plan(live).state)


def wanted(live: LiveTable) -> bool:
    """Whether any person would play in it. Otherwise bots could deal on for ever."""
    return any(each.claim is not None or _plays_on(live, each) for each in live.people)


def _plays_on(live: LiveTable, member: Member) -> bool:
    has_chips = member.buying > 0 or not live.broke(member)
    return has_chips and live.still_in(member) and not live.sits_out(member)


def decline(live: LiveTable, member: Member) -> Move:
    coming = any(each.claim is not None for each in live.members)
    return request(member.seat, "decline", latecomer=coming)


def request(seat: int | None, kind: str, **details: object) -> Move:
    return Move(Kind.FLOOR, seat, {"kind": kind, **details})


class _Planner:
    """Each move is worked out from `state`, as the moves before it have left it."""

    def __init__(self, live: LiveTable) -> None:
        self.live, self.floor, self.state = live, live.floor, live.state
        self.arrivals: dict[Member, int | None] = {}

    def moves(self) -> Iterator[Move]:
        members = self.live.members
        for member in members:
            if member.claim is not None:
                yield from self._seat(member, member.claim)
        seated = {each.seat: each for each in members}
        seated |= {each.claim: each for each in self.arrivals}
        for seat, member in seated.items():
            if seat is not None and (stance := self.floor.stance(self.state, seat)):
                if member not in self.arrivals:
                    yield from self._buy(member, seat)
                wish = Stance(self.live.sits_out(member), member.waits_for_blind, member.straddles)
                if wish != stance:
                    yield request(seat, "stance", **msgspec.structs.asdict(wish))

    def _seat(self, member: Member, seat: int) -> Iterator[Move]:
        live = self.live
        holder = live.at_seat(seat)
        if holder and claims.takes_over(live, seat):
            self.arrivals[member] = holder.entrant
            yield Move(Kind.TAKE_SEAT, seat)
        elif allowed := self.floor.buy_in(self.state, member.entrant):
            if holder and live.still_in(holder):
                yield Move(Kind.FORFEIT, seat)
            newest = len(live.game.standings(self.state))
            self.arrivals[member] = newest if member.entrant is None else member.entrant
            # What they left with may have grown since they asked, if they left all in.
            chips = min(max(member.buying or allowed.usual, allowed.min), allowed.max)
            yield request(seat, "enter", entrant=member.entrant, chips=chips)

    def _buy(self, member: Member, seat: int) -> Iterator[Move]:
        by_itself = member.is_bot and self.floor.broke(self.state, seat)
        if (member.buying or by_itself) and (allowed := self.floor.top_up(self.state, seat)):
            # Their stack may have changed since they asked. Nobody buys more than they asked for.
            yield request(seat, "buy", chips=min(member.buying or allowed.usual, allowed.max))
