"""Who held which seat when. Every reader of hidden cards asks here."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import connection

from games.models import Member, Occupancy, Table

_OF_A_TABLE = (
    "SELECT member_id, seat, since, until FROM games_occupancy WHERE table_id = %s ORDER BY since"
)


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
        self._read()

    def _read(self) -> None:
        # Every bot's move reads them, and the ORM would take several times as long.
        with connection.cursor() as cursor:
            cursor.execute(_OF_A_TABLE, [self._table_id])
            #: Oldest first.
            self.all = list(map(Tenure._make, cursor.fetchall()))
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
