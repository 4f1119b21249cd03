"""Who may look back at a table, and the record of it as they saw it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from accounts.errors import Code
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import LoggedMove, Member, MemberState, Status
from games.tables.live import LiveTable, gone
from games.tables.moving import history
from wording import _


@dataclass(frozen=True)
class Moment:
    """One step of the game. `state` has hidden cards: give out only the view for `seat`."""

    row: LoggedMove
    state: Any
    #: None for a spectator, which a player is before they sit down and after they leave.
    seat: int | None
    events: history.Events


@dataclass(frozen=True)
class Reader:
    live: LiveTable
    #: None for the public.
    member: Member | None

    @classmethod
    def at(cls, table_id: str, user: User | None) -> "Reader":
        """A table's own people may read it. A public game is anyone's once it is over."""
        live = LiveTable.read(table_id)
        member = live.find(user) if user else None
        if member and member.state != MemberState.REMOVED:
            return cls(live, member)
        if live.policy.public and live.table.status == Status.FINISHED:
            return cls(live, None)
        raise gone()

    @classmethod
    def after_game(cls, table_id: str, user: User | None) -> "Reader":
        reader = cls.at(table_id, user)
        if reader.live.table.status != Status.FINISHED:
            raise Refusal(Code.UNFINISHED, _("This game has not been played to its end."))
        return reader

    @property
    def seat(self) -> int | None:
        """The last that they held. It says where to draw them, never what they may see."""
        held = self.live.occupancies.of(self.member)
        return held[-1].seat if held else None

    def steps(self) -> Iterator[history.Seen]:
        return history.steps(self.live, self.member)

    def moments(self) -> Iterator[Moment]:
        state = None
        for row, seat, events in self.steps():
            state = history.replayed(self.live.table, state, row)
            yield Moment(row, state, seat, events)
