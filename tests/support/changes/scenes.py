"""The list of scenes, and what several of them need."""

from django.urls import resolve

from accounts.models import Item
from staff.models import AuditEntry
from tests.support.players import PASSWORD, admin_page
from tests.support.senders import Request

#: The route of each scene.
CHANGES = {}
NEW = {"password1": "another hand 43", "password2": "another hand 43"}


def change(path):
    def listed(scene):
        CHANGES[scene] = resolve(path).route
        return scene

    return listed


def trusted(parlour):
    """An account that has just given its password again."""
    ann = parlour.account("Ann")
    ann.submit("/accounts/reauthenticate/", password=PASSWORD)
    return ann


def more(rows):
    """Counts from now."""
    before = rows.count()
    return lambda: rows.count() - before


def hat():
    return Item.objects.create(slot="title", look="Hat", name="Hat", coins=10)


def by_staff(root, subject, form, **fields):
    request = Request(root, admin_page(subject), {"form": form, "reason": "Because", **fields})
    return request, more(AuditEntry.objects)
