"""Whom a closed site lets in. Pages, the API and sockets all ask here."""

from django.db.models import Exists, OuterRef

from accounts.admission import is_let_in
from accounts.errors import Code
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import Member, MemberState
from venue.models import Venue


def check(
    venue: Venue, user: User | None, table_id: str | None = None, *, as_screen: bool = False
) -> None:
    """Refuse an outsider, unless they are at this table as a friend. With no table, at any."""
    if is_let_in(user, venue):
        return
    members = Member.objects.all() if table_id is None else Member.objects.filter(table=table_id)
    # Without an account at the table, outsiders could keep one going for ever by Play again.
    accounts = Member.objects.filter(table=OuterRef("table"), user__is_guest=False)
    hosted = members.filter(Exists(accounts.exclude(state=MemberState.REMOVED)))
    # A screen is no member. Whether it was given the code is checked on every site.
    there = hosted if as_screen else hosted.filter(user=user) if user else hosted.none()
    if not (venue.table_links and there.exists()):
        raise refusal(venue)


def refusal(venue: Venue) -> Refusal:
    if venue.by_invitation:
        message = f"{venue.name} is by invitation. Log in, or open the link that you were sent."
    else:
        message = f"{venue.name} is for players with an account. Log in or sign up."
    return Refusal(Code.PRIVATE_SITE, message)
