"""Who may come in to the site, and the invitations that let someone sign up."""

from django.db.models import F
from django.http import HttpRequest

from accounts.models import User
from venue import current
from venue.models import Invitation, Venue

_KEY = "invitation"


def is_let_in(user: User | None, venue: Venue) -> bool:
    """An account always is. What an invitation decides is who can get one."""
    return venue.is_open or bool(user and not user.is_guest)


def hold(request: HttpRequest, invitation: Invitation) -> None:
    """Kept in the session, so that it lasts through a visit to Google or GitHub."""
    request.session[_KEY] = invitation.token


def held(request: HttpRequest) -> Invitation | None:
    token = request.session.get(_KEY)
    return Invitation.objects.filter(token=token).first() if token else None


def may_sign_up(request: HttpRequest) -> bool:
    if not current.get().by_invitation:
        return True
    invitation = held(request)
    return invitation is not None and invitation.state == "open"


def spend(request: HttpRequest, user: User) -> bool:
    """Whether there was a place for this account. Call it in the transaction that saves it."""
    if not current.get().by_invitation:
        return True
    invitation = held(request)
    usable = Invitation.objects.usable().filter(pk=invitation.pk if invitation else 0)
    if not (invitation and usable.update(used=F("used") + 1)):
        return False
    invitation.accounts.add(user)
    return True
