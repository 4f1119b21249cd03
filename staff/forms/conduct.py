from collections.abc import Iterable
from datetime import timedelta
from typing import ClassVar, cast

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import LASTING, Measure, Report, Sanction, User
from staff import reports, sanctions
from staff.forms.base import StaffForm, reason_field
from staff.words import naming
from wording import _, capital, p_, worded

_TERMS = {
    "1": gettext_lazy("An hour"),
    "24": gettext_lazy("A day"),
    "168": gettext_lazy("A week"),
    "720": gettext_lazy("30 days"),
    "good": gettext_lazy("For good"),
}
_DISMISS, _PUT_RIGHT = "dismiss", "put_right"


class Impose(StaffForm):
    title = pgettext_lazy("to impose one", "Sanction")
    permissions: ClassVar[tuple[str, ...]] = ("accounts.add_sanction",)
    measure = forms.ChoiceField(
        label=gettext_lazy("Measure"), choices=Measure.choices, widget=forms.RadioSelect
    )
    term = forms.ChoiceField(
        label=gettext_lazy("Term"),
        choices=_TERMS,
        initial="24",
        help_text=gettext_lazy("For a mute or a suspension."),
    )
    field_order = ["measure", "term", "reason"]

    def clean_term(self) -> timedelta | None:
        hours = self.cleaned_data["term"]
        return timedelta(hours=int(hours)) if hours.isdigit() else None

    def carry_out(self, staff: User) -> str:
        given = self.cleaned_data
        measure = Measure(given["measure"])
        return sanctions.effect(
            sanctions.impose(staff, self.subject, measure, given["reason"], given["term"])
        )


class Decide(Impose):
    title = gettext_lazy("Decide")
    explanation = gettext_lazy("Whoever sent the report is told only whether staff acted.")
    permissions = ("accounts.change_report", "accounts.add_sanction")
    measure = forms.ChoiceField(
        label=gettext_lazy("Measure"),
        choices=[(_DISMISS, pgettext_lazy("a report", "Dismiss")), *Measure.choices],
        widget=forms.RadioSelect,
    )
    reason = reason_field(
        help_text=gettext_lazy("The reported player reads this, if you sanction them.")
    )

    @staticmethod
    def applies(subject: Report) -> bool:
        return not subject.outcome

    @staticmethod
    def affected(subject: Report) -> Iterable[User | None]:
        # Any of a club's admins may have written what was reported.
        members = User.objects.filter(clubs__club=subject.about["id"]) if subject.about else ()
        return [subject.subject, subject.reporter, *members]

    def prepare(self) -> None:
        if self.subject.about:
            # The name at fault is not the player's own.
            measures = [each for each in Measure.choices if each[0] != Measure.NAME_RESET]
            lenient = [
                (_DISMISS, p_("a report", "Dismiss")),
                (_PUT_RIGHT, _("Put right, with no sanction")),
            ]
            cast("forms.ChoiceField", self.fields["measure"]).choices = [*lenient, *measures]

    def carry_out(self, staff: User) -> str:
        given, report = self.cleaned_data, capital(worded(naming.of(self.subject)))
        if given["measure"] == _PUT_RIGHT:
            reports.put_right(staff, self.subject, given["reason"])
            return _("{report} is decided, with no sanction.", report=report)
        measure = None if given["measure"] == _DISMISS else Measure(given["measure"])
        if sanction := reports.decide(staff, self.subject, measure, given["reason"], given["term"]):
            return _("{report} is decided.", report=report) + f" {sanctions.effect(sanction)}"
        return _("{report} is dismissed.", report=report)


class Reopen(StaffForm):
    title = gettext_lazy("Reopen the report")
    explanation = gettext_lazy(
        "It goes back in the queue, and the sanction that it led to is lifted."
    )
    permissions = ("accounts.change_report", "accounts.change_sanction")
    reason = reason_field(
        help_text=gettext_lazy("The reported player reads this, if a sanction is lifted.")
    )
    affected = staticmethod(Decide.affected)

    @staticmethod
    def applies(subject: Report) -> bool:
        return bool(subject.outcome)

    def carry_out(self, staff: User) -> str:
        sanction = reports.reopen(staff, self.subject, self.cleaned_data["reason"])
        report = capital(worded(naming.of(self.subject)))
        return _("{report} is open again.", report=report) + f" {sanction}"


class Lift(StaffForm):
    title = gettext_lazy("Lift")
    explanation = gettext_lazy(
        "A mute or suspension ends, with any other of its kind. A warning is withdrawn. "
        "A name is given back if it is free and they have not chosen another."
    )
    permissions = ("accounts.change_sanction",)

    @staticmethod
    def applies(subject: Sanction) -> bool:
        return subject.active if subject.measure in LASTING else not subject.lifted_at

    @staticmethod
    def affected(subject: Sanction) -> Iterable[User | None]:
        return [subject.user]

    def carry_out(self, staff: User) -> str:
        return sanctions.lift(staff, self.subject, self.cleaned_data["reason"])


class Uphold(Lift):
    title = gettext_lazy("Turn the appeal down")
    explanation = gettext_lazy("They cannot appeal again, but you can still lift the suspension.")

    @staticmethod
    def applies(subject: Sanction) -> bool:
        return subject.active and bool(subject.appeal) and not subject.answer

    def carry_out(self, staff: User) -> str:
        sanctions.uphold(staff, self.subject, self.cleaned_data["reason"])
        return _(
            "The appeal is turned down. The {sanction} stands {term}.",
            sanction=worded(naming.of(self.subject)),
            term=self.subject.term,
        )
