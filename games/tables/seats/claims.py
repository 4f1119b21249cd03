"""Which seats may change hands. A watcher claims one, and it is theirs from the next deal."""

from games.models import Member, MemberState
from games.tables.live import LiveTable
from games.tables.seats import states


def open_seats(live: LiveTable) -> list[int]:
    """Those that a watcher may ask for: the free ones, or in a game the unclaimed bots'."""
    if live.waiting:
        return live.free_seats()
    if not _deals_again(live):
        return []
    claimed = {member.claim for member in live.members}
    bots = [member for member in live.members if member.is_bot and live.still_in(member)]
    return sorted(bot.seat for bot in bots if bot.seat is not None and bot.seat not in claimed)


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


def record(member: Member, seat: int | None) -> None:
    member.claim = seat
    member.save(update_fields=["claim"])


def drop_lapsed(live: LiveTable) -> None:
    """The seat went out, its holder came back, or the one who claimed it has gone."""
    for member in live.members:
        if member.claim is not None and not _stands(live, member, live.at_seat(member.claim)):
            record(member, None)


def _stands(live: LiveTable, claimant: Member, holder: Member | None) -> bool:
    if holder is None or not live.still_in(holder) or holder.present:
        return False
    return claimant.state == MemberState.ACTIVE and claimant.wants_seat


def pass_seat(live: LiveTable, claimant: Member, turn: int) -> None:
    """The last holder sees nothing of the seat from `turn` on, and the claimant nothing before."""
    holder = next(member for member in live.members if member.seat == claimant.claim)
    live.occupancies.end(holder, turn)
    holder.seat = None
    holder.save(update_fields=["seat"])
    if holder.is_bot:
        states.LEAVES.apply(holder)
    claimant.seat, claimant.claim = claimant.claim, None
    claimant.save(update_fields=["seat", "claim"])
    live.occupancies.begin([claimant], turn)
