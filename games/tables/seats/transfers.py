"""Into and out of a tournament's locked table. Whoever arrives has a claim, like any latecomer."""

from accounts.models import User
from games.models import Member, Mover
from games.tables.live import LiveTable
from games.tables.moving import steps
from games.tables.seats import claims, next_deal, states

#: A move wakes nobody.
_CARRIED = {each.to.value: each for each in (states.GETS_STAND_IN, states.SITS_OUT)}


def remaining(live: LiveTable) -> list[Member]:
    """Those who are still in, seated or about to be."""
    return [
        member
        for member in live.members
        if member.belongs and (member.claim is not None or live.still_in(member))
    ]


def chips(live: LiveTable) -> dict[Member, int]:
    """Of each who remains. Those in the pot count as their owner's until the hand ends."""
    standings = live.game.standings(live.state)
    return {
        member: member.buying if member.claim is not None else standings[member.entrant or 0].score
        for member in remaining(live)
    }


def next_to_move(live: LiveTable) -> Member:
    """At a break."""
    seat, players = live.floor.next_to_move(next_deal.plan(live).state), remaining(live)
    by_seat = {each.seat if each.claim is None else each.claim: each for each in players}
    return by_seat.get(seat, players[0])


def bring_in(live: LiveTable, user: User | None, bot_name: str, stack: int) -> Member:
    """They have the seat from the next deal, and see nothing of it before."""
    claimed = {member.claim for member in live.members}
    seat = next(seat for seat in live.floor.seats_to_fill(live.state) if seat not in claimed)
    member = _been_here(live, user, bot_name)
    if member is None:
        member = Member(table=live.table, user=user, bot_name=bot_name)
        live.members.append(member)
    member.claim, member.buying, member.moved_to, member.wants_seat = seat, stack, "", True
    member.save()
    states.REJOINS.apply(member)
    return member


def move(member: Member, here: LiveTable, there: LiveTable) -> Member:
    """At a break here. Both tables change in one transaction, so no crash can lose a chip."""
    seat = member.seat
    if seat is not None and member.buying and here.broke(member):
        steps.take(here, next_deal.request(seat, "buy", chips=member.buying), Mover.DEALER)
    arrived = bring_in(there, member.user, member.bot_name, chips(here)[member])
    if change := _CARRIED.get(member.state):
        change.apply(arrived)
    member.moved_to, member.claim, member.buying = there.table.id, None, 0
    member.save(update_fields=["moved_to", "claim", "buying"])
    states.LEAVES.apply(member)
    if seat is not None:
        claims.unseat(here, member, here.table.turn + 1)
        steps.take(here, next_deal.request(seat, "move_out"), Mover.DEALER)
    return arrived


def turn_away(live: LiveTable, member: Member) -> None:
    """Someone who was moved here with no chips, and can no longer buy any."""
    claims.record(member, None)
    steps.wind_up(live)


def _been_here(live: LiveTable, user: User | None, bot_name: str) -> Member | None:
    if user:
        return live.find(user)
    return next((each for each in live.members if each.bot_name == bot_name), None)
