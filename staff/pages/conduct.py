from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.models import LASTING, Report, Sanction, User
from games.tables.telling import evidence
from staff import rights
from staff.forms.conduct import Decide, Lift, Reopen, Uphold
from staff.models import AuditEntry
from staff.pages import gatherings
from staff.pages.base import DetailPage, ReadOnly, SearchedByPlayer
from staff.pages.players import history


class OpenFirst(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("decided", "Decided")]

    def choices(self, changelist: ChangeList) -> Any:
        unfiltered, *rest = super().choices(changelist)
        return [{**unfiltered, "display": "Open"}, *rest]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset.exclude(outcome="") if self.value() else queryset.filter(outcome="")


class Reports(DetailPage):
    template = "staff/report.html"
    forms = (Decide, Reopen)
    list_display = ["subject_name", "kind", "complaint", "reporter", "at", "outcome"]
    list_filter = [OpenFirst, "complaint"]
    list_select_related = ["reporter"]
    lookups = ("state", "complaint__exact")
    search_fields = ["subject_name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return rights.reports_for(request.user).order_by(*self.get_ordering(request))

    def get_ordering(self, request: HttpRequest) -> tuple[str]:
        return ("-id" if "state" in request.GET else "id",)

    @admin.display(description="about")
    def kind(self, report: Report) -> str:
        return f"A {report.about['kind'] if report.about else 'player'}"

    def when_done(self, request: HttpRequest, subject: Report) -> HttpResponse:
        reopened = request.POST["form"] == Reopen.__name__
        return redirect(request.path if reopened else "admin:accounts_report_changelist")

    def facts(self, staff: User, subject: Report) -> dict[str, Any]:
        play = {"play": evidence.play_in(subject.evidence)} if subject.evidence else {}
        thing = gatherings.reported(subject.about) if subject.about else {}
        return play | thing | (history(staff, subject.subject) if subject.subject else {})


class SanctionState(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("active", "In force"), ("appealed", "Appeal waiting")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if self.value() == "appealed":
            return queryset.appealed()
        return queryset.in_force() if self.value() else queryset


class Sanctions(SearchedByPlayer, DetailPage):
    template = "staff/sanction.html"
    forms = (Lift, Uphold)
    list_display = ["user", "measure", "state", "issued_by", "at"]
    list_filter = [SanctionState, "measure"]
    list_select_related = ["user"]
    lookups = ("state", "user__id", "measure__exact")
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sanction]:
        return rights.sanctions_for(request.user).order_by(*self.ordering)

    @admin.display
    def state(self, sanction: Sanction) -> str:
        if sanction.active:
            return f"In force {sanction.term}"
        return "Lifted" if sanction.lifted_at else "Ended" * (sanction.measure in LASTING)

    def facts(self, staff: User, subject: Sanction) -> dict[str, Any]:
        return history(staff, subject.user) | {"state": self.state(subject)}


class AuditLog(ReadOnly):
    list_display = ["at", "staff", "action", "target", "reason"]
    list_display_links = None
    search_fields = ["staff", "target", "action"]
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[AuditEntry]:
        return rights.audit_log_for(request.user).order_by(*self.ordering)
