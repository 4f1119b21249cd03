from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from accounts import conduct, limits, names
from accounts.models import Item, Slot, User
from accounts.spelling import name_key
from accounts.text import has_piled_marks, plain, visible
from wording import _


class NoteField(forms.CharField):
    """A few sentences for someone else to read."""

    def __init__(self, **options: Any) -> None:
        widget = forms.Textarea(attrs={"rows": 3, "dir": "auto"})
        super().__init__(max_length=limits.NOTE_LENGTH, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return plain(value or "")


class LineField(forms.CharField):
    """One line for others to read, with nothing hidden in it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}), **options)

    def to_python(self, value: Any) -> str:
        line = visible(value or "")
        if has_piled_marks(line):
            raise forms.ValidationError(_("That has accents piled up. Write it without them."))
        return line


class AppealForm(forms.Form):
    appeal = NoteField(label=gettext_lazy("Why should it be lifted?"))


class ProfileForm(forms.Form):
    name = forms.CharField()
    face = forms.RegexField(
        r"^[0-9a-f]{8}\Z", error_messages={"invalid": gettext_lazy("Choose a face.")}
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, initial={"name": user.username, "face": user.avatar, **user.outfit})
        self.user = user
        owned = Item.objects.filter(unlocks__user=user)
        self.owned = {slot: [item for item in owned if item.slot == slot] for slot in Slot}
        for slot, items in self.owned.items():
            choices = [(item.look, item.label) for item in items]
            self.fields[slot] = forms.ChoiceField(choices=choices, required=False)

    def clean_name(self) -> str:
        name = names.checked(self.cleaned_data["name"], own=self.user.username)
        conduct.check_free(self.user, name)
        return name

    def save(self) -> None:
        user, chosen = self.user, self.cleaned_data
        user.username, user.avatar = chosen["name"], chosen["face"]
        user.outfit = {slot.value: chosen[slot] for slot in Slot if chosen[slot]}
        user.save(update_fields=["username", "avatar", "outfit"])


class DeletionForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Type your name to confirm"))

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.user = user

    def clean_name(self) -> None:
        if name_key(self.cleaned_data["name"]) != self.user.name_key:
            raise forms.ValidationError(_("That is not your name, so nothing was deleted."))
