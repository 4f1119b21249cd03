"""A seated player's chips, and how they want to be dealt to."""

from accounts.errors import Code
from accounts.models import User
from games.engine.floor import Chips
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.models import Member, Mover
from games.tables.live import LiveTable
from games.tables.moving import steps
from games.tables.moving.commit import Unchanged, acting
from games.tables.permissions import Can, Permissions
from games.tables.seats import claims, next_deal, states
from wording import _, n_


def buy(table_id: str, user: User, chips: int | None) -> None:
    """A second request replaces the first, so that a double tap buys once."""
    with acting(table_id, user, Can.BUY) as (live, member):
        member.buying = checked(claims.for_sale(live, member), chips)
        member.save(update_fields=["buying"])


def checked(allowed: Chips | None, chips: int | None) -> int:
    assert allowed
    if chips is None or allowed.min <= chips <= allowed.max:
        return chips or allowed.usual
    if allowed.min == allowed.max:
        raise Refusal(
            Code.ILLEGAL,
            n_(
                "You can buy exactly {count} chip.",
                "You can buy exactly {count} chips.",
                allowed.min,
            ),
        )
    raise Refusal(
        Code.ILLEGAL,
        _("You can buy from {least} to {most} chips.", least=allowed.min, most=allowed.max),
    )


def decline(table_id: str, user: User) -> None:
    with acting(table_id, user) as (live, member):
        if member.entrant is not None and not live.ring and not live.still_in(member):
            raise Unchanged
        Permissions(live).require(member, Can.DECLINE)
        take_place(live, member)


def take_place(live: LiveTable, member: Member, by: Mover = Mover.PERSON) -> None:
    """For someone with no chips, who will buy no more."""
    member.buying = 0
    member.save(update_fields=["buying"])
    steps.take(live, next_deal.decline(live, member), by)


def stand_up(live: LiveTable, member: Member) -> None:
    """From a ring game, with their chips."""
    seat = member.seat
    claims.unseat(live, member, live.table.turn + 1)
    steps.take(live, Move(Kind.FORFEIT, seat), Mover.PERSON)


def sit_out(table_id: str, user: User, out: bool, wait: bool) -> None:
    with acting(table_id, user, Can.SIT_OUT) as (_, member):
        for change in [states.SITS_OUT] if out else [states.SITS_IN, states.SHOWS_UP]:
            change.apply(member)
        member.waits_for_blind, member.timeouts = wait and not out, 0
        member.save(update_fields=["waits_for_blind", "timeouts"])


def straddle(table_id: str, user: User, on: bool) -> None:
    with acting(table_id, user, Can.STRADDLE) as (_, member):
        member.straddles = on
        member.save(update_fields=["straddles"])
