from typing import cast

from django import forms
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import dateformat
from django.utils.text import Truncator

from accounts import notices
from accounts.models import Entry, User
from staff import audit, corrections, rights
from staff.forms.base import StaffForm
from wording import phrase, worded


def _amounts(coins: int, gems: int) -> str:
    return worded(corrections.amounts(coins, gems))


class Adjust(StaffForm):
    title = "Adjust the balance"
    permissions = ("accounts.add_entry",)
    coins = forms.IntegerField(initial=0, help_text="Negative takes away.")
    gems = forms.IntegerField(initial=0, help_text="Likewise.")
    field_order = ["coins", "gems", "reason"]

    def carry_out(self, staff: User) -> str:
        given = self.cleaned_data
        wallet = corrections.adjust(staff, self.subject, **given)
        change = _amounts(given["coins"], given["gems"])
        return f"Adjusted by {change}. {self.subject} now has {wallet}."


class AdjustmentField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Entry) -> str:
        when, why = dateformat.format(obj.at, "j M, H:i"), Truncator(obj.note).chars(60)
        return f"{_amounts(obj.coins, obj.gems)}, {when}. {why}"


class UndoAdjustment(StaffForm):
    title = "Undo an adjustment"
    permissions = ("accounts.add_entry",)
    adjustment = AdjustmentField(queryset=None, empty_label=None)
    field_order = ["adjustment", "reason"]

    def prepare(self) -> None:
        field = cast("AdjustmentField", self.fields["adjustment"])
        field.queryset = corrections.standing_adjustments(self.subject)

    @staticmethod
    def applies(subject: User) -> bool:
        return corrections.standing_adjustments(subject).exists()

    def carry_out(self, staff: User) -> str:
        entry = self.cleaned_data["adjustment"]
        wallet = corrections.undo_adjustment(staff, entry, self.cleaned_data["reason"])
        return f"Undid {_amounts(entry.coins, entry.gems)}. {self.subject} now has {wallet}."


class Appoint(StaffForm):
    title = "Set the role"
    role = forms.ChoiceField(choices={"player": "Player", "moderator": "Moderator"})
    field_order = ["role", "reason"]

    def prepare(self) -> None:
        self.initial = {"role": "moderator" if self.subject.is_staff else "player"}

    @staticmethod
    def applies(subject: User) -> bool:
        return not subject.is_guest and not subject.is_superuser

    @classmethod
    def allowed(cls, staff: User, subject: User) -> bool:
        return staff.is_superuser

    @transaction.atomic
    def carry_out(self, staff: User) -> str:
        player, role, reason = self.subject, self.cleaned_data["role"], self.cleaned_data["reason"]
        moderates = role == "moderator"
        groups = list(Group.objects.filter(name=rights.MODERATORS)) if moderates else []
        if player.is_staff == moderates and list(player.groups.all()) == groups:
            raise ValidationError(f"{player} is already a {role}.")
        player.is_staff = moderates
        player.save(update_fields=["is_staff"])
        player.groups.set(groups)
        audit.record(staff, f"Made a {role}", player, reason)
        notices.tell(player, phrase(f"staff.made_{role}", reason=reason))
        return f"{player} is now a {role}."
