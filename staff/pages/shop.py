import re
from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.db.models import BLANK_CHOICE_DASH
from django.http import HttpRequest
from django.utils.translation import pgettext_lazy

from accounts import avatars
from accounts.models import Item, Slot, User
from accounts.text import plain
from accounts.tiers import Tier
from staff import audit
from staff.pages.base import ModelAdmin
from staff.words import audit_words, naming
from wording import N_, _, phrase, worded


def looks_for(slot: str) -> list[str]:
    if slot == Slot.AVATAR:
        return [kind for kind in avatars.KINDS if kind != "bot"]
    styles = (settings.STATICFILES_DIRS[0] / "css" / "looks.css").read_text("utf-8")
    return re.findall(rf'data-{slot}="([\w-]+)"', styles)


class ItemForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        tier = cast("forms.ChoiceField", self.fields["tier"])
        tier.choices = [*BLANK_CHOICE_DASH, *((each.value, _(each.label)) for each in Tier)]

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
            self.add_error("look", _("Choose one of: {looks}.", looks=", ".join(known)))


class Shop(ModelAdmin):
    """Items are taken off sale and never deleted or redrawn, since players own them."""

    form = ItemForm
    actions = None
    fields = ["slot", "look", "name", "coins", "gems", "tier", "on_sale"]
    list_display = ["label", "slot", "coins", "gems", "tier_needed", "on_sale"]
    list_filter = ["slot", "on_sale"]
    ordering = ["slot", "gems", "coins"]

    @admin.display(description=pgettext_lazy("admin", "name"), ordering="name")
    def label(self, item: Item) -> str:
        return item.label

    @admin.display(description=pgettext_lazy("admin", "tier"), ordering="tier")
    def tier_needed(self, item: Item) -> str:
        return "" if item.tier is None else _(Tier(item.tier).label)

    def get_readonly_fields(self, request: HttpRequest, obj: Item | None = None) -> list[str]:
        return ["slot", "look"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Item, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not form.changed_data:
            messages.info(request, _("Every field is as it was."))
            return
        fields = {name: (form.initial.get(name), getattr(obj, name)) for name in form.changed_data}
        changes = audit_words.changes(Item, fields)
        action = phrase("audit.item_edited" if change else "audit.item_added")
        audit.record(cast("User", request.user), action, obj, changes)
        if change:
            said = N_("Changes to {item}: {changes}. To undo this, set them back.")
        else:
            said = N_("Changes to {item}: {changes}. To undo this, take it off sale.")
        messages.info(request, _(said, item=worded(naming.of(obj)), changes=worded(changes)))
