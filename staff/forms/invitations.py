from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django import forms
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.forms import LineField
from accounts.models import User
from staff import audit
from staff.forms.base import StaffForm
from venue.models import Invitation
from wording import _, phrase


class InvitationForm(StaffForm):
    reason = None  # type: ignore[assignment]

    @staticmethod
    def affected(subject: Any) -> Iterable[User | None]:
        return []


class Invite(InvitationForm):
    title = gettext_lazy("Make an invitation")
    permissions = ("venue.add_invitation",)
    label = LineField(
        label=pgettext_lazy("whom an invitation is for", "For"),
        max_length=60,
        help_text=gettext_lazy("Such as Grandma, or Year 9."),
    )
    places = forms.IntegerField(
        label=gettext_lazy("How many may sign up"), min_value=1, max_value=1000, initial=1
    )
    days = forms.IntegerField(
        label=gettext_lazy("Days that it lasts"), min_value=1, max_value=365, initial=14
    )

    @staticmethod
    def applies(subject: Invitation) -> bool:
        return subject.pk is None

    @transaction.atomic
    def carry_out(self, staff: User) -> str:
        given, invitation = self.cleaned_data, self.subject
        invitation.label, invitation.places = given["label"], given["places"]
        invitation.expires_at = timezone.now() + timedelta(days=given["days"])
        invitation.save()
        terms = phrase("audit.invitation_terms", places=given["places"], days=given["days"])
        audit.record(staff, phrase("audit.invited"), invitation, terms)
        return _("The invitation is made. Send its link to whoever it is for.")


class Revoke(InvitationForm):
    title = gettext_lazy("Revoke")
    explanation = gettext_lazy(
        "Its link stops working. Whoever has signed up by it stays, unless suspended."
    )
    permissions = ("venue.change_invitation",)

    @staticmethod
    def applies(subject: Invitation) -> bool:
        return subject.pk is not None and subject.state == "open"

    @transaction.atomic
    def carry_out(self, staff: User) -> str:
        if Invitation.objects.filter(pk=self.subject.pk, revoked=False).update(revoked=True):
            used = phrase("audit.invitation_used", used=self.subject.used)
            audit.record(staff, phrase("audit.revoked"), self.subject, used)
        return _("The invitation is revoked.")
