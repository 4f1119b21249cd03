"""What each member may do beside moves. Pages are sent it as `can`, and commands check it."""

from collections.abc import Iterator
from enum import StrEnum, auto

from accounts.errors import Code
from games.engine.refusal import Refusal
from games.models import Member, MemberState, Status
from games.tables.live import LiveTable
from games.tables.seats import claims
from games.tables.timing import clock


class Can(StrEnum):
    """docs/protocol.md says what each allows."""

    AGAIN = auto()
    BACK = auto()
    CHAT = auto()
    FOLLOW = auto()
    FORFEIT = auto()
    GAME = auto()
    GIVE_SEAT = auto()
    HINT = auto()
    LOCK = auto()
    OPTIONS = auto()
    PACE = auto()
    PAUSE = auto()
    PHRASES = auto()
    PLAN = auto()
    PLAY_ON = auto()
    PROOF = auto()
    QUEUE = auto()
    REMOVE = auto()
    RESUME = auto()
    REVIEW = auto()
    SIT = auto()
    SKIP = auto()
    START = auto()
    TAKE_SEAT = auto()
    WATCH = auto()


_STARTED = "The game has already started."
_MOVED_ON = "The group has moved on. Do that at the next table."
_NOT_PAUSABLE = "Only a practice game in progress can be paused."
_WHY_NOT = {
    Can.GAME: _STARTED,
    Can.GIVE_SEAT: "Only the seat of a guest who is away can be handed on, during a game.",
    Can.LOCK: _MOVED_ON,
    Can.OPTIONS: _STARTED,
    Can.PACE: "Only a practice game in progress can change its pace.",
    Can.PAUSE: _NOT_PAUSABLE,
    Can.PHRASES: "You cannot chat at this table now.",
    Can.PLAY_ON: "The table gives an absent player 20 seconds before the rest may play on.",
    Can.REMOVE: _MOVED_ON,
    Can.RESUME: _NOT_PAUSABLE,
    Can.SIT: "Only friends may change seats, and only before the start.",
    Can.SKIP: "You can skip only in practice, with nothing left to decide in the hand.",
    Can.START: _STARTED,
    Can.TAKE_SEAT: "There is no seat that you can take now.",
    Can.WATCH: "To give up a seat during a game, leave it.",
}
_HOSTS_ONLY = {Can.GAME, Can.GIVE_SEAT, Can.LOCK, Can.OPTIONS, Can.REMOVE, Can.START}


class Permissions:
    """As the table stands. What holds for everyone is worked out once."""

    def __init__(self, live: LiveTable) -> None:
        self.live, self.policy, self.host = live, live.policy, live.host
        self._for_all = list(self._of_the_table())
        self._for_people = list(self._of_its_people())

    def of(self, member: Member) -> list[Can]:
        if not member.belongs:
            return self._for_all
        return [*self._for_all, *self._for_people, *self._of_member(member)]

    def require(self, member: Member, wanted: Can) -> None:
        if wanted in self.of(member):
            return
        if wanted in _HOSTS_ONLY and not self._hosts(member):
            raise Refusal(Code.NOT_HOST, "Only the host of a friends’ table can do that.")
        raise Refusal(Code.ILLEGAL, _WHY_NOT[wanted])

    def _of_the_table(self) -> Iterator[Can]:
        table, policy = self.live.table, self.policy
        if table.turn and not policy.scripted:
            yield Can.PROOF
        if policy.rated and table.turn:
            yield Can.QUEUE
        if table.status == Status.FINISHED:
            if not policy.scripted:
                yield Can.REVIEW
            if policy.again:
                yield Can.AGAIN
            if policy.invites and table.successor_id:
                yield Can.FOLLOW

    def _of_its_people(self) -> Iterator[Can]:
        live, policy = self.live, self.policy
        if policy.phrases and live.named:
            yield Can.PHRASES
        if policy.chat:
            yield Can.CHAT
        if live.in_progress:
            if policy.pausable:
                yield Can.PAUSE if live.table.status == Status.PLAYING else Can.RESUME
            if policy.own_pace:
                yield Can.PACE
            if policy.hints:
                yield Can.HINT
            if clock.may_play_on(live):
                yield Can.PLAY_ON

    def _of_member(self, member: Member) -> Iterator[Can]:
        live = self.live
        if live.still_in(member):
            if not self.policy.scripted:
                yield from (Can.FORFEIT, Can.PLAN)
            if member.state == MemberState.STOOD_IN:
                yield Can.BACK
            if self.policy.own_pace and clock.may_skip(live, member):
                yield Can.SKIP
        if self.policy.invites:
            yield from self._among_friends(member)

    def _among_friends(self, member: Member) -> Iterator[Can]:
        live = self.live
        if member.seat is None:
            yield Can.WATCH
            if claims.open_seats(live):
                yield Can.TAKE_SEAT
        elif live.waiting:
            yield from (Can.SIT, Can.WATCH)
        if member is self.host and not live.table.successor_id:
            yield from (Can.LOCK, Can.REMOVE)
            if live.waiting:
                yield from (Can.START, Can.OPTIONS, Can.GAME)
            elif claims.absent_guests(live):
                yield Can.GIVE_SEAT

    def _hosts(self, member: Member) -> bool:
        return self.policy.invites and member is self.host
