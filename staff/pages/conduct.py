from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.models import LASTING, Report, Sanction
from games.tables.telling import evidence
from staff import forms, rights
from staff.pages.base import DetailPage, ReadOnly, SearchedByPlayer
from staff.pages.players import history

#: The details of an event that name seats.
_SEAT_KEYS = ("button", "dealer", "seats", "winners")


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
    forms = (forms.Decide,)
    list_display = ["subject_name", "complaint", "reporter", "at", "outcome"]
    list_filter = [OpenFirst, "complaint"]
    list_select_related = ["reporter"]
    lookups = ("state", "complaint__exact")
    search_fields = ["subject_name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return rights.reports_for(request.user).order_by(*self.get_ordering(request))

    def get_ordering(self, request: HttpRequest) -> tuple[str]:
        return ("-id" if "state" in request.GET else "id",)

    def when_done(self, request: HttpRequest) -> HttpResponse:
        return redirect("admin:accounts_report_changelist")

    def facts(self, subject: Report) -> dict[str, Any]:
        hands = [
            [_told(event, seats) for event in events]
            for seats, events in evidence.hands_in(subject.evidence)
        ]
        return {"hands": hands, **(history(subject.subject) if subject.subject else {})}


def _told(event: dict[str, Any], seats: dict[str, str]) -> tuple[str, str, str]:
    """Who, what, and the details, for an event of any game."""
    details = {key: value for key, value in event.items() if key not in ("kind", "seat")}
    return (
        seats.get(str(event.get("seat")), ""),
        event["kind"].replace("_", " "),
        _spelt(details, seats),
    )


def _spelt(value: Any, seats: dict[str, str], key: str = "") -> str:
    if isinstance(value, dict):
        parts = [
            name.replace("_", " ") + ("" if each is True else f" {_spelt(each, seats, name)}")
            for name, each in value.items()
            if (each or (each == 0 and name in _SEAT_KEYS)) and not name.endswith("_phrase")
        ]
        return ", ".join(parts)
    if isinstance(value, list):
        return " ".join(_spelt(each, seats, key) for each in value)
    return seats.get(str(value), str(value)) if key in _SEAT_KEYS else str(value)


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
    forms = (forms.Lift, forms.Uphold)
    list_display = ["user", "measure", "state", "issued_by", "at"]
    list_filter = [SanctionState, "measure"]
    list_select_related = ["user"]
    lookups = ("state", "user__id", "measure__exact")
    ordering = ["-id"]

    @admin.display
    def state(self, sanction: Sanction) -> str:
        if sanction.active:
            return f"In force {sanction.term}"
        return "Lifted" if sanction.lifted_at else "Ended" * (sanction.measure in LASTING)

    def facts(self, subject: Sanction) -> dict[str, Any]:
        return history(subject.user) | {"state": self.state(subject)}


class AuditLog(ReadOnly):
    list_display = ["at", "staff", "action", "target", "reason"]
    list_display_links = None
    search_fields = ["staff", "target", "action"]
    ordering = ["-id"]
