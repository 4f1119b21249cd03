"""A user's clubs as a whole: moving them to an account, listing them, and letting go of them."""

from typing import Any

from django.db import transaction
from django.db.models import F

from accounts.models import User
from clubs import access, door
from clubs.models import Membership, Role


def hand_over(guest: User, account: User) -> None:
    """A guest who logs in keeps their places, and neither of the two sheds a removal."""
    for club_id in _club_ids(guest):
        with transaction.atomic():
            if place := _locked_place(club_id, guest):
                _move(place, account)
    barred = account.club_removals.values("club")
    removals = guest.club_removals.exclude(club__in=barred)
    removals.exclude(club__in=account.clubs.values("club")).update(user=account)


def _move(place: Membership, account: User) -> None:
    own = place.club.memberships.filter(user=account).first()
    if own:
        own.role = min(own.role, place.role, key=Role.values.index)
        if place.reply_for and not (own.reply_for and own.reply_for >= place.reply_for):
            own.reply, own.reply_for = place.reply, place.reply_for
        place.delete()
        own.save()
    elif place.club.removals.filter(user=account).exists():
        door.give_up(place)
    else:
        place.user = account
        place.save(update_fields=["user"])


def export(user: User) -> dict[str, Any]:
    fields = ("role", "joined_at", "seen_at", "reply", "reply_for")
    return {
        "clubs": list(user.clubs.order_by("id").values(*fields, name=F("club__name"))),
        "removed_from_clubs": list(user.club_removals.order_by("id").values_list("at", flat=True)),
    }


def abandon(user: User) -> None:
    """For a user about to be deleted."""
    for club_id in _club_ids(user):
        with transaction.atomic():
            if place := _locked_place(club_id, user):
                door.give_up(place)


def _club_ids(user: User) -> list[str]:
    return list(user.clubs.values_list("club_id", flat=True))


def _locked_place(club_id: str, user: User) -> Membership | None:
    club = access.lock_to_delete(club_id)
    return club.memberships.filter(user=user).first() if club else None
