from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from accounts.forms import NoteField
from accounts.models import User
from staff import rights

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def reason_field(help_text: "StrOrPromise") -> NoteField:
    return NoteField(label=gettext_lazy("Reason"), help_text=help_text)


class StaffForm(forms.Form):
    title: ClassVar["StrOrPromise"]
    #: What sending it will do, where the title does not say enough.
    explanation: ClassVar["StrOrPromise"] = ""
    permissions: ClassVar[tuple[str, ...]]
    reason = reason_field(help_text=gettext_lazy("The player reads this."))

    def __init__(self, subject: Any, data: QueryDict | None = None, files: Any = None) -> None:
        super().__init__(data, files, auto_id=f"{type(self).__name__}_%s")
        self.subject = subject
        self.prepare()

    def prepare(self) -> None:
        """Fit the fields to the subject."""

    @staticmethod
    def applies(subject: Any) -> bool:
        return True

    @staticmethod
    def affected(subject: Any) -> Iterable[User | None]:
        return [subject]

    @classmethod
    def allowed(cls, staff: User, subject: Any) -> bool:
        return staff.has_perms(cls.permissions) and rights.may_touch(staff, cls.affected(subject))

    def carry_out(self, staff: User) -> str:
        """Returns what was done, in a sentence or two."""
        raise NotImplementedError
