"""A club is private to its members."""

from accounts.errors import Code
from accounts.models import User
from clubs.models import Membership
from games.engine.refusal import Refusal


def membership(club_id: str, user: User | None) -> Membership:
    """Refuses a stranger just as if there were no such club."""
    own = Membership.objects.filter(club=club_id, user=user, club__closed_at=None)
    found = own.select_related("club").first() if user else None
    if found is None:
        raise Refusal(Code.NOT_FOUND, "There is no such club, or you are not one of its members.")
    return found
