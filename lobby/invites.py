"""Making invites, finding them from what a friend typed, and joining by them."""

from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts.errors import Code
from accounts.limits import WRONG_CODES
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import Member, Table
from games.tables.moving.commit import locked
from games.tables.seats import door
from lobby import codes, links
from lobby.models import Invite
from wording import _


def create(table: Table | None, leads_to: str = "") -> Invite:
    for _attempt in range(50):
        try:
            with transaction.atomic():
                return Invite.objects.create(table=table, leads_to=leads_to, code=codes.new_code())
        except IntegrityError:
            continue
    raise Refusal(Code.BUSY, _("Every table code is in use. Try again in a while."))


def find(request: HttpRequest, typed: str) -> Invite:
    """The invite for the link or, failing that, the code in what was typed or pasted."""
    invites = Invite.objects.select_related("table")
    if token := codes.read_link(typed):
        invite = invites.filter(token=token).first()
        if invite is None:
            raise Refusal(
                Code.EXPIRED,
                _(
                    "This table has expired. A game between friends is forgotten a day after its "
                    "last move."
                ),
            )
        return invite

    code = codes.read(typed)
    if WRONG_CODES.reached(request):
        raise Refusal(
            Code.THROTTLED, _("Too many wrong codes. Wait a few minutes, or use the link.")
        )
    invite = invites.filter(code=code).first()
    if invite is None:
        WRONG_CODES.count(request)
        raise Refusal(
            Code.NOT_FOUND,
            _("No table has the code {code}. If the letters are right, it has expired.", code=code),
        )
    return invite


def join(table_id: str, user: User, *, wants_seat: bool, wait: bool) -> Member:
    """Join this table or, if its group has moved on, their latest."""
    while True:
        with locked(table_id) as live:
            if live.table.successor_id is None:
                return door.admit(live, user, wants_seat=wants_seat, wait=wait)
            table_id = live.table.successor_id


def link(request: HttpRequest, invite: Invite) -> str:
    return links.reachable(request, invite.get_absolute_url())
