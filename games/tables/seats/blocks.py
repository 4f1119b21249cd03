"""Blocks at a table among friends: of two whom one parts, the later to join the group stays out."""

from collections.abc import Iterable, Sequence

from django.db.models import Min
from django.db.models.functions import Coalesce

from accounts import conduct
from accounts.errors import Code
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import Member, Table
from wording import _


def check(table: Table, user: User, company: Iterable[Member]) -> None:
    """Refuse someone whom a block parts from any of these who was in the group before them."""
    others = {member.user_id for member in company if member.user_id}
    blocks = {two for two in conduct.blocks_among({user.pk, *others}) if user.pk in two}
    if not blocks:
        return
    order = [*_arrivals(table), user.pk]
    earlier = order[: order.index(user.pk)]
    # Their own block is named first, so that the answer gives away no other.
    if any((user.pk, other) in blocks for other in earlier):
        raise Refusal(
            Code.BLOCKED,
            _(
                "Someone whom you have blocked is at this table. To join it, unblock them or only "
                "mute them, from Edit profile."
            ),
        )
    if any((other, user.pk) in blocks for other in earlier):
        raise Refusal(Code.BLOCKED, _("You cannot join this table."))


def sift(table: Table, members: Sequence[Member]) -> list[Member]:
    """Those who may go on to a new table together, in the order given."""
    ids = {member.user_id for member in members if member.user_id}
    apart = set(map(frozenset, conduct.blocks_among(ids)))
    kept: list[int] = []
    for user_id in _arrivals(table):
        if user_id in ids and not any(frozenset((user_id, other)) in apart for other in kept):
            kept.append(user_id)
    return [member for member in members if member.user_id in kept]


def _arrivals(table: Table) -> list[int]:
    """The ids of everyone who has been at one of the group's tables, by when they first came."""
    places = Member.objects.filter(table__group=table.group, user__isnull=False)
    firsts = places.values("user").annotate(first=Min(Coalesce("first_id", "id")))
    return list(firsts.order_by("first").values_list("user", flat=True))
