"""The site's own settings."""

from accounts.models import User
from staff import first_run
from staff.models import AuditEntry
from tests.support.changes.scenes import NEW, change, more
from tests.support.players import admin_page
from tests.support.senders import Request
from tests.support.venue import NEW_INVITATION, NOTICEBOARD, SETTINGS
from tests.support.venue import invite as make_invitation
from venue import current
from venue.models import Invitation


def _saving(parlour, page, form, **fields):
    return Request(parlour.superuser(), page, {"form": form, **fields}), more(AuditEntry.objects)


@change(SETTINGS)
def looks(parlour):
    return _saving(parlour, SETTINGS, "Looks", name="The Snug")


@change(SETTINGS)
def writings(parlour):
    return _saving(parlour, SETTINGS, "Writings", contact="Ann")


@change(SETTINGS)
def offer(parlour):
    return _saving(parlour, SETTINGS, "Offer", games="knock")


@change(SETTINGS)
def admit(parlour):
    return _saving(parlour, SETTINGS, "Admit", door="accounts")


@change(NOTICEBOARD)
def announce(parlour):
    return _saving(parlour, NOTICEBOARD, "Announce", announcement="Tea at five")


@change(NOTICEBOARD)
def stop_games(parlour):
    return _saving(parlour, NOTICEBOARD, "StopGames")


@change(NOTICEBOARD)
def allow_games(parlour):
    current.change(restarting=True)
    return _saving(parlour, NOTICEBOARD, "AllowGames")


@change(NEW_INVITATION)
def invite(parlour):
    return _saving(parlour, NEW_INVITATION, "Invite", label="Gran", places=1, days=1)


@change("/admin/venue/invitation/1/change/")
def revoke(parlour):
    make_invitation(parlour.moderator())
    return _saving(parlour, admin_page(Invitation.objects.get()), "Revoke")


@change("/first-run/1/")
def first_owner(parlour):
    request = Request(parlour.visitor(), first_run.new_path(), {"username": "Ann", **NEW})
    return request, more(User.objects.filter(is_superuser=True))
