"""Founding a club, who is let in, and how people go."""

from django.db import transaction
from django.http import HttpRequest

from accounts import conduct, limits, notices
from accounts.errors import Code
from accounts.models import User
from clubs import access, codes, names, writings
from clubs.models import Club, Membership, Role
from games.engine.refusal import Refusal
from wording import N_, _, define, n_, phrase


@transaction.atomic
def found(owner: User, name: str) -> Membership:
    _check_room_for(owner)
    name = names.checked(name)
    writings.check_unmuted(owner, name)
    club = Club.objects.create(name=name)
    return club.memberships.create(user=owner, role=Role.OWNER)


def find(request: HttpRequest, typed: str) -> Club:
    """The club whose link or code is in what was typed or pasted."""
    code = codes.read(typed)
    if limits.WRONG_CLUB_CODES.reached(request):
        raise Refusal(Code.THROTTLED, _("Too many wrong codes for clubs. Wait a few minutes."))
    club = Club.objects.filter(code=code).first()
    if club is None:
        limits.WRONG_CLUB_CODES.count(request)
        raise _no_such_code()
    return club


def check_welcome(club: Club, user: User | None) -> None:
    """Refuse someone who may not join. A member passes, unless the club is closed."""
    if club.closed_at:
        raise Refusal(Code.CLUB_CLOSED, _("Staff have closed this club."))
    if user:
        if club.memberships.filter(user=user).exists():
            return
        if club.removals.filter(user=user).exists():
            raise Refusal(
                Code.REMOVED,
                _("The owner removed you from this club, and only they can let you back."),
            )
        if club.memberships.filter(role=Role.OWNER, user__in=conduct.blockers_of(user)).exists():
            raise Refusal(Code.FORBIDDEN, _("You cannot join this club."))
        _check_room_for(user)
    if limits.reached(club.memberships.count(), limits.CLUB_MEMBERS):
        raise Refusal(
            Code.FULL,
            n_(
                "This club is full: it has {count} member.",
                "This club is full: it has {count} members.",
                limits.CLUB_MEMBERS,
            ),
        )


@transaction.atomic
def join(invited_to: Club, user: User) -> Membership:
    club = access.lock(invited_to.id)
    if club is None or club.code != invited_to.code:
        raise _no_such_code()
    check_welcome(club, user)
    return club.memberships.get_or_create(user=user)[0]


@transaction.atomic
def leave(club_id: str, user: User | None) -> Membership:
    access.lock_to_delete(access.membership(club_id, user, even_closed=True).club_id)
    # Again, as they may have come to own it while waiting.
    own = access.membership(club_id, user, even_closed=True)
    if own.role == Role.OWNER and not own.club.closed_at:
        raise Refusal(Code.ILLEGAL, _("You own this club. Hand it over first, or delete it."))
    give_up(own)
    return own


def give_up(own: Membership) -> None:
    """Under `lock_to_delete`. An owner's club passes on, or goes with its last member."""
    club = own.club
    own.delete()
    if own.role != Role.OWNER:
        return
    suspended = set(conduct.suspended_ids().values_list("user_id", flat=True))
    heir = min(
        club.memberships.select_related("user").order_by("id"),
        key=lambda each: (each.user_id in suspended, each.user.is_guest, not each.runs_it),
        default=None,
    )
    if heir is None:
        club.delete()
    else:
        make_owner(heir)


def make_owner(heir: Membership) -> None:
    heir.role = Role.OWNER
    heir.save(update_fields=["role"])
    notices.tell(heir.user, phrase("club.yours", club=heir.club.name), at_once=False)


def _check_room_for(user: User) -> None:
    if limits.reached(user.clubs.count(), limits.CLUBS):
        raise Refusal(
            Code.THROTTLED,
            n_(
                "You are in {count} club. Leave it first.",
                "You are in {count} clubs. Leave one first.",
                limits.CLUBS,
            ),
        )


def _no_such_code() -> Refusal:
    return Refusal(
        Code.NOT_FOUND,
        _(
            "No club has that link or code. If it is right, its owner has renewed the link or "
            "deleted the club. Ask a member for the latest."
        ),
    )


define("club", {"yours": N_("You now own the club “{club}”.")})
