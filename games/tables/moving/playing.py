"""What a player does during a game."""

from django.utils import timezone

from accounts.errors import Code
from accounts.models import User
from games.engine import moves
from games.engine.game import Action, Stage
from games.engine.moves import Kind, Move
from games.engine.options import check_options
from games.engine.refusal import Refusal
from games.models import Member, MemberState, Mover, Status, Table
from games.tables.live import LiveTable
from games.tables.moving import steps
from games.tables.moving.commit import Unchanged, acting, locked
from games.tables.permissions import Can, Permissions
from games.tables.policies.options import PACE
from games.tables.seats import next_deal, states
from games.tables.telling import wire
from games.tables.timing import clock
from wording import N_, _

_NOT_PLAYING = {
    Status.WAITING.value: (Code.ILLEGAL, N_("The game has not started.")),
    Status.PAUSED.value: (Code.PAUSED, N_("The game is paused.")),
    Status.FINISHED.value: (Code.ILLEGAL, N_("The game is over.")),
    Status.CLOSED.value: (Code.ILLEGAL, N_("The table is closed.")),
}


def play(table_id: str, user: User, action: object, turn: int) -> None:
    with locked(table_id, to_move=True) as live:
        make_move(live, user, action, turn)


def make_move(live: LiveTable, user: User, action: object, turn: int) -> None:
    member = live.member(user)
    _check_turn(live.table, turn)
    if live.table.status != Status.PLAYING:
        code, why = _NOT_PLAYING[live.table.status]
        raise Refusal(code, _(why))
    if not isinstance(action, dict):
        raise Refusal(Code.BAD_MESSAGE, _("A move's action must be an object with a kind."))
    chosen: Action = moves.permitted(wire.legal(live, member), action)
    if live.stage is Stage.BREAK:
        wake(live, member)
        _ask_for_next(live, member)
    else:
        wake(live, member, moved=True)
        clock.draw_on_bank(live.table, member)
        steps.take(live, Move(Kind.ACT, member.seat, chosen), Mover.PERSON)


def show(table_id: str, user: User, turn: int | None) -> None:
    with acting(table_id, user) as (live, member):
        if turn is not None:
            _check_turn(live.table, turn)
        seat = live.seat_held(member) if live.stage is Stage.BREAK else None
        # A second tap, or cards that were face up already.
        if live.policy.informal and seat is not None and not live.floor.may_show(live.state, seat):
            raise Unchanged
        Permissions(live).require(member, Can.SHOW)
        steps.take(live, next_deal.request(member.seat, "show"), Mover.PERSON)


def _check_turn(table: Table, turn: int) -> None:
    if not table.turn - table.asides <= turn <= table.turn:
        raise Refusal(Code.STALE, _("The table moved on before that arrived."))


def set_pace(table_id: str, user: User, pace: str) -> None:
    with acting(table_id, user, Can.PACE) as (live, _):
        table = live.table
        table.options = table.options | check_options([PACE], {PACE.name: pace})
        # The pause under way was measured at the old pace.
        table.clock_from = min(table.clock_from, timezone.now() + clock.paced(table, 1))


def skip(table_id: str, user: User) -> None:
    """Have the rest of the hand played without pauses."""
    with acting(table_id, user) as (live, member):
        table = live.table
        # A second tap, or one that the end of the hand overtook.
        if live.policy.own_pace and (table.skipping or not live.mid_hand):
            raise Unchanged
        Permissions(live).require(member, Can.SKIP)
        table.skipping, table.clock_from = True, timezone.now()


def play_on(table_id: str, user: User, member_id: int) -> None:
    """Stop waiting for an absent player: a bot stands in until they return."""
    with acting(table_id, user) as (live, member):
        absent = live.by_id(member_id)
        # Several friends may tap at once.
        if absent and absent.state == MemberState.STOOD_IN:
            raise Unchanged
        if absent is None or absent is not clock.awaited(live):
            raise Refusal(Code.ILLEGAL, _("The table is not waiting for that player."))
        Permissions(live).require(member, Can.PLAY_ON)
        states.GETS_STAND_IN.apply(absent)


def come_back(table_id: str, user: User) -> None:
    """Take one's seat back from the stand-in, or stop sitting out."""
    with acting(table_id, user) as (live, member):
        states.SITS_IN.apply(member)
        wake(live, member)


def wake(live: LiveTable, member: Member, *, moved: bool = False) -> None:
    """Someone has shown that they are there. In a rated game only a move wipes out timeouts."""
    states.SHOWS_UP.apply(member)
    if member.timeouts and (moved or not live.policy.rated):
        member.timeouts = 0
        member.save(update_fields=["timeouts"])


def _ask_for_next(live: LiveTable, member: Member) -> None:
    table = live.table
    table.ready = [*table.ready, member.seat]
    table.played_at = timezone.now()
    here = [each for each in live.people if each.present and each.state == MemberState.ACTIVE]
    if all(each.seat in table.ready for each in here if live.still_in(each)):
        steps.take(live, Move(Kind.PROCEED), Mover.PERSON)
