"""How players treat each other, and what staff have done about it."""

from datetime import datetime

from django.db import models
from django.utils import dateformat, timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models.user import User
from wording import N_, Phrase, _, define, phrase, worded


class Regard(models.TextChoices):
    MUTED = "muted"
    #: Muted, and kept from any table that the two would share by chance.
    BLOCKED = "blocked"


class Snub(models.Model):
    """One player muting or blocking another, who is not told."""

    by = models.ForeignKey(User, on_delete=models.CASCADE, related_name="snubs", db_index=False)
    target = models.ForeignKey(User, on_delete=models.CASCADE, related_name="snubbed")
    regard = models.CharField(max_length=10, choices=Regard)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_snub_a_pair", fields=["by", "target"])]

    def __str__(self) -> str:
        return f"{self.target} is {self.regard}"


class Complaint(models.TextChoices):
    CHAT = "chat", gettext_lazy("Abusive chat")
    NAME = "name", gettext_lazy("Offensive name")
    CHEATING = "cheating", gettext_lazy("Cheating")
    OTHER = "other", gettext_lazy("Something else")


class Report(models.Model):
    """It holds its own copy of everything, so it outlives the game and both players."""

    reporter = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="reports")
    subject = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="reported")
    #: As it was at the time. It is the thing's, in a report `about` one.
    subject_name = models.CharField(gettext_lazy("name"), max_length=40)
    #: For a club or a tournament, whose owner or maker is the `subject`: its `kind` and `id`, and
    #: the other `texts` in it.
    about = models.JSONField(null=True)
    complaint = models.CharField(max_length=10, choices=Complaint)
    details = models.TextField(blank=True)
    #: Laid out by games/tables/telling/evidence.py; empty if the two have shared no table.
    evidence = models.JSONField(default=dict)
    at = models.DateTimeField(gettext_lazy("sent"), default=timezone.now)
    #: Empty while it is open.
    outcome = models.CharField(max_length=100, default="", db_index=True)
    #: The one that it led to.
    sanction = models.ForeignKey("Sanction", null=True, on_delete=models.SET_NULL, related_name="+")

    def __str__(self) -> str:
        # The audit log keeps this, and staff/rights.py finds a report's entries by it.
        return f"report {self.pk} on {self.subject_name}"


class Measure(models.TextChoices):
    WARNING = "warning", gettext_lazy("Warning")
    MUTE = "mute", pgettext_lazy("sanction", "Mute")
    NAME_RESET = "name_reset", gettext_lazy("Name reset")
    SUSPENSION = "suspension", gettext_lazy("Suspension")


#: The measures that last for a term.
LASTING = (Measure.MUTE, Measure.SUSPENSION)


class Sanctions(models.QuerySet["Sanction"]):
    def in_force(self, *measures: Measure) -> "Sanctions":
        """Timed ones end by themselves, as nothing but this test keeps them."""
        unexpired = models.Q(ends_at=None) | models.Q(ends_at__gt=timezone.now())
        return self.filter(unexpired, measure__in=measures or LASTING, lifted_at=None)

    def appealed(self) -> "Sanctions":
        return self.in_force().filter(answer="").exclude(appeal="")


class Sanction(models.Model):
    #: What is left of an appeal once its writer has deleted their account.
    DELETED_APPEAL = N_("(Deleted with the account.)")

    user = models.ForeignKey(
        User,
        on_delete=models.CASCADE,
        related_name="sanctions",
        verbose_name=gettext_lazy("player"),
    )
    measure = models.CharField(max_length=10, choices=Measure, db_index=True)
    #: The player reads this.
    reason = models.TextField()
    issued_by = models.CharField(max_length=30)
    at = models.DateTimeField(gettext_lazy("issued"), default=timezone.now)
    ends_at = models.DateTimeField(null=True)
    lifted_at = models.DateTimeField(null=True)
    #: For a name reset: the key of the name that they may not take again.
    barred_name = models.TextField(default="")
    #: And that name as it was spelt, to give back. The first release did not keep it.
    former_name = models.TextField(default="")
    appeal = models.TextField(default="")
    #: Staff's reply, if they let the sanction stand.
    answer = models.TextField(default="")

    objects = Sanctions.as_manager()

    def __str__(self) -> str:
        return f"{self.measure.replace('_', ' ')} of {self.user}"

    @property
    def active(self) -> bool:
        unexpired = self.ends_at is None or self.ends_at > timezone.now()
        return self.measure in LASTING and self.lifted_at is None and unexpired

    @property
    def appeal_shown(self) -> str:
        return _(self.appeal) if self.appeal == self.DELETED_APPEAL else self.appeal

    @property
    def term(self) -> str:
        return worded(self._term)

    @property
    def said(self) -> Phrase:
        return phrase(f"sanction.{self.measure}", term=self._term, reason=self.reason)

    @property
    def notice(self) -> str:
        return worded(self.said)

    @property
    def _term(self) -> Phrase:
        if self.ends_at is None:
            return phrase("sanction.for_good")
        return phrase("sanction.until", at=self.ends_at.isoformat())


def _until(at: str) -> str:
    # Translators: A date and time, in the letters of Django's date filter.
    form = _("j F Y, H:i")
    return _("until {time} UTC", time=dateformat.format(datetime.fromisoformat(at), form))


define(
    "sanction",
    {
        "for_good": N_("for good"),
        "until": _until,
        "warning": N_("Staff have warned you. Reason: {reason}"),
        "mute": N_("Staff have muted your chat {term}. Reason: {reason}"),
        "name_reset": N_("Staff have reset your name. Reason: {reason}"),
        "suspension": N_("Staff have suspended this account {term}. Reason: {reason}"),
    },
)
