from collections.abc import Iterable
from typing import ClassVar, cast

from django import forms
from django.utils.translation import gettext_lazy

from accounts.models import User
from clubs import names, writings
from clubs.models import Club, Tournament
from games.models import OPEN
from staff import gatherings
from staff.forms.base import StaffForm, reason_field
from wording import _


class _OnAClub(StaffForm):
    permissions: ClassVar[tuple[str, ...]] = ("clubs.change_club",)
    reason = reason_field(help_text=gettext_lazy("Its owner reads this."))

    @staticmethod
    def affected(subject: Club) -> Iterable[User | None]:
        return User.objects.filter(clubs__club=subject)


class _OnATournament(StaffForm):
    permissions: ClassVar[tuple[str, ...]] = ("clubs.change_tournament",)
    reason = reason_field(help_text=gettext_lazy("Its maker reads this."))

    @staticmethod
    def affected(subject: Tournament) -> Iterable[User | None]:
        return [subject.maker, *User.objects.filter(tournament_entries__tournament=subject)]


class _Renaming(StaffForm):
    name = forms.CharField(label=gettext_lazy("New name"), max_length=names.LONGEST)
    field_order = ["name", "reason"]

    def clean_name(self) -> str:
        name = names.checked(self.cleaned_data["name"])
        if name == self.subject.name:
            raise forms.ValidationError(_("That is its name already."))
        return name


class RenameClub(_OnAClub, _Renaming):
    title = gettext_lazy("Rename the club")
    explanation = gettext_lazy("Its owner can rename it again.")

    def carry_out(self, staff: User) -> str:
        name, reason = self.cleaned_data["name"], self.cleaned_data["reason"]
        gatherings.rename_club(staff, self.subject, name, reason)
        return _("The club is now called {name}.", name=name)


class ClearText(_OnAClub):
    title = gettext_lazy("Clear what its admins wrote")
    explanation = gettext_lazy(
        "The audit log keeps a copy. Seasons and rulings stand without their words."
    )
    texts = forms.MultipleChoiceField(
        label=gettext_lazy("Texts"), widget=forms.CheckboxSelectMultiple
    )
    field_order = ["texts", "reason"]

    @staticmethod
    def applies(subject: Club) -> bool:
        return any(writings.of(subject, 1))

    def prepare(self) -> None:
        self.written = {each.key: each for each in writings.of(self.subject)}
        cast("forms.ChoiceField", self.fields["texts"]).choices = [
            (key, f"{_(writings.LABELS[each.kind])}: {each.text}")
            for key, each in self.written.items()
        ]

    def carry_out(self, staff: User) -> str:
        chosen = [self.written[key] for key in self.cleaned_data["texts"]]
        gatherings.clear(staff, self.subject, chosen, self.cleaned_data["reason"])
        return _("That is cleared, and the club’s owner is told.")


class CloseClub(_OnAClub):
    title = gettext_lazy("Close the club")
    explanation = gettext_lazy(
        "Nobody can join it or see anything in it. Its tables and tournaments play on, and count "
        "for nothing. It can be reopened as it was."
    )
    reason = reason_field(help_text=gettext_lazy("Its members read this."))

    @staticmethod
    def applies(subject: Club) -> bool:
        return not subject.closed_at

    def carry_out(self, staff: User) -> str:
        gatherings.set_closed(staff, self.subject, self.cleaned_data["reason"], closed=True)
        return _("The club is closed.")


class ReopenClub(_OnAClub):
    title = gettext_lazy("Reopen the club")

    @staticmethod
    def applies(subject: Club) -> bool:
        return bool(subject.closed_at)

    def carry_out(self, staff: User) -> str:
        gatherings.set_closed(staff, self.subject, self.cleaned_data["reason"], closed=False)
        return _("The club is open again.")


class RenameTournament(_OnATournament, _Renaming):
    title = gettext_lazy("Rename the tournament")

    def carry_out(self, staff: User) -> str:
        name, reason = self.cleaned_data["name"], self.cleaned_data["reason"]
        gatherings.rename_tournament(staff, self.subject, name, reason)
        return _("The tournament is now called {name}.", name=name)


class CloseTournament(_OnATournament):
    title = gettext_lazy("Close the tournament")
    explanation = gettext_lazy(
        "Every one of its tables stops, and it will not count. This cannot be undone."
    )
    reason = reason_field(help_text=gettext_lazy("Its players read this."))

    @staticmethod
    def applies(subject: Tournament) -> bool:
        return subject.status in OPEN

    def carry_out(self, staff: User) -> str:
        gatherings.close_tournament(staff, self.subject, self.cleaned_data["reason"])
        return _("The tournament is closed, and nobody is placed or paid for it.")
