"""A table read into memory, with its members and its game's state."""

from collections.abc import Collection
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils import timezone

from accounts import ratings
from accounts.errors import Code
from accounts.models import User
from games.engine import storage
from games.engine.floor import Floor
from games.engine.game import AnyGame, Stage
from games.engine.places import Standing
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.engine.step import Event
from games.models import LoggedMove, Member, MemberState, Status, Table
from games.tables.policies import policy_of
from games.tables.policies.base import Start
from games.tables.seats.occupancies import Occupancies
from wording import _


def gone() -> Refusal:
    """One answer for a forgotten table and for someone else's, so neither can be told apart."""
    return Refusal(Code.GONE, _("This table has expired, or it is not one of yours."))


def removed() -> Refusal:
    return Refusal(Code.REMOVED, _("The host has removed you from this table."))


def _takes_part(member: Member) -> bool:
    return member.entrant is not None and not member.forfeited


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.policy = policy_of(table)
        self.members = list(table.members.select_related("user"))
        self.occupancies = Occupancies(table)
        self.state: Any = None
        self._stood: tuple[Any, list[Standing]] = None, []
        if table.state:
            self.state = storage.load(self.game, table.state, table.state_format)
        #: What has happened since the table was read, by turn.
        self.news: dict[int, list[Event]] = {}
        #: Those steps, until they are written.
        self.unlogged: list[LoggedMove] = []

    @classmethod
    def read(cls, table_id: str, *, lock: bool = False) -> "LiveTable":
        tables = Table.objects.select_for_update() if lock else Table.objects
        try:
            return cls(tables.get(pk=table_id))
        except Table.DoesNotExist:
            raise gone() from None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def floor(self) -> Floor[Any]:
        return self.game.floor

    @property
    def ring(self) -> bool:
        return self.floor.is_ring(self.table.options)

    @property
    def fills_seats(self) -> bool:
        """Whether bots take the empty seats at the start."""
        return not self.policy.invites or self.floor.fills_seats(self.table.options)

    @property
    def waiting(self) -> bool:
        return self.table.status == Status.WAITING

    @property
    def in_progress(self) -> bool:
        return self.table.status in (Status.PLAYING, Status.PAUSED)

    @property
    def stage(self) -> Stage | None:
        return self.game.stage(self.state) if self.in_progress else None

    @property
    def mid_hand(self) -> bool:
        return self.stage in (Stage.TURN, Stage.DEALING)

    @property
    def actor(self) -> Member | None:
        seat = self.game.actor(self.state) if self.in_progress else None
        return None if seat is None else self.at_seat(seat)

    @property
    def standings(self) -> list[Standing]:
        """By entrant. Worked out once for each state, since a step makes a new one."""
        if self._stood[0] is not self.state:
            self._stood = self.state, self.game.standings(self.state)
        return self._stood[1]

    @property
    def people(self) -> list[Member]:
        """Those who belong here now, seated or watching, in order of arrival."""
        return [each for each in self.members if not each.bot_name and each.belongs]

    @property
    def players(self) -> list[Member]:
        """The people who hold a seat, whether or not they are still in the game."""
        return [each for each in self.people if self.seat_held(each) is not None]

    @property
    def host(self) -> Member | None:
        """The owner, unless they only watch or the table no longer counts on them."""
        if self.policy.start in (Start.WHEN_GATHERED, Start.BY_DIRECTOR):
            return None
        return min(filter(self._may_host, self.people), key=self._unfit_to_host, default=None)

    def _may_host(self, member: Member) -> bool:
        if not self.in_progress or member.id == self.table.handed_to or _takes_part(member):
            return True
        # They may be the only one left, and have no seat until someone resumes.
        return member.claim is not None and self.table.status == Status.PAUSED

    def _unfit_to_host(self, member: Member) -> tuple[bool, bool, bool]:
        resting = member.state == MemberState.SITTING_OUT and member.present
        return (
            member.state != MemberState.ACTIVE and not resting,
            member.id != self.table.handed_to,
            member.entrant is None and (self.in_progress or not member.wants_seat),
        )

    @property
    def owner(self) -> Member | None:
        """Who hosts when they are here: whoever was handed the table, or else came first."""
        return min(self.people, key=lambda each: each.id != self.table.handed_to, default=None)

    @property
    def attended(self) -> bool:
        """Whether anyone who holds a seat, or is about to, is here to see the game go on."""
        here = (each for each in self.people if each.present)
        return any(self.seat_held(each) is not None or each.claim is not None for each in here)

    @property
    def sides(self) -> list[int] | None:
        """By seat, where players have partners."""
        return self.game.sides_at(self.table.options["seats"], self.table.options)

    @property
    def named(self) -> bool:
        """Whether players may know who else is here. Nobody may duck a rated opponent."""
        return not self.policy.rated or self.state is not None

    @cached_property
    def void(self) -> bool:
        """Whether staff have struck its result from the ratings."""
        rated = self.policy.rated and self.table.status == Status.FINISHED
        return rated and bool(ratings.void_among([self.table.id]))

    @property
    def audience(self) -> list[Member]:
        return [each for each in self.members if each.present and each.state != MemberState.REMOVED]

    def note_act(self) -> None:
        """In a waiting room, anything that a person does keeps the table from expiring."""
        if self.waiting:
            self.table.played_at = timezone.now()

    def seat_held(self, member: Member) -> int | None:
        """The seat whose cards they may see and play now."""
        return self.occupancies.seat_now(member) if self.table.turn else member.seat

    @property
    def has_stand_ins(self) -> bool:
        """In a ring game or a tournament no bot plays with someone's chips: the absent sit out."""
        return not (self.ring or self.policy.directed)

    def played_by_computer(self, member: Member) -> bool:
        stood_in = member.state == MemberState.STOOD_IN and self.has_stand_ins
        return member.is_bot or member.forfeited or stood_in

    def sits_out(self, member: Member) -> bool:
        absent = member.state == MemberState.STOOD_IN and not self.has_stand_ins
        return absent or member.state == MemberState.SITTING_OUT

    def broke(self, member: Member) -> bool:
        seat = member.seat if self.in_progress else None
        return seat is not None and self.floor.broke(self.state, seat)

    def still_in(self, member: Member) -> bool:
        if not self.in_progress or member.seat is None:
            return False
        return self.game.places(self.state)[member.seat] is None

    def delete(self, member: Member) -> None:
        """Only for someone who has had no part in the game."""
        self.members.remove(member)
        member.delete()

    def set_away_since(self, members: Collection[Member], moment: datetime | None) -> None:
        """In one statement, since there may be hundreds."""
        for member in members:
            member.away_since = moment
        if members:
            Member.objects.filter(pk__in=[each.pk for each in members]).update(away_since=moment)

    def free_seats(self) -> list[int]:
        return [seat for seat in range(self.table.options["seats"]) if self.at_seat(seat) is None]

    def at_seat(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def by_id(self, member_id: int) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def find(self, user: User) -> Member | None:
        return next((member for member in self.members if member.user_id == user.pk), None)

    def member(self, user: User) -> Member:
        """The user's place here. Refuses a stranger."""
        member = self.find(user)
        if member is None:
            raise gone()
        if member.state == MemberState.REMOVED:
            raise removed()
        return member
