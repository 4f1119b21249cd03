"""Who is let in, and how people go."""

from django.db.models import Q

from accounts import lapses, limits
from accounts.errors import Code
from accounts.models import User
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.models import OPEN, EndReason, Member, MemberState, Mover, Status, Table
from games.tables.live import LiveTable, removed
from games.tables.moving import finishing, steps
from games.tables.moving.commit import Unchanged, acting
from games.tables.seats import blocks, seating, stakes, states
from games.tables.signals import chips_settled
from games.tables.telling import chat
from wording import Phrase, _


def admit(
    live: LiveTable,
    user: User,
    *,
    wants_seat: bool = True,
    wait: bool = False,
    past_the_crowd: bool = False,
) -> Member:
    """Seat a user, or let them watch. A full waiting room refuses one who will not `wait`."""
    member = live.find(user)
    if member and member.belongs:
        return member
    check_welcome(live, user)
    check_room_for(user)
    gets_seat = wants_seat and live.waiting and live.free_seats()
    if not (gets_seat or past_the_crowd):
        _check_room_to_watch(live)
    if wants_seat and not wait and live.waiting and not gets_seat:
        raise Refusal(Code.FULL, _("Every seat is taken, but you can watch."))
    if member is None:
        hears_after = chat.last_kept_from(live, user)
        member = Member.objects.create(table=live.table, user=user, hears_after=hears_after)
        live.members.append(member)
    elif live.waiting:
        member = _send_to_the_back(live, member)
    states.REJOINS.apply(member)
    seating.wish(member, wants_seat=wants_seat)
    seating.fill_seats(live)
    live.note_act()
    return member


def _check_room_to_watch(live: LiveTable) -> None:
    if limits.reached(sum(each.watches for each in live.people), limits.WATCHERS):
        raise Refusal(
            Code.CROWDED,
            _(
                "This table has {most} watchers, and room for no more. "
                "Try again when someone has left.",
                most=limits.WATCHERS,
            ),
        )


def _send_to_the_back(live: LiveTable, old: Member) -> Member:
    """Someone who left a waiting room comes back as a newcomer, and so no longer the host."""
    new = Member.objects.create(
        table=live.table,
        away_since=old.away_since,
        first_id=old.first_id or old.id,
        hears_after=old.hears_after,
    )
    old.lines.update(member=new)
    old.connections.update(member=new)
    live.members = [*(each for each in live.members if each is not old), new]
    old.delete()
    new.user = old.user
    new.save(update_fields=["user"])
    return new


def check_welcome(live: LiveTable, user: User | None, *, past_the_lock: bool = False) -> None:
    """Refuse someone who wants to come in, or back in, if the host or a block says no."""
    member = live.find(user) if user else None
    if member and member.state == MemberState.REMOVED:
        raise removed()
    if live.table.status == Status.CLOSED:
        raise Refusal(Code.EXPIRED, _("Staff have closed this table."))
    # The lock before blocks, or a stranger could learn of one at a table that is shut to all.
    if live.table.locked and not (past_the_lock or (user and _one_of_the_group(live, user))):
        raise Refusal(Code.LOCKED, _("The host has locked this table."))
    if user:
        blocks.check(live.table, user, live.people)


def _one_of_the_group(live: LiveTable, user: User) -> bool:
    """Whoever has played in one of its games, or has a place at one of its tables."""
    own = Q(occupancies__isnull=False) | ~Q(state__in=Member.GONE)
    places = user.memberships.filter(table__group=live.table.group)
    return places.filter(own).exists() and not places.filter(state=MemberState.REMOVED).exists()


def check_room_for(user: User) -> None:
    seats = user.memberships.filter(table__status__in=OPEN).exclude(state__in=Member.GONE)
    if limits.reached(seats.count(), limits.OPEN_TABLES):
        raise Refusal(
            Code.THROTTLED,
            _(
                "You have {most} unfinished games. Leave some, from the home page.",
                most=limits.OPEN_TABLES,
            ),
        )


def leave(table_id: str, user: User) -> None:
    with acting(table_id, user) as (live, member):
        if not member.belongs:
            raise Unchanged
        dismiss(live, member)
    # A director may have moved them on while this was on its way.
    if member.moved_to:
        leave(member.moved_to, user)
    # Play again may have saved them a seat, which they have not come to.
    saved = user.memberships.filter(table__predecessor=table_id, state=MemberState.EXPECTED)
    for successor_id in saved.values_list("table_id", flat=True):
        leave(successor_id, user)


def dismiss(
    live: LiveTable, member: Member, how: states.Change = states.LEAVES, why: Phrase | None = None
) -> None:
    """Take someone out for good, and out of the game if they are still in it.

    `why` is for someone who loses a rated seat without choosing to.
    """
    playing = live.still_in(member)
    forfeits = playing and not live.ring and not live.broke(member)
    how.apply(member)
    if live.policy.rated and member.user and (forfeits or live.waiting):
        lapses.note(member.user, why)
    if forfeits:
        member.forfeited = True
        member.save(update_fields=["forfeited"])
        live.occupancies.end(member, live.table.turn + 1)
        steps.take(live, Move(Kind.FORFEIT, member.seat), Mover.PERSON)
    elif playing:
        (stakes.stand_up if live.ring else stakes.take_place)(live, member)
    elif live.waiting:
        _free_seat(live, member)
    elif live.in_progress:
        # The game may have been going on for their claim alone.
        steps.wind_up(live)
    if live.policy.directed and live.mid_hand:
        chips_settled.send(sender=Table, live=live)


def _free_seat(live: LiveTable, member: Member) -> None:
    seating.reseat({member: None})
    seating.fill_seats(live)
    # At a rated table, those who stay must not learn who it was.
    if member.is_bot or not live.named:
        live.delete(member)
    elif live.policy.solitary:
        finishing.close(live.table, EndReason.ABANDONED)
