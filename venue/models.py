import secrets
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from wording import N_, _

USUAL_NAME = "Parlour"
RESTARTING = N_("The site is about to restart, so no new game can start just now.")


class Door(models.TextChoices):
    ANYONE = "anyone", gettext_lazy("Anyone, with or without an account")
    ACCOUNTS = "accounts", gettext_lazy("Accounts only, and anyone may sign up")
    INVITATION = "invitation", gettext_lazy("Accounts only, and signing up takes an invitation")


class Venue(models.Model):
    """The site's own settings. There is one row at most, read through `venue.current`."""

    name = models.CharField(max_length=30, default=USUAL_NAME)
    #: As #rrggbb, or empty for brass.
    accent = models.CharField(max_length=7, default="")
    #: A digest of the `Logo` rows, if there are any.
    logo = models.CharField(max_length=16, default="")
    contact = models.CharField(max_length=200, default="")
    house_rules = models.TextField(default="")
    privacy_note = models.TextField(default="")
    #: The keys of games that are not offered, so that a game new to a release is.
    withdrawn_games = models.JSONField(default=list)
    door = models.CharField(max_length=10, choices=Door, default=Door.ANYONE)
    #: Whether someone who may not come in may still play at the table of someone who may.
    table_links = models.BooleanField(default=True)
    announcement = models.CharField(max_length=200, default="")
    #: No new game starts. The next `serve` clears it.
    restarting = models.BooleanField(default=False)

    class Meta:
        verbose_name = verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return "site settings"

    @property
    def is_named(self) -> bool:
        return self.name != USUAL_NAME

    @property
    def has_own_words(self) -> bool:
        return self.is_named or bool(self.contact or self.house_rules or self.privacy_note)

    @property
    def is_open(self) -> bool:
        return self.door == Door.ANYONE

    @property
    def by_invitation(self) -> bool:
        return self.door == Door.INVITATION

    @property
    def announced(self) -> list[str]:
        """For the top of every page and table."""
        return [line for line in (self.announcement, self.restarting and _(RESTARTING)) if line]

    def offers(self, game: str) -> bool:
        return game not in self.withdrawn_games

    def icon(self, side: int) -> str:
        """The address of a home screen's icon."""
        return self._logo_url(side) if self.logo else static(f"img/icons/{side}.png")

    @property
    def mark(self) -> str:
        """The address of the small picture beside the name."""
        return self._logo_url(Logo.MARK) if self.logo else static("img/favicon.svg")

    @property
    def touch_icon(self) -> str:
        return self.icon(180)

    def _logo_url(self, side: int) -> str:
        return f"{reverse('logo', args=[side])}?v={self.logo}"


class Noticeboard(Venue):
    """The part of the settings that moderators may change too."""

    class Meta:
        proxy = True
        verbose_name = verbose_name_plural = "announcements and restarts"

    def __str__(self) -> str:
        return "announcements and restarts"


class Logo(models.Model):
    """The uploaded logo at one size. It is in the database so that it is in every backup."""

    MARK = 96
    ICONS = (180, 192, 512)

    side = models.PositiveSmallIntegerField(primary_key=True)
    png = models.BinaryField()

    def __str__(self) -> str:
        return f"logo of {self.side} pixels"


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Invitations(models.QuerySet["Invitation"]):
    def usable(self) -> "Invitations":
        return self.filter(
            revoked=False, expires_at__gt=timezone.now(), used__lt=models.F("places")
        )


class Invitation(models.Model):
    """A link that lets some people sign up, on a site that is by invitation."""

    token = models.CharField(max_length=22, unique=True, default=new_token)
    #: Whom it is for. Only staff read it.
    label = models.CharField(pgettext_lazy("whom an invitation is for", "for"), max_length=60)
    places = models.PositiveSmallIntegerField(default=1)
    #: Kept apart from `accounts`, so that deleting an account frees no place.
    used = models.PositiveSmallIntegerField(default=0)
    accounts = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="invitations")
    expires_at = models.DateTimeField(gettext_lazy("expires"))
    revoked = models.BooleanField(default=False)

    objects = Invitations.as_manager()

    def __str__(self) -> str:
        return f"invitation {self.pk} for {self.label}"

    def get_absolute_url(self) -> str:
        return reverse("site_invitation", args=[self.token])

    @property
    def state(self) -> str:
        if self.revoked:
            return "revoked"
        if self.used >= self.places:
            return "used"
        return "open" if self.expires_at > timezone.now() else "expired"


class FirstRunKey(models.Model):
    """Of a link that makes the first staff account. Each web process prints its own."""

    LASTS = timedelta(days=1)

    digest = models.CharField(primary_key=True, max_length=64)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"first-run key of {self.made_at}"
