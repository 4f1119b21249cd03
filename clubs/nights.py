"""A club's next night: setting it, and replying to it."""

from datetime import datetime, timedelta
from functools import cache
from zoneinfo import available_timezones

from django.utils import timezone

from accounts.errors import Code
from accounts.models import User
from accounts.text import has_piled_marks, visible
from clubs import access, writings
from clubs.models import Club, Membership, Night, Reply, Role
from games.engine.refusal import Refusal
from wording import _

_FURTHEST = timedelta(days=366)


def next_start(club: Club) -> datetime | None:
    return club.night.next_start if hasattr(club, "night") else None


def arrange(
    club_id: str, user: User | None, start: datetime, zone: str, *, weekly: bool, note: str
) -> None:
    """`start` is by the wall clock of `zone`."""
    with access.acting(club_id, user, Role.ADMIN) as own:
        night = Night(club=own.club, zone=zone, weekly=weekly, note=visible(note))
        night.day, night.time = start.date(), start.time()
        _check(night)
        former = Night.objects.filter(club=own.club).values_list("note", flat=True).first()
        writings.check_unmuted(own.user, night.note, former or "")
        night.save()


def call_off(club_id: str, user: User | None) -> None:
    with access.acting(club_id, user, Role.ADMIN) as own:
        Night.objects.filter(club=own.club).delete()
        own.club.memberships.update(reply="", reply_for=None)


def reply(club_id: str, user: User | None, answer: Reply) -> Membership:
    """It is for that day, so it outlasts a change of hour but not a move to another day."""
    with access.acting(club_id, user) as own:
        start = next_start(own.club)
        if start is None:
            raise Refusal(Code.ILLEGAL, _("The club has no night planned."))
        own.reply, own.reply_for = answer, start.date()
        own.save(update_fields=["reply", "reply_for"])
    return own


def reply_of(member: Membership, start: datetime) -> Reply | None:
    return Reply(member.reply) if member.reply_for == start.date() else None


@cache
def _zones() -> set[str]:
    # Some systems list these two, which are no place, and which no browser or calendar knows.
    return available_timezones() - {"Factory", "localtime"}


def _check(night: Night) -> None:
    if night.zone not in _zones():
        raise Refusal(Code.BAD_REQUEST, _("Give a time zone by its name, such as Europe/London."))
    if len(night.note) > Night.NOTE_LENGTH or has_piled_marks(night.note):
        raise Refusal(
            Code.BAD_REQUEST,
            _(
                "Keep the note to {longest} characters, with no accents piled up.",
                longest=Night.NOTE_LENGTH,
            ),
        )
    if night.day > (timezone.now() + _FURTHEST).date():
        raise Refusal(Code.BAD_REQUEST, _("Choose a day within a year from now."))
    if night.first_start <= timezone.now() - Night.LASTS:
        raise Refusal(
            Code.BAD_REQUEST, _("That time has passed. Choose one that is still to come.")
        )
