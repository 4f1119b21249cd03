"""What the host of a friends' table may do."""

from collections.abc import Mapping

from accounts.errors import Code
from accounts.models import User
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.models import MemberState, Table
from games.tables.live import LiveTable
from games.tables.moving.commit import acting, republish
from games.tables.permissions import Can
from games.tables.seats import claims, door, seating, states


def start(table_id: str, user: User) -> None:
    with acting(table_id, user, Can.START) as (live, _):
        if not live.players:
            raise Refusal(Code.ILLEGAL, "Somebody must take a seat first.")
        seating.start(live)
    _tell_those_behind(table_id)


def change_options(table_id: str, user: User, changes: Mapping[str, object]) -> None:
    with acting(table_id, user, Can.OPTIONS) as (live, _):
        table = live.table
        table.options = live.policy.checked_options(live.game, {**table.options, **changes})
        if len(live.players) > int(table.options["seats"]):
            raise Refusal(Code.BAD_OPTIONS, f"{len(live.players)} people are already seated.")
        _fit_seats(live)


def change_game(table_id: str, user: User, game: AnyGame, changes: Mapping[str, object]) -> None:
    """The clock, pace and bots stay as they are. With too few seats, the last to come wait."""
    with acting(table_id, user, Can.GAME) as (live, _):
        table, kept = live.table, dict(live.table.options)
        if game is not live.game:
            for name in ("seats", *(option.name for option in live.game.options)):
                del kept[name]
        options = live.policy.checked_options(game, {**kept, **changes})
        wanting = sum(member.wants_seat for member in live.people)
        options["seats"] = seating.seats_for(game, int(options["seats"]), wanting)
        table.game, table.options = game.key, options
        _fit_seats(live)
    _tell_those_behind(table_id)


def set_locked(table_id: str, user: User, shut: bool) -> None:
    with acting(table_id, user, Can.LOCK) as (live, _):
        live.table.locked = shut


def remove(table_id: str, user: User, member_id: int) -> None:
    with acting(table_id, user, Can.REMOVE) as (live, host):
        target = live.by_id(member_id)
        if target is None or target.is_bot:
            raise Refusal(Code.ILLEGAL, "That player is not at the table.")
        # Someone who hosts while the first host is away may free their seat, but not ban them.
        first_host = target is live.people[0]
        if target is host or (first_host and not live.waiting and target.seat is not None):
            raise Refusal(Code.ILLEGAL, "The player who opened the table cannot be removed.")
        door.dismiss(live, target, states.LEAVES if first_host else states.IS_REMOVED)


def give_seat(table_id: str, user: User, seat: int, member_id: int) -> None:
    """Hand an absent guest's seat to a watcher. A bot plays it until the next deal."""
    with acting(table_id, user, Can.GIVE_SEAT) as (live, _):
        holder, watcher = live.at_seat(seat), live.by_id(member_id)
        if holder is None or holder not in claims.absent_guests(live):
            raise Refusal(Code.ILLEGAL, "That is not the seat of a guest who is away.")
        watching = watcher and watcher.seat is None and watcher.state == MemberState.ACTIVE
        if not watcher or not watching or not watcher.present:
            raise Refusal(Code.ILLEGAL, "A seat can only go to someone who is here and watching.")
        for other in live.members:
            if other.claim == seat:
                claims.record(other, None)
        states.GETS_STAND_IN.apply(holder)
        seating.wish(watcher, wants_seat=True)
        claims.record(watcher, seat)


def _fit_seats(live: LiveTable) -> None:
    wanting = [member for member in live.people if member.wants_seat]
    queue = sorted(wanting, key=lambda member: member.seat is None)
    seating.reseat(seating.share_out(queue, int(live.table.options["seats"])))


def _tell_those_behind(table_id: str) -> None:
    """Whoever is still looking at the last game's results."""
    republish(Table.objects.filter(successor=table_id).values_list("id", flat=True))
