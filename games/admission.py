"""Whom a closed site lets in. Pages, the API and sockets all ask here."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.admission import is_let_in
from accounts.errors import Code
from accounts.models import User
from games.engine.refusal import Refusal
from games.models import OPEN, Member, MemberState, Table
from venue.models import Venue
from wording import _


def check(
    venue: Venue, user: User | None, table_id: str | None = None, *, as_screen: bool = False
) -> None:
    """Refuse an outsider, unless they are at this table as a friend. With no table, at any."""
    if is_let_in(user, venue):
        return
    # A screen is no member. Whether it was given the code is checked on every site.
    places = _places(venue) if as_screen else _places_of(venue, user)
    if not (places.filter(table=table_id) if table_id else places).exists():
        raise refusal(venue)


def table_to_go_back_to(venue: Venue, outsider: User | None) -> Table | None:
    places = _places_of(venue, outsider).filter(table__status__in=OPEN)
    place = places.exclude(state__in=Member.GONE).order_by("pk").last()
    return Table(id=place.table_id) if place else None


def refusal(venue: Venue) -> Refusal:
    if venue.by_invitation:
        message = _(
            "{site} is by invitation. Log in, or open the link that you were sent.", site=venue.name
        )
    else:
        message = _("{site} is for players with an account. Log in or sign up.", site=venue.name)
    return Refusal(Code.PRIVATE_SITE, message)


def _places_of(venue: Venue, user: User | None) -> QuerySet[Member]:
    return _places(venue).filter(user=user) if user else Member.objects.none()


def _places(venue: Venue) -> QuerySet[Member]:
    """At the tables that outsiders may be at."""
    if not venue.table_links:
        return Member.objects.none()
    # Without an account at the table, they could keep one going for ever by Play again.
    accounts = Member.objects.filter(table=OuterRef("table"), user__is_guest=False)
    return Member.objects.filter(Exists(accounts.exclude(state=MemberState.REMOVED)))
