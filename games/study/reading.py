"""Who may look back at a table, and the record of it as they saw it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from accounts.models import User
from games.engine.moves import Kind
from games.engine.refusal import Refusal
from games.models import LoggedMove, Member, Standing, Status
from games.tables import history
from games.tables.live import LiveTable, gone


@dataclass(frozen=True)
class Moment:
    """One step of the game. `state` has hidden cards: give out only the view for `seat`."""

    row: LoggedMove
    state: Any
    #: None for a spectator, which a player becomes by leaving.
    seat: int | None
    events: list[dict[str, Any]]


@dataclass(frozen=True)
class Reader:
    live: LiveTable
    #: None for the public.
    member: Member | None

    @classmethod
    def at(cls, table_id: str, user: User | None) -> "Reader":
        """A table's own people may read it. A ranked game is anyone's once it is over."""
        live = LiveTable.read(table_id)
        member = live.find(user) if user else None
        if member and member.standing != Standing.REMOVED:
            return cls(live, member)
        if live.ranked and live.table.status == Status.FINISHED:
            return cls(live, None)
        raise gone()

    @classmethod
    def after_game(cls, table_id: str, user: User | None) -> "Reader":
        reader = cls.at(table_id, user)
        if reader.live.table.status != Status.FINISHED:
            raise Refusal("unfinished", "This game has not been played to its end.")
        return reader

    @property
    def seat(self) -> int | None:
        return self.member.seat if self.member else None

    def steps(self) -> Iterator[tuple[LoggedMove, int | None, list[dict[str, Any]]]]:
        seat = self.seat
        for row in self.live.table.moves.filter(turn__lte=self.live.table.turn).order_by("turn"):
            if row.move and (row.move["kind"], row.move["seat"]) == (Kind.FORFEIT, seat):
                seat = None
            yield row, seat, history.logged_events(row.events, seat)

    def moments(self) -> Iterator[Moment]:
        state = None
        for row, seat, events in self.steps():
            state = history.replayed(self.live.table, state, row)
            yield Moment(row, state, seat, events)

    def names(self) -> list[str]:
        seated = {each.seat: each.name for each in self.live.members}
        return [seated[seat] for seat in range(self.live.table.options["seats"])]
