"""A table read into memory, with its members and its game's state."""

from typing import Any

from accounts.models import User
from games.engine import storage
from games.engine.game import Stage
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.engine.step import Event
from games.lessons.registry import LESSONS
from games.models import Member, Mode, Standing, Status, Table

#: Among a table's options, it marks a lesson. No request can set it.
LESSON_OPTION = "lesson"


def gone() -> Refusal:
    """One answer for a forgotten table and for someone else's, so neither can be told apart."""
    return Refusal("gone", "This table has expired, or it is not one of yours.")


def removed() -> Refusal:
    return Refusal("removed", "The host has removed you from this table.")


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.game = GAMES[table.game]
        self.lesson = LESSONS[table.game] if LESSON_OPTION in table.options else None
        self.members = list(table.members.select_related("user"))
        self.state: Any = None
        if table.state:
            self.state = storage.load(self.game, table.state, table.state_format)
        #: What has happened since the table was read.
        self.events: list[Event] = []

    @classmethod
    def read(cls, table_id: str, *, lock: bool = False) -> "LiveTable":
        tables = Table.objects.select_for_update() if lock else Table.objects.all()
        table = tables.filter(pk=table_id).first()
        if table is None:
            raise gone()
        return cls(table)

    @property
    def in_progress(self) -> bool:
        return self.table.status in (Status.PLAYING, Status.PAUSED)

    @property
    def stage(self) -> Stage | None:
        return self.game.stage(self.state) if self.in_progress else None

    @property
    def actor(self) -> Member | None:
        seat = self.game.actor(self.state) if self.in_progress else None
        return None if seat is None else self.at_seat(seat)

    @property
    def people(self) -> list[Member]:
        """Those who belong here now, seated or watching, in order of arrival."""
        return [each for each in self.members if not each.is_bot and each.standing == Standing.HERE]

    @property
    def host(self) -> Member | None:
        """The first to have come, unless the table has stopped waiting for them."""
        if self.ranked:
            return None
        players = [each for each in self.people if each.playing_seat is not None]
        candidates = players if self.in_progress else self.people
        return min(candidates, key=lambda member: member.idle, default=None)

    @property
    def attended(self) -> bool:
        """Whether any of the players is here to see the game go on."""
        return any(each.present and each.playing_seat is not None for each in self.people)

    @property
    def ranked(self) -> bool:
        return self.table.mode == Mode.RANKED

    @property
    def named(self) -> bool:
        """Whether players may know who else is here. Nobody may duck a ranked opponent."""
        return not self.ranked or self.state is not None

    @property
    def audience(self) -> list[Member]:
        return [each for each in self.members if each.present and each.standing != Standing.REMOVED]

    def people_still_in(self) -> list[Member]:
        places = self.game.places(self.state)
        return [each for each in self.people if each.seat is not None and places[each.seat] is None]

    def at_seat(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def find(self, user: User) -> Member | None:
        return next((member for member in self.members if member.user_id == user.pk), None)

    def member(self, user: User) -> Member:
        """The user's place here. Refuses a stranger."""
        member = self.find(user)
        if member is None:
            raise gone()
        if member.standing == Standing.REMOVED:
            raise removed()
        return member
