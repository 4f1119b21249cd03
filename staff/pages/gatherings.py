from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import Report, User
from clubs import writings
from clubs.models import Club, Tournament
from staff import rights
from staff.forms import gatherings as forms
from staff.pages.base import DetailPage
from wording import _

_RECENT = 10


def reported(about: dict[str, Any]) -> dict[str, Any]:
    """For the page of a report about a club or a tournament."""
    model = Club if about["kind"] == "club" else Tournament
    return {
        "thing": model.objects.filter(pk=about["id"]).first(),
        "thing_page": f"admin:clubs_{about['kind']}_change",
        "texts": [(_(writings.LABELS[each["kind"]]), each["text"]) for each in about["texts"]],
    }


def _reports(staff: User, thing: Club | Tournament) -> QuerySet[Report]:
    about = rights.reports_for(staff).filter(about__id=thing.id)
    return about.defer("about").order_by("-id")[:_RECENT]


class Clubs(DetailPage):
    template = "staff/club.html"
    forms = (forms.RenameClub, forms.ClearText, forms.CloseClub, forms.ReopenClub)
    list_display = ["name", "members", "state", "created_at"]
    lookups = ("memberships__user__id",)
    search_fields = ["name", "=id", "=code"]
    search_help_text = gettext_lazy("Part of a club's name, or its id or code.")
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return Club.objects.annotate(size=Count("memberships", distinct=True)).order_by(
            *self.ordering
        )

    @admin.display(description=pgettext_lazy("admin", "members"), ordering="size")
    def members(self, club: Any) -> int:
        return int(club.size)

    @admin.display(description=pgettext_lazy("admin", "state"), ordering="closed_at")
    def state(self, club: Club) -> str:
        return _("Closed") if club.closed_at else ""

    def title_of(self, subject: Club) -> str:
        return subject.name

    def facts(self, staff: User, subject: Club) -> dict[str, Any]:
        members = subject.memberships.select_related("user").order_by("id")
        return {
            "members": sorted(members, key=lambda each: not each.runs_it),
            "tournaments": subject.tournaments.order_by("-created_at")[:_RECENT],
            "reports": _reports(staff, subject),
        }


class Tournaments(DetailPage):
    template = "staff/tournament.html"
    forms = (forms.RenameTournament, forms.CloseTournament)
    list_display = ["title", "maker", "club", "status", "created_at"]
    list_filter = ["status"]
    list_select_related = ["maker", "club"]
    lookups = ("status__exact", "entries__user__id")
    search_fields = ["name", "=id", "=invite__code"]
    search_help_text = gettext_lazy("Part of a tournament's name, or its id or four-letter code.")
    ordering = ["-created_at"]

    @admin.display(description=pgettext_lazy("admin", "name"), ordering="name")
    def title(self, tournament: Tournament) -> str:
        return tournament.title

    def title_of(self, subject: Tournament) -> str:
        return subject.title

    def facts(self, staff: User, subject: Tournament) -> dict[str, Any]:
        entries = subject.entries.filter(removed=False, bot_name="")
        return {
            "entries": entries.select_related("user").order_by("place", "id"),
            "tables": subject.tables.defer("state").order_by("created_at"),
            "reports": _reports(staff, subject),
        }
