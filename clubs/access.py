"""A club is private to its members."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from accounts.errors import Code
from accounts.models import User
from clubs.models import Club, Membership, Role, Tournament
from games.engine.refusal import Refusal
from wording import _


def membership(club_id: str, user: User | None, *, even_closed: bool = False) -> Membership:
    """Refuses a stranger just as if there were no such club."""
    own = Membership.objects.filter(club=club_id, user=user).select_related("club", "user")
    # PostgreSQL refuses even to look for a NUL.
    found = own.first() if user and "\0" not in club_id else None
    if found is None:
        raise Refusal(
            Code.NOT_FOUND, _("There is no such club, or you are not one of its members.")
        )
    if found.club.closed_at and not even_closed:
        raise Refusal(
            Code.CLUB_CLOSED,
            _("Staff have closed this club. Their reason: {reason}", reason=found.club.notice),
        )
    return found


@contextmanager
def acting(club_id: str, user: User | None, needs: Role = Role.MEMBER) -> Iterator[Membership]:
    """For a change to a club, by someone who has at least that role. Lock no table inside it."""
    with transaction.atomic():
        lock(membership(club_id, user).club_id)
        # Again, as they may have lost their place or role while waiting.
        own = membership(club_id, user)
        if needs == Role.OWNER and own.role != Role.OWNER:
            raise Refusal(Code.FORBIDDEN, _("Only the club’s owner can do that."))
        if needs == Role.ADMIN and not own.runs_it:
            raise Refusal(Code.FORBIDDEN, _("Only the club’s owner and admins can do that."))
        yield own


def lock(club_id: str) -> Club | None:
    """Until the transaction ends. A game that finishes meanwhile can still refer to the club."""
    return Club.objects.select_for_update(no_key=True).filter(pk=club_id).first()


def lock_to_delete(club_id: str) -> Club | None:
    """Its tournaments first: one that is ending holds its lock while it waits for the club's."""
    list(Tournament.objects.select_for_update().filter(club=club_id).order_by("id").only("id"))
    return lock(club_id)
