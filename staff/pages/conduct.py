from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import pgettext_lazy

from accounts.models import LASTING, Report, Sanction, User
from games.tables.telling import evidence
from staff import audit, reports, rights
from staff.forms.conduct import Decide, Lift, Reopen, Uphold
from staff.models import AuditEntry
from staff.pages import gatherings
from staff.pages.base import DetailPage, ReadOnly, SearchedByPlayer
from staff.pages.players import history
from staff.words import labels, naming
from wording import _, p_, worded


class OpenFirst(admin.SimpleListFilter):
    title = pgettext_lazy("admin", "state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("decided", _("Decided"))]

    def choices(self, changelist: ChangeList) -> Any:
        unfiltered, *rest = super().choices(changelist)
        return [{**unfiltered, "display": p_("a report", "Open")}, *rest]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset.exclude(outcome="") if self.value() else queryset.filter(outcome="")


class Reports(DetailPage):
    template = "staff/report.html"
    forms = (Decide, Reopen)
    list_display = ["name", "kind", "complaint", "reporter", "at", "decision"]
    list_filter = [OpenFirst, "complaint"]
    list_select_related = ["reporter"]
    lookups = ("state", "complaint__exact")
    search_fields = ["subject_name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return rights.reports_for(request.user).order_by(*self.get_ordering(request))

    def get_ordering(self, request: HttpRequest) -> tuple[str]:
        return ("-id" if "state" in request.GET else "id",)

    @admin.display(description=pgettext_lazy("admin", "name"), ordering="subject_name")
    def name(self, report: Report) -> str:
        return worded(naming.reported_name(report))

    @admin.display(description=pgettext_lazy("admin", "about"))
    def kind(self, report: Report) -> str:
        if not report.about:
            return _("A player")
        return _("A club") if report.about["kind"] == "club" else _("A tournament")

    @admin.display(description=pgettext_lazy("admin", "outcome"), ordering="outcome")
    def decision(self, report: Report) -> str:
        return reports.outcome_of(report)

    def when_done(self, request: HttpRequest, subject: Report) -> HttpResponse:
        reopened = request.POST["form"] == Reopen.__name__
        return redirect(request.path if reopened else "admin:accounts_report_changelist")

    def facts(self, staff: User, subject: Report) -> dict[str, Any]:
        play = {"play": evidence.play_in(subject.evidence)} if subject.evidence else {}
        # The first release's evidence has none.
        mode = {"mode": labels.MODES.get(subject.evidence.get("mode"))}
        thing = gatherings.reported(subject.about) if subject.about else {}
        return play | mode | thing | (history(staff, subject.subject) if subject.subject else {})


class SanctionState(admin.SimpleListFilter):
    title = pgettext_lazy("admin", "state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("active", _("In force")), ("appealed", _("Appeal waiting"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if self.value() == "appealed":
            return queryset.appealed()
        return queryset.in_force() if self.value() else queryset


class Sanctions(SearchedByPlayer, DetailPage):
    template = "staff/sanction.html"
    forms = (Lift, Uphold)
    list_display = ["user", "measure", "state", "issuer", "at"]
    list_filter = [SanctionState, "measure"]
    list_select_related = ["user"]
    lookups = ("state", "user__id", "measure__exact")
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sanction]:
        return rights.sanctions_for(request.user).order_by(*self.ordering)

    @admin.display(description=pgettext_lazy("admin", "state"))
    def state(self, sanction: Sanction) -> str:
        if sanction.active:
            return _("In force {term}", term=sanction.term)
        if sanction.lifted_at:
            return _("Lifted")
        return _("Ended") if sanction.measure in LASTING else ""

    @admin.display(description=pgettext_lazy("admin", "issued by"), ordering="issued_by")
    def issuer(self, sanction: Sanction) -> str:
        return audit.doer(sanction.issued_by)

    def facts(self, staff: User, subject: Sanction) -> dict[str, Any]:
        return history(staff, subject.user) | {"state": self.state(subject)}


class AuditLog(ReadOnly):
    list_display = ["at", "who", "did", "to", "why"]
    list_display_links = None
    search_fields = ["staff", "target", "action"]
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[AuditEntry]:
        return rights.audit_log_for(request.user).order_by(*self.ordering)

    @admin.display(description=pgettext_lazy("admin", "staff"), ordering="staff")
    def who(self, entry: AuditEntry) -> str:
        return audit.doer(entry.staff)

    @admin.display(description=pgettext_lazy("admin", "action"), ordering="action")
    def did(self, entry: AuditEntry) -> str:
        return worded(entry.action_phrase or entry.action)

    @admin.display(description=pgettext_lazy("admin", "target"), ordering="target")
    def to(self, entry: AuditEntry) -> str:
        return worded(entry.target_phrase or entry.target)

    @admin.display(description=pgettext_lazy("admin", "reason"), ordering="reason")
    def why(self, entry: AuditEntry) -> str:
        return worded(entry.reason_phrase or entry.reason)
