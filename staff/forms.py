"""The admin's forms. Each does one thing to the object on the page, for a stated reason."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.forms import NoteField
from accounts.models import Measure, RankedGame, Report, Sanction, User
from games.models import Status, Table
from staff import audit, corrections, rights, sanctions

_TERMS = {"1": "An hour", "24": "A day", "168": "A week", "720": "30 days", "good": "For good"}
_DISMISS = "dismiss"


class StaffForm(forms.Form):
    title: ClassVar[str]
    permissions: ClassVar[tuple[str, ...]]
    reason = NoteField(help_text="The player reads this.")

    @staticmethod
    def applies(subject: Any) -> bool:
        return True

    @staticmethod
    def affected(subject: Any) -> Iterable[User | None]:
        return [subject]

    @classmethod
    def allowed(cls, staff: User, subject: Any) -> bool:
        return staff.has_perms(cls.permissions) and rights.may_touch(staff, cls.affected(subject))

    def carry_out(self, staff: User, subject: Any) -> None:
        raise NotImplementedError


class Impose(StaffForm):
    title = "Sanction"
    permissions: ClassVar[tuple[str, ...]] = ("accounts.add_sanction",)
    measure = forms.ChoiceField(choices=Measure.choices, widget=forms.RadioSelect)
    term = forms.ChoiceField(choices=_TERMS, initial="24", help_text="For a mute or a suspension.")
    field_order = ["measure", "term", "reason"]

    def carry_out(self, staff: User, subject: Any) -> None:
        self.impose(staff, subject)

    def impose(self, staff: User, player: User) -> Sanction:
        given = self.cleaned_data
        term = timedelta(hours=int(given["term"])) if given["term"].isdigit() else None
        return sanctions.impose(staff, player, Measure(given["measure"]), given["reason"], term)


class Decide(Impose):
    title = "Decide"
    permissions = ("accounts.change_report", "accounts.add_sanction")
    measure = forms.ChoiceField(
        choices=[(_DISMISS, "Dismiss"), *Measure.choices], widget=forms.RadioSelect
    )
    reason = NoteField(help_text="The player reads this, unless the report is dismissed.")

    @staticmethod
    def applies(subject: Report) -> bool:
        return not subject.outcome

    @staticmethod
    def affected(subject: Report) -> Iterable[User | None]:
        return [subject.subject, subject.reporter]

    @transaction.atomic
    def carry_out(self, staff: User, subject: Report) -> None:
        measure, player = self.cleaned_data["measure"], subject.subject
        outcome = "Dismissed" if measure == _DISMISS else Measure(measure).label
        still_open = Report.objects.filter(pk=subject.pk, outcome="")
        if not still_open.update(outcome=f"{outcome}, by {staff}"):
            raise ValidationError("Someone else has just decided this report.")
        audit.record(staff, f"Report decided: {outcome}", subject, self.cleaned_data["reason"])
        if measure == _DISMISS:
            return
        if player is None:
            raise ValidationError("The player is deleted, so the report can only be dismissed.")
        self.impose(staff, player)


class Lift(StaffForm):
    title = "Lift"
    permissions = ("accounts.change_sanction",)
    reason = NoteField()

    @staticmethod
    def applies(subject: Sanction) -> bool:
        return subject.active

    @staticmethod
    def affected(subject: Sanction) -> Iterable[User | None]:
        return [subject.user]

    def carry_out(self, staff: User, subject: Sanction) -> None:
        sanctions.lift(staff, subject, self.cleaned_data["reason"])


class Uphold(Lift):
    title = "Turn the appeal down"
    reason = NoteField(help_text="The player reads this.")

    @staticmethod
    def applies(subject: Sanction) -> bool:
        return subject.active and bool(subject.appeal) and not subject.answer

    def carry_out(self, staff: User, subject: Sanction) -> None:
        sanctions.uphold(staff, subject, self.cleaned_data["reason"])


class Adjust(StaffForm):
    title = "Adjust the balance"
    permissions = ("accounts.add_entry",)
    coins = forms.IntegerField(initial=0, help_text="Negative takes away.")
    gems = forms.IntegerField(initial=0, help_text="Likewise.")
    field_order = ["coins", "gems", "reason"]

    def carry_out(self, staff: User, subject: User) -> None:
        corrections.adjust(staff, subject, **self.cleaned_data)


class Appoint(StaffForm):
    title = "Set the role"
    role = forms.ChoiceField(choices={"player": "Player", "moderator": "Moderator"})
    reason = NoteField()
    field_order = ["role", "reason"]

    @staticmethod
    def applies(subject: User) -> bool:
        return not subject.is_guest and not subject.is_superuser

    @classmethod
    def allowed(cls, staff: User, subject: User) -> bool:
        return staff.is_superuser

    @transaction.atomic
    def carry_out(self, staff: User, subject: User) -> None:
        role = self.cleaned_data["role"]
        subject.is_staff = role == "moderator"
        subject.save(update_fields=["is_staff"])
        subject.groups.set(Group.objects.filter(name=rights.MODERATORS) if subject.is_staff else [])
        audit.record(staff, f"Made a {role}", subject, self.cleaned_data["reason"])


class Close(StaffForm):
    title = "Close the table"
    permissions = ("games.change_table",)
    reason = NoteField(help_text="Its players read this. The game will not count.")

    @staticmethod
    def applies(subject: Table) -> bool:
        return subject.status not in (Status.FINISHED, Status.CLOSED)

    @staticmethod
    def affected(subject: Table) -> Iterable[User | None]:
        return User.objects.filter(memberships__table=subject, memberships__seat__isnull=False)

    def carry_out(self, staff: User, subject: Table) -> None:
        corrections.close_table(staff, subject, self.cleaned_data["reason"])


class Void(StaffForm):
    title = "Void the result"
    permissions = ("accounts.change_rankedgame",)
    reason = NoteField(help_text="Every rating change from this game is undone.")

    @staticmethod
    def applies(subject: RankedGame) -> bool:
        return not subject.voided

    @staticmethod
    def affected(subject: RankedGame) -> Iterable[User | None]:
        return User.objects.filter(results__ranked_game=subject)

    def carry_out(self, staff: User, subject: RankedGame) -> None:
        corrections.void(staff, subject, self.cleaned_data["reason"])
