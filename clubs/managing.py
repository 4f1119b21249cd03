"""What a club's owner and admins may do to it."""

from collections.abc import Mapping

from django.db import transaction

from accounts import conduct, notices
from accounts.errors import Code
from accounts.models import Measure, User
from clubs import access, codes, door, names, tables, writings
from clubs.models import Membership, Role
from clubs.tournaments import ownership as tournaments
from games.engine.refusal import Refusal
from games.engine.registry import find_game
from games.models import OPEN
from games.tables.policies.friends import Friends
from wording import N_, _, define, phrase


def change(
    club_id: str, user: User | None, name: str | None, rules: Mapping[str, Mapping[str, object]]
) -> None:
    """Admins set the rules, game by game. The name is the owner's to choose."""
    with access.acting(club_id, user, Role.ADMIN if name is None else Role.OWNER) as own:
        club = own.club
        if name is not None:
            name = names.checked(name)
            writings.check_unmuted(own.user, name, club.name)
            club.name = name
        for key, options in rules.items():
            club.rules[key] = Friends.checked_options(find_game(key), options)
        club.save(update_fields=["name", "rules"])


def renew_link(club_id: str, user: User | None) -> Membership:
    with access.acting(club_id, user, Role.OWNER) as own:
        own.club.code = codes.new_code()
        own.club.save(update_fields=["code"])
    return own


def appoint(club_id: str, user: User | None, member_id: int, role: Role) -> None:
    """An owner who hands the club over stays on as an admin."""
    with access.acting(club_id, user, Role.OWNER) as own:
        other = _other(own, member_id)
        if role == Role.OWNER:
            _check_fit_to_own(other.user)
            _set_role(own, Role.ADMIN)
            door.make_owner(other)
        elif role != other.role:
            _set_role(other, role)
            said = phrase("club.admin" if other.runs_it else "club.not_admin", club=own.club.name)
            notices.tell(other.user, said, at_once=False)


def remove(club_id: str, user: User | None, member_id: int) -> None:
    with access.acting(club_id, user, Role.OWNER) as own:
        other = _other(own, member_id)
        other.delete()
        own.club.removals.get_or_create(user=other.user)
        notices.tell(other.user, phrase("club.removed", club=own.club.name), at_once=False)
    tournaments.abandon(other.user, club=own.club, status__in=OPEN)
    tables.shut_out(own.club, other.user)


def let_back(club_id: str, user: User | None, removal_id: int) -> None:
    """They may join again by the link. Nobody is put in a club unasked."""
    with access.acting(club_id, user, Role.OWNER) as own:
        own.club.removals.filter(pk=removal_id).delete()


@transaction.atomic
def delete(club_id: str, user: User | None) -> None:
    """Its open tables and tournaments play on, and count for nothing."""
    access.lock_to_delete(access.membership(club_id, user).club_id)
    with access.acting(club_id, user, Role.OWNER) as own:
        club = own.club
        others = club.memberships.exclude(pk=own.pk).values_list("user_id", flat=True)
        notices.tell_all(others, phrase("club.deleted", club=club.name))
        club.delete()


def _other(own: Membership, member_id: int) -> Membership:
    other = own.club.memberships.filter(pk=member_id).select_related("user").first()
    if other is None:
        raise Refusal(Code.NOT_FOUND, _("They are no longer in this club."))
    if other == own:
        raise Refusal(
            Code.ILLEGAL, _("A club needs its owner. Hand it over to someone else first.")
        )
    return other


def _check_fit_to_own(heir: User) -> None:
    if heir.is_guest:
        raise Refusal(
            Code.ILLEGAL, _("A club can only be handed to an account. Ask them to sign up.")
        )
    if conduct.in_force(heir, Measure.SUSPENSION):
        raise Refusal(Code.ILLEGAL, _("They cannot take over a club just now."))


def _set_role(member: Membership, role: Role) -> None:
    member.role = role
    member.save(update_fields=["role"])


define(
    "club",
    {
        "admin": N_("You are now an admin of the club “{club}”."),
        "not_admin": N_("You are no longer an admin of the club “{club}”."),
        "removed": N_("The owner of the club “{club}” has removed you from it."),
        "deleted": N_("The owner of the club “{club}” has deleted it."),
    },
)
