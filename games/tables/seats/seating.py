"""Who sits where: before the start, at it, and for those who come late."""

import random
from collections.abc import Mapping, Sequence

from accounts.errors import Code
from accounts.models import User
from accounts.spelling import name_key
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.models import Member, MemberState
from games.tables.live import LiveTable
from games.tables.moving import steps
from games.tables.moving.commit import Unchanged, acting
from games.tables.permissions import Can, Permissions
from games.tables.policies.base import Absence
from games.tables.seats import claims, stakes, states
from wording import _

BOT_NAMES = (
    *("Ada", "Basil", "Cleo", "Dante", "Edie", "Felix", "Greta", "Hugo", "Ines", "Jules"),
    *("Kemal", "Lotte", "Milo", "Nadia", "Otto", "Priya", "Rufus", "Suki", "Theo", "Vera"),
)


def sit(table_id: str, user: User, seat: int) -> None:
    """Move to another seat before the start, changing places with whoever has it."""
    with acting(table_id, user, Can.SIT) as (live, member):
        if not 0 <= seat < live.table.options["seats"]:
            raise Refusal(Code.ILLEGAL, _("There is no such seat."))
        holder = live.at_seat(seat)
        reseat({holder: member.seat, member: seat} if holder else {member: seat})


def take_seat(table_id: str, user: User, seat: int, chips: int | None = None) -> None:
    """A watcher has a seat at once in the waiting room, and in a game from the next deal."""
    with acting(table_id, user) as (live, member):
        if seat == member.seat or (seat == member.claim and chips in (None, member.buying)):
            raise Unchanged
        if seat != member.claim:
            Permissions(live).require(member, Can.TAKE_SEAT)
            if seat not in claims.open_seats(live):
                raise Refusal(Code.ILLEGAL, _("That seat is not free. Choose another."))
        wish(member, wants_seat=True)
        if live.waiting:
            reseat({member: seat})
            return
        states.SHOWS_UP.apply(member)
        buying = stakes.checked(claims.for_sale(live, member), chips) if live.ring else 0
        claims.record(member, seat, buying)


def watch(table_id: str, user: User, watching: bool) -> None:
    """Choose only to watch, or wait for a seat again."""
    with acting(table_id, user, Can.WATCH) as (live, member):
        wish(member, wants_seat=not watching)
        if watching and live.still_in(member):
            stakes.stand_up(live, member)
        elif live.in_progress:
            steps.wind_up(live)
        elif watching and live.waiting:
            reseat({member: None})
        fill_seats(live)


def wish(member: Member, *, wants_seat: bool) -> None:
    member.wants_seat = wants_seat
    member.save(update_fields=["wants_seat"])


def start(live: LiveTable) -> None:
    """Give the empty seats to bots, unless they stay free, and deal."""
    if live.fills_seats:
        seat_bots(live)
    seated = [member for member in live.members if member.seat is not None]
    if len(seated) < 2:
        raise Refusal(Code.ILLEGAL, _("It takes two to play. Wait for a friend, or seat a bot."))
    if live.policy.absence is Absence.STAND_IN:
        for member in seated:
            if member.state != MemberState.ACTIVE:
                states.GETS_STAND_IN.apply(member)
    if order := steps.begin(live).seating:
        reseat({member: order.index(member.seat or 0) for member in seated})
    for member in seated:
        member.entrant = member.seat
    Member.objects.bulk_update(seated, ["entrant"])
    live.occupancies.begin(seated, live.table.turn)


def seat_bots(live: LiveTable, rating: int | None = None) -> None:
    empty = live.free_seats()
    live.members += [
        Member.objects.create(table=live.table, seat=seat, bot_name=name, rating=rating)
        for seat, name in zip(empty, bot_names(live, len(empty)), strict=True)
    ]


def bot_names(live: LiveTable, count: int) -> list[str]:
    taken = {name_key(member.name) for member in live.members}
    spare = [name for name in BOT_NAMES if name_key(name) not in taken]
    return random.sample(spare if len(spare) >= count else BOT_NAMES, count)


def fill_seats(live: LiveTable) -> None:
    """In a waiting room, free seats go to those who want one, in order of arrival."""
    if live.waiting:
        queue = [member for member in live.people if member.seat is None and member.wants_seat]
        reseat(dict(zip(queue, live.free_seats(), strict=False)))


def seats_for(game: AnyGame, asked: int, people: int) -> int:
    """The seats grow to hold a group, as far as the game allows."""
    counts = set(game.seat_counts) - (set(game.special_seat_counts) - {asked})
    enough = (count for count in counts if count >= max(asked, people))
    return min(enough, default=game.seat_counts[-1])


def share_out(queue: Sequence[Member], count: int) -> dict[Member, int | None]:
    """Seats for the first in the queue. Old ones are kept, so that partners stay partners."""
    players = queue[:count]
    kept = {each: each.seat for each in players if each.seat is not None and each.seat < count}
    free = (seat for seat in range(count) if seat not in kept.values())
    return {each: kept[each] if each in kept else next(free, None) for each in queue}


def reseat(seats: Mapping[Member, int | None]) -> None:
    # Everyone stands up first, since no two members may hold one seat even for a moment.
    Member.objects.filter(pk__in=[member.pk for member in seats]).update(seat=None)
    for member, seat in seats.items():
        member.seat = seat
        member.save(update_fields=["seat"])
