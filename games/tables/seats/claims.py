"""Which seats may change hands. A watcher claims one, and it is theirs from the next deal."""

from collections.abc import Iterable

from games.engine.floor import Chips
from games.models import Member, MemberState
from games.tables.live import LiveTable
from games.tables.seats import states


def open_seats(live: LiveTable) -> list[int]:
    """Those that a watcher may ask for: the free ones, and in a game the bots'."""
    if live.waiting:
        return live.free_seats()
    if not _deals_again(live):
        return []
    bots = [member.seat for member in live.members if member.is_bot and live.still_in(member)]
    return _unclaimed(live, [*bots, *live.floor.free_seats(live.state)])


def free_seats(live: LiveTable) -> list[int]:
    """Those of the open seats that nobody plays."""
    if live.waiting:
        return live.free_seats()
    return _unclaimed(live, live.floor.free_seats(live.state)) if live.in_progress else []


def _unclaimed(live: LiveTable, seats: Iterable[int | None]) -> list[int]:
    claimed = {member.claim for member in live.members}
    return sorted(seat for seat in seats if seat is not None and seat not in claimed)


def may_claim(live: LiveTable, member: Member) -> bool:
    """Whoever has had a place keeps it, except in a ring game."""
    if live.ring and live.in_progress:
        return live.floor.buy_in(live.state, member.entrant) is not None
    return member.entrant is None


def for_sale(live: LiveTable, member: Member) -> Chips | None:
    """What they may add to their seat or, in a ring game, sit down with."""
    if not live.in_progress or not member.belongs:
        return None
    if member.seat is not None:
        return live.floor.top_up(live.state, member.seat)
    return live.floor.buy_in(live.state, member.entrant) if live.ring else None


def takes_over(live: LiveTable, seat: int) -> bool:
    """Whether this seat passes on with its chips. A bot leaves a ring game with its own."""
    holder = live.at_seat(seat)
    return holder is not None and live.still_in(holder) and not (live.ring and holder.is_bot)


def absent_guests(live: LiveTable) -> list[Member]:
    """Those whose seat the host may hand on. An account can always log in elsewhere."""
    if not _deals_again(live):
        return []
    return [
        member
        for member in live.people
        if not member.present and live.still_in(member) and member.user and member.user.is_guest
    ]


def _deals_again(live: LiveTable) -> bool:
    return live.in_progress and live.game.may_deal_again(live.state)


def record(member: Member, seat: int | None, chips: int = 0) -> None:
    member.claim, member.buying = seat, chips
    member.save(update_fields=["claim", "buying"])


def drop_lapsed(live: LiveTable) -> None:
    """The seat went out, its holder came back, or the one who claimed it has gone."""
    for member in list(live.members):
        if member.claim is None or _stands(live, member, member.claim):
            continue
        if member.is_bot:
            live.delete(member)
        else:
            record(member, None)


def _stands(live: LiveTable, claimant: Member, seat: int) -> bool:
    if live.policy.directed:
        # They have their chips with them, so only leaving gives it up.
        return claimant.belongs
    if not (_deals_again(live) and claimant.state == MemberState.ACTIVE and claimant.wants_seat):
        return False
    holder = live.at_seat(seat)
    if holder and takes_over(live, seat):
        return not holder.present
    return live.floor.buy_in(live.state, claimant.entrant) is not None


def pass_seat(live: LiveTable, claimant: Member, entrant: int | None, turn: int) -> None:
    """The last holder sees nothing of the seat from `turn` on, and the claimant nothing before."""
    seat = claimant.claim
    if seat is not None and (holder := live.at_seat(seat)):
        if holder.entrant == entrant:
            holder.entrant = None
        unseat(live, holder, turn)
    claimant.seat, claimant.entrant, claimant.claim, claimant.buying = seat, entrant, None, 0
    claimant.save(update_fields=["seat", "entrant", "claim", "buying"])
    live.occupancies.begin([claimant], turn)


def unseat(live: LiveTable, member: Member, turn: int) -> None:
    live.occupancies.end(member, turn)
    member.seat, member.buying, member.waits_for_blind = None, 0, False
    member.save(update_fields=["seat", "entrant", "buying", "waits_for_blind"])
    (states.LEAVES if member.is_bot else states.SITS_IN).apply(member)
