import re
from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest

from accounts import avatars
from accounts.models import Item, Slot, User
from accounts.text import plain
from staff import audit
from staff.pages.base import ModelAdmin


def looks_for(slot: str) -> list[str]:
    if slot == Slot.AVATAR:
        return [kind for kind in avatars.KINDS if kind != "bot"]
    styles = (settings.STATICFILES_DIRS[0] / "css" / "looks.css").read_text("utf-8")
    return re.findall(rf'data-{slot}="([\w-]+)"', styles)


class ItemForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        for field in ("name", "look"):
            if field in given:
                given[field] = plain(given[field])
                if not given[field]:
                    self.add_error(field, forms.Field.default_error_messages["required"])
        slot, look = given.get("slot"), given.get("look")
        if slot and slot != Slot.TITLE and look not in (known := looks_for(slot)):
            self.add_error("look", f"Choose one of: {', '.join(known)}.")


class Shop(ModelAdmin):
    """Items are taken off sale and never deleted or redrawn, since players own them."""

    form = ItemForm
    actions = None
    fields = ["slot", "look", "name", "coins", "gems", "tier", "on_sale"]
    list_display = ["name", "slot", "coins", "gems", "tier", "on_sale"]
    list_filter = ["slot", "on_sale"]
    ordering = ["slot", "gems", "coins"]

    def get_readonly_fields(self, request: HttpRequest, obj: Item | None = None) -> list[str]:
        return ["slot", "look"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Item, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not form.changed_data:
            messages.info(request, "Every field is as it was.")
            return
        changes = "; ".join(
            f"{field}: {_shown(form, field, form.initial.get(field))} → "
            f"{_shown(form, field, getattr(obj, field))}"
            for field in form.changed_data
        )
        action = "Edited an item" if change else "Added an item"
        audit.record(cast("User", request.user), action, obj, changes)
        undo = "set them back" if change else "take it off sale"
        messages.info(request, f"Changes to {obj}: {changes}. To undo this, {undo}.")


def _shown(form: Any, field: str, value: object) -> object:
    """As the form shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    labels = dict(getattr(form.fields[field], "choices", ()))
    return "none" if value in (None, "") else labels.get(value, value)
