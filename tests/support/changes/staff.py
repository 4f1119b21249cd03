"""The admin's forms for players, games and the shop."""

from accounts.models import Entry, Item, RankedGame, Report
from staff.models import AuditEntry
from tests.support.changes.lobby import report
from tests.support.changes.profile import appeal
from tests.support.changes.scenes import by_staff, change, hat, more
from tests.support.players import admin_page
from tests.support.senders import Request


@change("/admin/accounts/user/1/change/")
def adjust(parlour):
    return by_staff(parlour.superuser(), parlour.account("Ann").user, "Adjust", coins=5, gems=0)


@change("/admin/accounts/user/1/change/")
def undo_adjustment(parlour):
    root, entry = adjust(parlour)[0].send(), Entry.objects.get()
    return by_staff(root, entry.user, "UndoAdjustment", adjustment=entry.pk)


@change("/admin/accounts/user/1/change/")
def impose(parlour):
    ann = parlour.account("Ann")
    return by_staff(parlour.superuser(), ann.user, "Impose", measure="warning", term="good")


@change("/admin/accounts/user/1/change/")
def appoint(parlour):
    return by_staff(parlour.superuser(), parlour.account("Ann").user, "Appoint", role="moderator")


@change("/admin/accounts/report/1/change/")
def decide(parlour):
    report(parlour)[0].send()
    root = parlour.superuser()
    return by_staff(root, Report.objects.get(), "Decide", measure="dismiss", term="good")


@change("/admin/accounts/report/1/change/")
def reopen(parlour):
    return by_staff(decide(parlour)[0].send(), Report.objects.get(), "Reopen")


@change("/admin/accounts/sanction/1/change/")
def lift(parlour):
    root = parlour.superuser()
    return by_staff(root, root.sanction(parlour.account("Ann"), "suspension"), "Lift")


@change("/admin/accounts/sanction/1/change/")
def uphold(parlour):
    ann = appeal(parlour)[0].send()
    return by_staff(parlour.superuser("Boss"), ann.user.sanctions.get(), "Uphold")


@change("/admin/games/table/1/change/")
def close(parlour):
    return by_staff(parlour.superuser(), parlour.practice().row, "Close")


@change("/admin/accounts/rankedgame/1/change/")
def void(parlour):
    parlour.ranked()[0].send("leave")
    return by_staff(parlour.superuser(), RankedGame.objects.get(), "Void")


@change("/admin/accounts/rankedgame/1/change/")
def reinstate(parlour):
    return by_staff(void(parlour)[0].send(), RankedGame.objects.get(), "Reinstate")


ITEM = {"slot": "title", "look": "Cap", "name": "Cap", "coins": 5, "gems": 0, "tier": 0}


@change("/admin/accounts/item/add/")
def add_an_item(parlour):
    return Request(parlour.superuser(), "/admin/accounts/item/add/", ITEM), more(Item.objects)


@change("/admin/accounts/item/1/change/")
def edit_an_item(parlour):
    return Request(parlour.superuser(), admin_page(hat()), ITEM), more(AuditEntry.objects)
