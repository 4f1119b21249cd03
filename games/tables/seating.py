"""Opening a table, and who comes, sits, starts and goes."""

import random
from collections.abc import Mapping

from django.db import transaction

from accounts import lapses, limits
from accounts.models import Regard, User
from games.engine.game import AnyGame
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.models import OPEN, Member, Mode, Mover, Standing, Status, Table
from games.tables import steps
from games.tables.commit import Unchanged, locked
from games.tables.live import LiveTable, removed
from games.tables.options import checked_options

BOT_NAMES = (
    *("Ada", "Basil", "Cleo", "Dante", "Edie", "Felix", "Greta", "Hugo", "Ines", "Jules"),
    *("Kemal", "Lotte", "Milo", "Nadia", "Otto", "Priya", "Rufus", "Suki", "Theo", "Vera"),
)


@transaction.atomic
def open_table(host: User, game: AnyGame, mode: Mode, options: Mapping[str, object]) -> Table:
    check_room_for(host)
    checked = checked_options(game, mode, options)
    table = Table.objects.create(game=game.key, mode=mode, options=checked)
    Member.objects.create(table=table, user=host, seat=0)
    return table


def admit(live: LiveTable, user: User, *, watch: bool = False, invited: bool = False) -> Member:
    """Seat a user, or let them watch a game that has started. A lock spares the `invited`."""
    member = live.find(user)
    if member and member.standing == Standing.HERE:
        return member
    check_welcome(live, user, invited=invited)
    if not invited:
        check_room_for(user)
    if live.table.status == Status.WAITING and not free_seats(live) and not watch:
        raise Refusal("full", "Every seat is taken, but you can watch.")
    if member is None:
        member = Member(table=live.table, user=user)
        live.members.append(member)
    elif live.table.status == Status.WAITING:
        member = _send_to_the_back(live, member)
    member.standing = Standing.HERE
    member.save()
    seat_watchers(live)
    return member


def _send_to_the_back(live: LiveTable, old: Member) -> Member:
    """Someone who left a waiting room comes back as a newcomer, and so no longer the host."""
    new = Member.objects.create(table=live.table, away_since=old.away_since)
    old.lines.update(member=new)
    old.connections.update(member=new)
    live.members = [*(each for each in live.members if each is not old), new]
    old.delete()
    new.user = old.user
    return new


def check_welcome(live: LiveTable, user: User | None, *, invited: bool = False) -> None:
    """Refuse someone who wants to come in, or back in, if the host has said no."""
    member = live.find(user) if user else None
    if member and member.standing == Standing.REMOVED:
        raise removed()
    if live.table.status == Status.CLOSED:
        raise Refusal("expired", "An administrator has closed this table.")
    hosts = [each.user_id for each in (live.host, *live.people[:1]) if each]
    if user and user.snubbed.filter(by__in=hosts, regard=Regard.BLOCKED).exists():
        raise blocked()
    if live.table.locked and not invited:
        raise Refusal("locked", "The host has locked this table.")


def blocked() -> Refusal:
    return Refusal("blocked", "You cannot join this table.")


def check_room_for(user: User) -> None:
    seats = user.memberships.filter(standing=Standing.HERE, table__status__in=OPEN)
    if limits.reached(seats.count(), limits.OPEN_TABLES):
        raise Refusal(
            "throttled",
            f"You have {limits.OPEN_TABLES} unfinished games. Leave some, from the home page.",
        )


def sit(table_id: str, user: User, seat: int) -> None:
    """Move to another seat before the start, changing places with whoever has it."""
    with locked(table_id) as live:
        member = live.member(user)
        if live.table.status != Status.WAITING or member.seat is None or live.ranked:
            raise Refusal("illegal", "Only friends may change seats, and only before the start.")
        if not 0 <= seat < live.table.options["seats"]:
            raise Refusal("illegal", "There is no such seat.")
        holder = live.at_seat(seat)
        reseat({holder: member.seat, member: seat} if holder else {member: seat})


def leave(table_id: str, user: User) -> None:
    with locked(table_id) as live:
        member = live.member(user)
        if member.standing == Standing.LEFT:
            raise Unchanged
        dismiss(live, member, Standing.LEFT)
    # Play again may have saved them a seat, which they have not come to.
    saved = user.memberships.filter(
        table__predecessor=table_id, idle=True, away_since__isnull=False
    )
    for successor_id in saved.values_list("table_id", flat=True):
        leave(successor_id, user)


def dismiss(live: LiveTable, member: Member, standing: Standing) -> None:
    """Take someone out for good, and out of the game if they are still in it."""
    forfeits = live.in_progress and member in live.people_still_in()
    member.standing = standing
    member.forfeited |= forfeits
    if live.table.status == Status.WAITING:
        member.seat = None
    member.save()
    if live.ranked and member.user and (forfeits or live.table.status == Status.WAITING):
        lapses.note(member.user)
    if forfeits:
        steps.take(live, Move(Kind.FORFEIT, member.seat), Mover.PERSON)
    elif live.table.status == Status.WAITING:
        if live.ranked:
            live.members.remove(member)
            member.delete()
        elif live.table.mode == Mode.PRACTICE:
            # Nobody else can start it, and an open practice table is kept for good.
            live.table.status = Status.CLOSED
        seat_watchers(live)


def start(live: LiveTable) -> None:
    """Give the empty seats to bots and deal."""
    seat_bots(live)
    if order := steps.begin(live).seating:
        seated = [member for member in live.members if member.seat is not None]
        reseat({member: order.index(member.seat or 0) for member in seated})


def seat_bots(live: LiveTable, rating: int | None = None) -> None:
    taken = {member.name.casefold() for member in live.members if member.seat is not None}
    empty = free_seats(live)
    names = random.sample([name for name in BOT_NAMES if name.casefold() not in taken], len(empty))
    live.members += [
        Member.objects.create(table=live.table, seat=seat, bot_name=name, rating=rating)
        for seat, name in zip(empty, names, strict=True)
    ]


def free_seats(live: LiveTable) -> list[int]:
    return [seat for seat in range(live.table.options["seats"]) if live.at_seat(seat) is None]


def seat_watchers(live: LiveTable) -> None:
    if live.table.status == Status.WAITING:
        watchers = [member for member in live.people if member.seat is None]
        reseat(dict(zip(watchers, free_seats(live), strict=False)))


def reseat(seats: Mapping[Member, int]) -> None:
    # Everyone stands up first, since no two members may hold one seat even for a moment.
    Member.objects.filter(pk__in=[member.pk for member in seats]).update(seat=None)
    for member, seat in seats.items():
        member.seat = seat
        member.save(update_fields=["seat"])
