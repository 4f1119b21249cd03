"""What the host of a friends' table may do."""

from collections.abc import Mapping

from accounts.errors import Code
from accounts.models import User
from games import offering
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.models import OPEN, Member, MemberState, Table
from games.tables.live import LiveTable
from games.tables.moving.commit import Unchanged, acting, republish
from games.tables.permissions import Can, Permissions
from games.tables.policies.options import seats_option
from games.tables.seats import claims, door, running, seating, states
from wording import _, n_


def start(table_id: str, user: User) -> None:
    with acting(table_id, user, Can.START) as (live, _host):
        if not live.players:
            raise Refusal(Code.ILLEGAL, _("Somebody must take a seat first."))
        offering.check_start(live.game)
        seating.start(live)
    _tell_those_behind(table_id)


def change_options(table_id: str, user: User, changes: Mapping[str, object]) -> None:
    with acting(table_id, user) as (live, host):
        table = live.table
        if live.in_progress and changes and changes.keys() <= running.CLOCK_OPTIONS:
            running.change_clock(live, host, changes)
            return
        Permissions(live).require(host, Can.OPTIONS)
        table.options = live.policy.checked_options(live.game, {**table.options, **changes})
        if len(live.players) > int(table.options["seats"]):
            raise Refusal(
                Code.BAD_OPTIONS,
                n_(
                    "{count} person is already seated.",
                    "{count} people are already seated.",
                    len(live.players),
                ),
            )
        _fit_seats(live)


def change_game(table_id: str, user: User, game: AnyGame, changes: Mapping[str, object]) -> None:
    """The clock, pace and bots stay as they are. With too few seats, the last to come wait."""
    with acting(table_id, user, Can.GAME) as (live, _host):
        table, kept = live.table, dict(live.table.options)
        if game is not live.game:
            offering.check_offered(game)
            for option in (seats_option(game), *live.game.options, *live.game.house_rules):
                kept.pop(option.name, None)
        options = live.policy.checked_options(game, {**kept, **changes})
        wanting = sum(member.wants_seat for member in live.people)
        options["seats"] = seating.seats_for(game, int(options["seats"]), wanting)
        table.game, table.options = game.key, options
        _fit_seats(live)
    _tell_those_behind(table_id)


def set_locked(table_id: str, user: User, shut: bool) -> None:
    with acting(table_id, user, Can.LOCK) as (live, _host):
        live.table.locked = shut
        if shut:
            live.table.listed = False


def set_listed(table_id: str, user: User, listed: bool) -> None:
    with acting(table_id, user, Can.LOCK) as (live, _host):
        if listed and live.table.status not in OPEN:
            raise Refusal(
                Code.ILLEGAL, _("This game is over. Open the next one to anyone instead.")
            )
        live.table.listed = listed
        if listed:
            live.table.locked = False


def remove(table_id: str, user: User, member_id: int) -> None:
    with acting(table_id, user, Can.REMOVE) as (live, host):
        target = live.by_id(member_id)
        if target is None or (target.is_bot and not _may_remove_bot(live, target)):
            raise Refusal(Code.ILLEGAL, _("That player is not at the table."))
        # Someone who hosts while the first host is away may free their seat, but not ban them.
        first_host = target is live.owner
        if target is host or (first_host and not live.waiting and target.seat is not None):
            raise Refusal(Code.ILLEGAL, _("The table’s own host cannot be removed."))
        may_return = first_host or target.is_bot
        door.dismiss(live, target, states.LEAVES if may_return else states.IS_REMOVED)


def _may_remove_bot(live: LiveTable, bot: Member) -> bool:
    return live.waiting or bot.claim is not None or (live.ring and live.still_in(bot))


def seat_bot(table_id: str, user: User, seat: int) -> None:
    with acting(table_id, user) as (live, host):
        free, bots = claims.free_seats(live), [each for each in live.members if each.is_bot]
        # A second tap.
        if seat not in free and any(seat in (bot.seat, bot.claim) for bot in bots):
            raise Unchanged
        Permissions(live).require(host, Can.SEAT_BOT)
        if seat not in free:
            raise Refusal(Code.ILLEGAL, _("That seat is not free. Choose another."))
        (name,) = seating.bot_names(live, 1)
        place = {"seat" if live.waiting else "claim": seat}
        live.members.append(Member.objects.create(table=live.table, bot_name=name, **place))


def give_seat(table_id: str, user: User, seat: int, member_id: int) -> None:
    """Hand an absent guest's seat to a watcher. A bot plays it until the next deal."""
    with acting(table_id, user, Can.GIVE_SEAT) as (live, _host):
        holder, watcher = live.at_seat(seat), live.by_id(member_id)
        if holder is None or holder not in claims.absent_guests(live):
            raise Refusal(Code.ILLEGAL, _("That is not the seat of a guest who is away."))
        watching = watcher and watcher.seat is None and watcher.state == MemberState.ACTIVE
        if not watcher or not watching or not watcher.present or watcher.entrant is not None:
            raise Refusal(Code.ILLEGAL, _("A seat can only go to a watcher who has yet to play."))
        for other in live.members:
            if other.claim == seat:
                claims.record(other, None)
        states.GETS_STAND_IN.apply(holder)
        seating.wish(watcher, wants_seat=True)
        claims.record(watcher, seat)


def _fit_seats(live: LiveTable) -> None:
    wanting = [member for member in live.people if member.wants_seat]
    queue = sorted(wanting, key=lambda member: member.seat is None)
    count = int(live.table.options["seats"])
    seats = seating.share_out(queue, count)
    for bot in [each for each in live.members if each.is_bot]:
        if bot.seat not in range(count) or bot.seat in seats.values():
            live.delete(bot)
    seating.reseat(seats)


def _tell_those_behind(table_id: str) -> None:
    """Whoever is still looking at the last game's results."""
    republish(Table.objects.filter(successor=table_id).values_list("id", flat=True))
