"""A club's members, and which of them are here."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from clubs.models import Club, Membership, Role
from games.models import Member

#: An open page asks for news every five seconds, and is noted at every other time of asking.
_NOTED_EVERY, _GONE_AFTER = timedelta(seconds=8), timedelta(seconds=20)


@dataclass(frozen=True)
class Person:
    membership: Membership
    at_a_table: bool
    at_the_page: bool

    @property
    def here(self) -> bool:
        return self.at_a_table or self.at_the_page


def note_visit(own: Membership) -> None:
    now = timezone.now()
    if own.seen_at is None or now - own.seen_at > _NOTED_EVERY:
        Membership.objects.filter(pk=own.pk).update(seen_at=now)


def of(club: Club) -> list[Person]:
    """The owner, the admins, and then the rest as they joined."""
    tables = Q(table__group__in=club.groups.values("group"))
    tables |= Q(table__group__in=club.tournaments.values("id"))
    connected = Member.objects.filter(tables, away_since=None).exclude(state__in=Member.GONE)
    playing = set(connected.values_list("user_id", flat=True))
    since = timezone.now() - _GONE_AFTER
    members = sorted(
        club.memberships.select_related("user"),
        key=lambda each: (Role.values.index(each.role), each.pk),
    )
    return [
        Person(each, each.user_id in playing, bool(each.seen_at and each.seen_at > since))
        for each in members
    ]
