"""What a player does during a game."""

from django.utils import timezone

from accounts.models import User
from games.engine import moves
from games.engine.game import Action, Stage
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.models import Member, Mode, Mover, Status
from games.tables import clock, steps, wire
from games.tables.commit import Unchanged, locked
from games.tables.live import LiveTable

_NOT_PLAYING = {
    Status.WAITING.value: ("illegal", "The game has not started."),
    Status.PAUSED.value: ("paused", "The game is paused."),
    Status.FINISHED.value: ("illegal", "The game is over."),
    Status.CLOSED.value: ("illegal", "The table is closed."),
}


def play(table_id: str, user: User, action: object, turn: int) -> None:
    with locked(table_id, to_move=True) as live:
        member = live.member(user)
        if turn != live.table.turn:
            raise Refusal("stale", "The table moved on before that arrived.")
        if live.table.status != Status.PLAYING:
            raise Refusal(*_NOT_PLAYING[live.table.status])
        if not isinstance(action, dict):
            raise Refusal("bad_message", "A move's action must be an object with a kind.")
        chosen: Action = moves.permitted(wire.legal(live, member), action)
        if live.stage is Stage.BREAK:
            wake(live, member)
            _ask_for_next(live, member)
        else:
            wake(live, member, moved=True)
            clock.draw_on_bank(live.table, member)
            steps.take(live, Move(Kind.ACT, member.seat, chosen), Mover.PERSON)


def set_paused(table_id: str, user: User, paused: bool) -> None:
    with locked(table_id) as live:
        live.member(user)
        table = live.table
        if table.mode != Mode.PRACTICE or not live.in_progress:
            raise Refusal("illegal", "Only a practice game in progress can be paused.")
        status = Status.PAUSED if paused else Status.PLAYING
        if table.status == status:
            raise Unchanged
        table.status = status
        table.clock_from = max(table.clock_from, timezone.now())


def come_back(table_id: str, user: User) -> None:
    """Take one's seat back from the stand-in."""
    with locked(table_id) as live:
        wake(live, live.member(user))


def wake(live: LiveTable, member: Member, *, moved: bool = False) -> None:
    """Someone has shown that they are there. In a ranked game only a move wipes out timeouts."""
    timeouts = member.timeouts if live.ranked and not moved else 0
    if member.idle or member.timeouts != timeouts:
        member.idle, member.timeouts = False, timeouts
        member.save(update_fields=["idle", "timeouts"])


def _ask_for_next(live: LiveTable, member: Member) -> None:
    table = live.table
    table.ready = [*table.ready, member.seat]
    table.played_at = timezone.now()
    awaited = [each for each in live.people_still_in() if each.present and not each.idle]
    if all(each.seat in table.ready for each in awaited):
        steps.take(live, Move(Kind.PROCEED), Mover.PERSON)
