"""Deciding a report, and taking the decision back."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import notices
from accounts.models import Measure, Report, Sanction, User
from staff import audit, sanctions
from staff.words import naming
from wording import Phrase, _, phrase, worded

_DISMISSED, _PUT_RIGHT = phrase("audit.dismissed"), phrase("audit.put_right")
_OUTCOMES = [_DISMISSED, _PUT_RIGHT, *map(sanctions.measure_named, Measure.values)]
#: A report's `outcome` is the English of one of those, this, and the name of who decided it.
_BY = ", by "


def outcome_of(report: Report) -> str:
    """In the reader's language. Empty while it is open."""
    stored, _by, name = report.outcome.partition(_BY)
    for outcome in _OUTCOMES:
        if stored == audit.as_stored(outcome):
            return _("{outcome}, by {name}", outcome=worded(outcome), name=name)
    return report.outcome


@transaction.atomic
def decide(
    staff: User, report: Report, measure: Measure | None, reason: str, term: timedelta | None
) -> Sanction | None:
    """With no measure it is dismissed. Its sender learns only whether staff acted."""
    outcome = sanctions.measure_named(measure) if measure else _DISMISSED
    _settle(staff, report, outcome, reason, acted=bool(measure))
    if measure is None:
        return None
    if report.subject is None:
        raise ValidationError(_("The player is deleted, so the report can only be dismissed."))
    sanction = sanctions.impose(staff, report.subject, measure, reason, term)
    Report.objects.filter(pk=report.pk).update(sanction=sanction)
    return sanction


@transaction.atomic
def put_right(staff: User, report: Report, reason: str) -> None:
    """For a club or a tournament that staff have dealt with, with no sanction on anyone."""
    _settle(staff, report, _PUT_RIGHT, reason, acted=True)


def _settle(staff: User, report: Report, outcome: Phrase, reason: str, *, acted: bool) -> None:
    stored = f"{audit.as_stored(outcome)}{_BY}{staff}"
    if not Report.objects.filter(pk=report.pk, outcome="").update(outcome=stored):
        raise ValidationError(_("Someone else has just decided this report."))
    audit.record(staff, phrase("audit.report_decided", outcome=outcome), report, reason)
    if report.reporter:
        key = "staff.report_upheld" if acted else "staff.report_dismissed"
        said = phrase(key, name=naming.reported_name(report))
        notices.tell(report.reporter, said, at_once=False)


@transaction.atomic
def reopen(staff: User, report: Report, reason: str) -> str:
    """Returns what became of the sanction that it led to, if any."""
    decided = Report.objects.filter(pk=report.pk).exclude(outcome="")
    if not decided.update(outcome="", sanction=None):
        raise ValidationError(_("Someone else has just reopened this report."))
    audit.record(staff, phrase("audit.report_reopened"), report, reason)
    if report.sanction and not report.sanction.lifted_at:
        return sanctions.withdraw(staff, report.sanction, reason)
    return _("No sanction was changed.")
