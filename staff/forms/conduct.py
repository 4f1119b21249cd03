from collections.abc import Iterable
from datetime import timedelta
from typing import ClassVar, cast

from django import forms

from accounts.forms import NoteField
from accounts.models import LASTING, Measure, Report, Sanction, User
from staff import reports, sanctions
from staff.forms.base import StaffForm

_TERMS = {"1": "An hour", "24": "A day", "168": "A week", "720": "30 days", "good": "For good"}
_DISMISS, _PUT_RIGHT = "dismiss", "put_right"


class Impose(StaffForm):
    title = "Sanction"
    permissions: ClassVar[tuple[str, ...]] = ("accounts.add_sanction",)
    measure = forms.ChoiceField(choices=Measure.choices, widget=forms.RadioSelect)
    term = forms.ChoiceField(choices=_TERMS, initial="24", help_text="For a mute or a suspension.")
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
    title = "Decide"
    explanation = "Whoever sent the report is told only whether staff acted."
    permissions = ("accounts.change_report", "accounts.add_sanction")
    measure = forms.ChoiceField(
        choices=[(_DISMISS, "Dismiss"), *Measure.choices], widget=forms.RadioSelect
    )
    reason = NoteField(help_text="The reported player reads this, if you sanction them.")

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
            lenient = [(_DISMISS, "Dismiss"), (_PUT_RIGHT, "Put right, with no sanction")]
            cast("forms.ChoiceField", self.fields["measure"]).choices = [*lenient, *measures]

    def carry_out(self, staff: User) -> str:
        given = self.cleaned_data
        if given["measure"] == _PUT_RIGHT:
            reports.put_right(staff, self.subject, given["reason"])
            return f"The {self.subject} is decided, with no sanction."
        measure = None if given["measure"] == _DISMISS else Measure(given["measure"])
        if sanction := reports.decide(staff, self.subject, measure, given["reason"], given["term"]):
            return f"The {self.subject} is decided. {sanctions.effect(sanction)}"
        return f"The {self.subject} is dismissed."


class Reopen(StaffForm):
    title = "Reopen the report"
    explanation = "It goes back in the queue, and the sanction that it led to is lifted."
    permissions = ("accounts.change_report", "accounts.change_sanction")
    reason = NoteField(help_text="The reported player reads this, if a sanction is lifted.")
    affected = staticmethod(Decide.affected)

    @staticmethod
    def applies(subject: Report) -> bool:
        return bool(subject.outcome)

    def carry_out(self, staff: User) -> str:
        sanction = reports.reopen(staff, self.subject, self.cleaned_data["reason"])
        return f"The {self.subject} is open again. {sanction}"


class Lift(StaffForm):
    title = "Lift"
    explanation = (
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
    title = "Turn the appeal down"
    explanation = "They cannot appeal again, but you can still lift the suspension."

    @staticmethod
    def applies(subject: Sanction) -> bool:
        return subject.active and bool(subject.appeal) and not subject.answer

    def carry_out(self, staff: User) -> str:
        sanctions.uphold(staff, self.subject, self.cleaned_data["reason"])
        return f"The appeal is turned down. The {self.subject} stands {self.subject.term}."
