"""Who held which seat when. Every reader of hidden cards asks here."""

from collections.abc import Iterable
from typing import NamedTuple

from games.models import Member, Occupancy, Table


class Tenure(NamedTuple):
    """An Occupancy, without the cost of a model instance."""

    member_id: int
    seat: int
    since: int
    until: int | None

    def covers(self, turn: int) -> bool:
        return self.since <= turn and (self.until is None or turn < self.until)


class Occupancies:
    def __init__(self, table: Table) -> None:
        self._table_id = table.id
        self._read(table.turn > 0)

    def _read(self, dealt: bool = True) -> None:
        rows = Occupancy.objects.filter(table=self._table_id).values_list(*Tenure._fields)
        #: Oldest first.
        self.all = sorted(map(Tenure._make, rows), key=lambda each: each.since) if dealt else []
        self._held = {each.member_id: each.seat for each in self.all if each.until is None}

    def seat_now(self, member: Member) -> int | None:
        return self._held.get(member.id)

    def of(self, member: Member | None) -> list[Tenure]:
        return [each for each in self.all if member and each.member_id == member.id]

    def at(self, member: Member | None, turn: int) -> Tenure | None:
        return next((each for each in self.of(member) if each.covers(turn)), None)

    def seat_at(self, member: Member | None, turn: int) -> int | None:
        """None where they were only a spectator."""
        tenure = self.at(member, turn)
        return tenure.seat if tenure else None

    def latest(self, turn: int) -> dict[int, Tenure]:
        """By seat, as of this turn. Someone who forfeits still gives the seat its name."""
        return {each.seat: each for each in self.all if each.since <= turn}

    def begin(self, members: Iterable[Member], turn: int) -> None:
        Occupancy.objects.bulk_create(
            Occupancy(table_id=self._table_id, member=member, seat=member.seat, since=turn)
            for member in members
            if member.seat is not None
        )
        self._read()

    def end(self, member: Member, turn: int) -> None:
        member.occupancies.filter(until=None).update(until=turn)
        self._read()
