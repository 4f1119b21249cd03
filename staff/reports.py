"""Deciding a report, and taking the decision back."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import notices
from accounts.models import Measure, Report, Sanction, User
from staff import audit, sanctions
from wording import phrase


@transaction.atomic
def decide(
    staff: User, report: Report, measure: Measure | None, reason: str, term: timedelta | None
) -> Sanction | None:
    """With no measure it is dismissed. Its sender learns only whether staff acted."""
    _settle(staff, report, measure.label if measure else "Dismissed", reason, acted=bool(measure))
    if measure is None:
        return None
    if report.subject is None:
        raise ValidationError("The player is deleted, so the report can only be dismissed.")
    sanction = sanctions.impose(staff, report.subject, measure, reason, term)
    Report.objects.filter(pk=report.pk).update(sanction=sanction)
    return sanction


@transaction.atomic
def put_right(staff: User, report: Report, reason: str) -> None:
    """For a club or a tournament that staff have dealt with, with no sanction on anyone."""
    _settle(staff, report, "Put right", reason, acted=True)


def _settle(staff: User, report: Report, outcome: str, reason: str, *, acted: bool) -> None:
    if not Report.objects.filter(pk=report.pk, outcome="").update(outcome=f"{outcome}, by {staff}"):
        raise ValidationError("Someone else has just decided this report.")
    audit.record(staff, f"Report decided: {outcome}", report, reason)
    if report.reporter:
        key = "staff.report_upheld" if acted else "staff.report_dismissed"
        notices.tell(report.reporter, phrase(key, name=report.subject_name), at_once=False)


@transaction.atomic
def reopen(staff: User, report: Report, reason: str) -> str:
    """Returns what became of the sanction that it led to, if any."""
    decided = Report.objects.filter(pk=report.pk).exclude(outcome="")
    if not decided.update(outcome="", sanction=None):
        raise ValidationError("Someone else has just reopened this report.")
    audit.record(staff, "Report reopened", report, reason)
    if report.sanction and not report.sanction.lifted_at:
        return sanctions.withdraw(staff, report.sanction, reason)
    return "No sanction was changed."
