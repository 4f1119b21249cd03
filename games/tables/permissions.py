"""What each member may do beside moves. Pages are sent it as `can`, and commands check it."""

from collections.abc import Iterator
from enum import StrEnum, auto

from accounts.errors import Code
from games.engine.refusal import Refusal
from games.models import Member, MemberState, Status
from games.tables.live import LiveTable
from games.tables.seats import claims
from games.tables.timing import clock
from wording import N_, _


class Can(StrEnum):
    """docs/protocol.md says what each allows."""

    AGAIN = auto()
    BACK = auto()
    BOARD = auto()
    BUY = auto()
    CHAT = auto()
    CLOCK = auto()
    DECLINE = auto()
    END = auto()
    FOLLOW = auto()
    FORFEIT = auto()
    GAME = auto()
    GIVE_SEAT = auto()
    HAND_OVER = auto()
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
    SEAT_BOT = auto()
    SHOW = auto()
    SIT = auto()
    SIT_OUT = auto()
    SKIP = auto()
    START = auto()
    STRADDLE = auto()
    TAKE_SEAT = auto()
    WATCH = auto()


_STARTED = N_("The game has already started.")
_MOVED_ON = N_("The group has moved on. Do that at the next table.")
_NOT_PAUSABLE = N_("Only a game in progress can be paused, and never a ranked one.")
_WHY_NOT = {
    Can.BUY: N_("You cannot buy chips now."),
    Can.CLOCK: N_("The turn clock can be changed only while a game is on."),
    Can.DECLINE: N_("There is no rebuy for you to turn down."),
    Can.END: N_("Only a ring game in progress can be ended."),
    Can.GAME: _STARTED,
    Can.GIVE_SEAT: N_("Only the seat of a guest who is away can be handed on, during a game."),
    Can.HAND_OVER: _MOVED_ON,
    Can.LOCK: _MOVED_ON,
    Can.OPTIONS: _STARTED,
    Can.PACE: N_("Only a practice game in progress can change its pace."),
    Can.PAUSE: _NOT_PAUSABLE,
    Can.PHRASES: N_("You cannot chat at this table now."),
    Can.PLAY_ON: N_("The table gives an absent player 20 seconds before the rest may play on."),
    Can.REMOVE: _MOVED_ON,
    Can.RESUME: _NOT_PAUSABLE,
    Can.SEAT_BOT: N_("There is no free seat for a bot."),
    Can.SHOW: N_("You can show your cards between the end of a hand and the next deal."),
    Can.SIT: N_("Only friends may change seats, and only before the start."),
    Can.SIT_OUT: N_("You cannot sit out of this game."),
    Can.SKIP: N_("You can skip only in practice, with nothing left to decide in the hand."),
    Can.START: _STARTED,
    Can.STRADDLE: N_("You cannot straddle in this game."),
    Can.TAKE_SEAT: N_("There is no seat that you can take now."),
    Can.WATCH: N_("To give up a seat during a game, leave it."),
}
_HOSTS_ONLY = {
    *(Can.CLOCK, Can.GAME, Can.GIVE_SEAT, Can.HAND_OVER, Can.LOCK, Can.OPTIONS),
    *(Can.REMOVE, Can.SEAT_BOT, Can.START),
}
#: Among friends. Someone who plays alone has these too.
_HOSTS_OR_ALONE = {Can.END, Can.PAUSE, Can.RESUME}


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
        for_host = wanted in _HOSTS_ONLY or (wanted in _HOSTS_OR_ALONE and self.policy.invites)
        if for_host and not self._hosts(member):
            raise Refusal(Code.NOT_HOST, _("Only the host of a friends’ table can do that."))
        raise Refusal(Code.ILLEGAL, _(_WHY_NOT[wanted]))

    def _of_the_table(self) -> Iterator[Can]:
        table, policy = self.live.table, self.policy
        if table.turn and not policy.scripted:
            yield Can.PROOF
        if policy.duplicate:
            yield Can.BOARD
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
            if policy.own_pace:
                yield Can.PACE
            if policy.hints:
                yield Can.HINT
            if clock.may_play_on(live):
                yield Can.PLAY_ON

    def _of_member(self, member: Member) -> Iterator[Can]:
        live = self.live
        if live.still_in(member):
            yield from self._as_player(member)
        elif self.policy.directed and live.in_progress and member.claim is not None:
            yield Can.FORFEIT
        if live.in_progress and self.policy.informal:
            if not self.policy.scripted and (seat := live.seat_held(member)) is not None:
                yield from self._on_the_floor(seat)
            if member is self.host:
                yield Can.PAUSE if live.table.status == Status.PLAYING else Can.RESUME
                if live.ring and not live.floor.is_last_hand(live.state):
                    yield Can.END
        if self.policy.invites:
            yield from self._among_friends(member)

    def _as_player(self, member: Member) -> Iterator[Can]:
        live = self.live
        if not self.policy.scripted:
            yield Can.PLAN
            if not live.ring and not live.broke(member):
                yield Can.FORFEIT
        if member.state in (MemberState.STOOD_IN, MemberState.SITTING_OUT):
            yield Can.BACK
        if self.policy.own_pace and clock.may_skip(live, member):
            yield Can.SKIP

    def _on_the_floor(self, seat: int) -> Iterator[Can]:
        live, floor = self.live, self.live.floor
        if floor.may_show(live.state, seat):
            yield Can.SHOW
        if floor.stance(live.state, seat):
            yield Can.SIT_OUT
            if floor.has_straddle(live.table.options):
                yield Can.STRADDLE
        if floor.top_up(live.state, seat):
            yield Can.BUY
            if not live.ring:
                yield Can.DECLINE

    def _among_friends(self, member: Member) -> Iterator[Can]:
        live = self.live
        if member.seat is None:
            yield Can.WATCH
            if claims.open_seats(live) and claims.may_claim(live, member):
                yield Can.TAKE_SEAT
        elif live.waiting:
            yield from (Can.SIT, Can.WATCH)
        elif live.ring and live.in_progress:
            yield Can.WATCH
        if member is self.host and not live.table.successor_id:
            yield from self._as_host()

    def _as_host(self) -> Iterator[Can]:
        live = self.live
        yield from (Can.LOCK, Can.REMOVE, Can.HAND_OVER)
        if live.waiting:
            yield from (Can.START, Can.OPTIONS, Can.GAME)
            if not live.fills_seats and live.free_seats():
                yield Can.SEAT_BOT
        elif live.in_progress:
            yield Can.CLOCK
            if claims.free_seats(live) and live.floor.buy_in(live.state, None):
                yield Can.SEAT_BOT
            if claims.absent_guests(live):
                yield Can.GIVE_SEAT

    def _hosts(self, member: Member) -> bool:
        return self.policy.invites and member is self.host
