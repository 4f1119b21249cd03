"""The admins' forms. Each page takes its own, by the name in the button that was pressed."""

from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from accounts.forms import LineField
from accounts.models import User
from clubs import names
from clubs.models import ClubResult, Season
from clubs.seasons import running
from wording import N_

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class AdminForm(forms.Form):
    #: What its sender is told afterwards.
    done: ClassVar[str]

    def __init__(self, subject: Any, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id=f"{type(self).__name__}_%s")
        self.subject = subject

    def carry_out(self, admin: User) -> None:
        raise NotImplementedError


class _Naming(AdminForm):
    subject: Season

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        return names.checked(name) if name else ""


def _name_field(label: "StrOrPromise") -> forms.CharField:
    return forms.CharField(
        label=label,
        required=False,
        max_length=names.LONGEST,
        help_text=gettext_lazy("Left empty, it goes by its number."),
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )


class End(_Naming):
    done = N_("The season is over, and the next has begun.")
    name = _name_field(gettext_lazy("The next season’s name"))

    def carry_out(self, admin: User) -> None:
        running.end(self.subject, admin, self.cleaned_data["name"])


class Rename(_Naming):
    done = N_("The season is renamed.")
    name = _name_field(gettext_lazy("This season’s name"))

    def __init__(self, subject: Season, data: QueryDict | None = None) -> None:
        super().__init__(subject, data)
        self.initial = {"name": subject.name}

    def carry_out(self, admin: User) -> None:
        running.rename(self.subject, admin, self.cleaned_data["name"])


class Reopen(AdminForm):
    done = N_("The season goes on.")

    def carry_out(self, admin: User) -> None:
        running.reopen(self.subject, admin)


class Strike(AdminForm):
    done = N_("The game is struck out.")
    reason = LineField(
        max_length=ClubResult.REASON_LENGTH,
        label=gettext_lazy("Why?"),
        help_text=gettext_lazy("Every member sees this, with your name."),
    )

    def carry_out(self, admin: User) -> None:
        running.rule_on(self.subject, admin, self.cleaned_data["reason"], struck=True)


class PutBack(AdminForm):
    done = N_("The game counts again.")
    reason = LineField(
        max_length=ClubResult.REASON_LENGTH,
        label=gettext_lazy("Why? (optional)"),
        required=False,
        help_text=gettext_lazy("Every member sees this, with your name."),
    )

    def carry_out(self, admin: User) -> None:
        running.rule_on(self.subject, admin, self.cleaned_data["reason"], struck=False)
