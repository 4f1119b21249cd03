from typing import cast

from django import forms
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import dateformat
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy

from accounts import notices
from accounts.models import Entry, User
from staff import audit, corrections, rights
from staff.forms.base import StaffForm
from wording import _, phrase, worded


def _amounts(coins: int, gems: int) -> str:
    return worded(corrections.amounts(coins, gems))


class Adjust(StaffForm):
    title = gettext_lazy("Adjust the balance")
    permissions = ("accounts.add_entry",)
    coins = forms.IntegerField(
        label=gettext_lazy("Coins"), initial=0, help_text=gettext_lazy("Negative takes away.")
    )
    gems = forms.IntegerField(
        label=gettext_lazy("Gems"), initial=0, help_text=gettext_lazy("Likewise.")
    )
    field_order = ["coins", "gems", "reason"]

    def carry_out(self, staff: User) -> str:
        given = self.cleaned_data
        wallet = corrections.adjust(staff, self.subject, **given)
        change = _amounts(given["coins"], given["gems"])
        return _(
            "Adjusted by {change}. {name} now has {wallet}.",
            change=change,
            name=self.subject,
            wallet=wallet,
        )


class AdjustmentField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Entry) -> str:
        when, why = dateformat.format(obj.at, _("j M, H:i")), Truncator(obj.note).chars(60)
        return f"{_amounts(obj.coins, obj.gems)}, {when}. {why}"


class UndoAdjustment(StaffForm):
    title = gettext_lazy("Undo an adjustment")
    permissions = ("accounts.add_entry",)
    adjustment = AdjustmentField(label=gettext_lazy("Adjustment"), queryset=None, empty_label=None)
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
        change = _amounts(entry.coins, entry.gems)
        return _(
            "Undid {change}. {name} now has {wallet}.",
            change=change,
            name=self.subject,
            wallet=wallet,
        )


class Appoint(StaffForm):
    title = gettext_lazy("Set the role")
    role = forms.ChoiceField(
        label=gettext_lazy("Role"),
        choices={"player": gettext_lazy("Player"), "moderator": gettext_lazy("Moderator")},
    )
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
            if moderates:
                raise ValidationError(_("{name} is already a moderator.", name=player))
            raise ValidationError(_("{name} is already a player.", name=player))
        player.is_staff = moderates
        player.save(update_fields=["is_staff"])
        player.groups.set(groups)
        audit.record(staff, phrase(f"audit.made_{role}"), player, reason)
        notices.tell(player, phrase(f"staff.made_{role}", reason=reason))
        if moderates:
            return _("{name} is now a moderator.", name=player)
        return _("{name} is now a player.", name=player)
