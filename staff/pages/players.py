from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts import ledger
from accounts.models import Entry, Measure, Sanction, User
from accounts.spelling import name_key
from staff import corrections, rights
from staff.forms.conduct import Impose
from staff.forms.players import Adjust, Appoint, UndoAdjustment
from staff.pages.base import DetailPage, SearchedByPlayer
from wording import _, worded

_RECENT = 10


def history(staff: User, player: User) -> dict[str, Any]:
    reports = rights.reports_for(staff).filter(subject=player).defer("evidence")
    return {
        "player": player,
        "history_hidden": not rights.may_touch(staff, [player]),
        "sanctions": rights.sanctions_for(staff).filter(user=player).order_by("-id")[:_RECENT],
        "reports": reports.order_by("-id")[:_RECENT],
    }


class Players(DetailPage):
    template = "staff/player.html"
    forms = (Impose, Adjust, UndoAdjustment, Appoint)
    list_display = ["username", "is_guest", "is_staff", "state", "date_joined", "last_seen"]
    list_filter = ["is_guest", "is_staff"]
    lookups = ("is_guest__exact", "is_staff__exact")
    search_fields = ["name_key"]
    search_help_text = gettext_lazy("Part of a name, or a whole email address.")
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        suspended = Sanction.objects.filter(user=OuterRef("pk")).in_force(Measure.SUSPENSION)
        return User.objects.annotate(suspended=Exists(suspended)).order_by("-id")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        named = Q(name_key__contains=name_key(search_term))
        return queryset.filter(named | Q(email__iexact=search_term.strip())), False

    @admin.display(description=pgettext_lazy("admin", "state"))
    def state(self, player: Any) -> str:
        return _("Suspended") if player.suspended else ""

    def title_of(self, subject: User) -> str:
        return subject.username

    def facts(self, staff: User, subject: User) -> dict[str, Any]:
        seats = subject.memberships.select_related("table").defer("table__state")
        return history(staff, subject) | {
            "balance": ledger.wallet_of(subject),
            "entries": [
                (each, worded(corrections.amounts(each.coins, each.gems)))
                for each in subject.entries.order_by("-id")[:_RECENT]
            ],
            "ratings": subject.ratings.all(),
            "seats": seats.order_by("-id")[:_RECENT],
            "results": subject.results.select_related("ranked_game").order_by("-id")[:_RECENT],
        }


class Ledger(SearchedByPlayer):
    list_display = ["at", "user", "what_for", "coins", "gems"]
    list_display_links = None
    list_filter = ["reason"]
    list_select_related = ["user"]
    lookups = ("user__id", "reason__exact")
    ordering = ["-id"]

    @admin.display(description=pgettext_lazy("admin", "note"))
    def what_for(self, entry: Entry) -> str:
        return entry.note
