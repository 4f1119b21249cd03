"""The site's own settings. Each form changes a few, and the audit log says from what to what."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms
from django.db import transaction
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.forms import LineField
from accounts.models import User
from games.engine.registry import GAMES
from staff import audit
from staff.forms.base import StaffForm
from staff.forms.fields import ColourField, ParagraphsField
from staff.words import audit_words
from venue import current, logos
from venue.models import USUAL_NAME, Door, Logo, Venue
from wording import _, phrase


class SettingsForm(StaffForm):
    permissions: ClassVar[tuple[str, ...]] = ("venue.change_venue",)
    button = gettext_lazy("Save")
    #: The key of what the audit log calls it.
    action: ClassVar[str]
    subject: Venue
    reason = None  # type: ignore[assignment]

    @staticmethod
    def affected(subject: Any) -> Iterable[User | None]:
        return []

    def prepare(self) -> None:
        self.initial = {name: getattr(self.subject, name, None) for name in self.fields}

    def values(self) -> dict[str, Any]:
        """By the name of their column."""
        return self.cleaned_data

    @transaction.atomic
    def carry_out(self, staff: User) -> str:
        before = current.stored()
        changed = {key: new for key, new in self.values().items() if new != getattr(before, key)}
        if not changed:
            return _("Everything is as it was.")
        current.change(**changed)
        fields = {key: (getattr(before, key), new) for key, new in changed.items()}
        audit.record(staff, phrase(self.action), self.subject, audit_words.changes(Venue, fields))
        return self.done()

    def done(self) -> str:
        return _("Saved. Every page follows within a second.")


class Looks(SettingsForm):
    title = gettext_lazy("Name and looks")
    action = "audit.looks"
    name = LineField(
        label=gettext_lazy("Name"),
        max_length=30,
        required=False,
        help_text=gettext_lazy("In titles, previews, mail and share lines."),
    )
    accent = ColourField(
        label=gettext_lazy("Accent colour"),
        required=False,
        help_text=gettext_lazy(
            "Like #3fa7d6 or teal, or empty for brass. A dark colour is lightened until it "
            "can be read."
        ),
    )
    upload = forms.FileField(
        label=gettext_lazy("Logo"),
        required=False,
        widget=forms.FileInput(attrs={"accept": "image/png,image/jpeg,image/webp,image/gif"}),
        help_text=format_lazy(
            gettext_lazy("A PNG, JPEG, WebP or GIF of up to {most} MB. Square is best."),
            most=logos.MOST_MEGABYTES,
        ),
    )
    remove_logo = forms.BooleanField(
        label=gettext_lazy("Remove the logo"), label_suffix="", required=False
    )

    def prepare(self) -> None:
        if not self.subject.logo:
            del self.fields["remove_logo"]
        super().prepare()

    def clean_upload(self) -> list[Logo] | None:
        upload = self.cleaned_data["upload"]
        return logos.drawn(upload) if upload else None

    @property
    def new_logos(self) -> list[Logo] | None:
        """None if the logo stays as it is."""
        given = self.cleaned_data
        return given["upload"] or ([] if given.get("remove_logo") else None)

    def values(self) -> dict[str, Any]:
        given = self.cleaned_data
        logo = {} if self.new_logos is None else {"logo": logos.digest(self.new_logos)}
        return {"name": given["name"] or USUAL_NAME, "accent": given["accent"], **logo}

    @transaction.atomic
    def carry_out(self, staff: User) -> str:
        # First, for the lock on the settings' row.
        done = super().carry_out(staff)
        if self.new_logos is not None:
            Logo.objects.all().delete()
            Logo.objects.bulk_create(self.new_logos)
        return done


class Writings(SettingsForm):
    title = gettext_lazy("Contact, rules and privacy")
    action = "audit.writings"
    explanation = gettext_lazy(
        "Anyone can read these, even on a closed site. Addresses become links."
    )
    contact = LineField(
        label=gettext_lazy("Contact"),
        max_length=200,
        required=False,
        help_text=gettext_lazy("Who runs the site, and how to reach them."),
    )
    house_rules = ParagraphsField(
        label=pgettext_lazy("of the site", "House rules"),
        help_text=gettext_lazy("Linked from every page’s foot, and from signing up."),
    )
    privacy_note = ParagraphsField(
        label=gettext_lazy("Privacy note"),
        help_text=gettext_lazy("Goes above the site’s own list of what it keeps."),
    )


class Offer(SettingsForm):
    title = gettext_lazy("Games offered")
    action = "audit.offer"
    explanation = gettext_lazy(
        "A game under way is played to its end, and past games can still be opened."
    )
    games = forms.MultipleChoiceField(
        label=gettext_lazy("Games"),
        choices=[(key, gettext_lazy(game.name)) for key, game in GAMES.items()],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Offer at least one game.")},
    )

    def prepare(self) -> None:
        self.initial = {"games": [key for key in GAMES if self.subject.offers(key)]}

    def values(self) -> dict[str, Any]:
        return {"withdrawn_games": [key for key in GAMES if key not in self.cleaned_data["games"]]}


class Admit(SettingsForm):
    title = gettext_lazy("Who may come in")
    action = "audit.door"
    explanation = gettext_lazy(
        "Every account that there is now can still log in. Guests are shut out at once, and keep "
        "all that they have if they sign up."
    )
    door = forms.ChoiceField(label=gettext_lazy("Let in"), choices=Door, widget=forms.RadioSelect)
    table_links = forms.BooleanField(
        label=gettext_lazy("A table’s link or code still works for a friend"),
        label_suffix="",
        required=False,
        help_text=gettext_lazy(
            "With no account, they can play at that table and see nothing else."
        ),
    )

    def done(self) -> str:
        if self.cleaned_data["door"] == Door.INVITATION:
            return _("Saved. To let someone sign up, make them a link under Invitations.")
        return super().done()


class Announce(SettingsForm):
    title = gettext_lazy("Announcement")
    action = "audit.announcement"
    permissions = ("venue.change_noticeboard",)
    announcement = LineField(
        label=gettext_lazy("Say to everyone"),
        max_length=200,
        required=False,
        help_text=gettext_lazy("At the top of every page and table. Empty it to take it down."),
    )

    def done(self) -> str:
        return _("Saved. Open tables follow within three seconds.")


class StopGames(SettingsForm):
    title = button = gettext_lazy("Stop new games")
    action = "audit.games_stopped"
    explanation = gettext_lazy(
        "Games under way carry on. New ones can start again once the site has restarted."
    )
    permissions = ("venue.change_noticeboard",)

    @staticmethod
    def applies(subject: Venue) -> bool:
        return not subject.restarting

    def values(self) -> dict[str, Any]:
        return {"restarting": True}

    def done(self) -> str:
        return _("New games are stopped, and players are told that the site is about to restart.")


class AllowGames(SettingsForm):
    title = button = gettext_lazy("Allow new games")
    action = "audit.games_allowed"
    explanation = gettext_lazy(
        "New games are stopped. A restart allows them again, and so does this."
    )
    permissions = ("venue.change_noticeboard",)

    @staticmethod
    def applies(subject: Venue) -> bool:
        return subject.restarting

    def values(self) -> dict[str, Any]:
        return {"restarting": False}

    def done(self) -> str:
        return _("New games can start again.")
