"""allauth's forms, in the site's own words."""

from typing import Any

from allauth.account import forms
from allauth.account.models import EmailAddress
from allauth.core import context

from accounts.identity import guest_of
from wording import _


class LoginForm(forms.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Username or email")
        self.fields["login"].widget.attrs |= {
            "autocomplete": "username",
            "autocapitalize": "none",
            "autocorrect": "off",
            "spellcheck": "false",
            "dir": "auto",
        }


class SignupForm(forms.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        if guest := guest_of(context.request):
            self.fields["username"].initial = guest.username


class ResetPasswordForm(forms.ResetPasswordForm):
    def clean_email(self) -> str:
        email = super().clean_email()
        # A new address may be mistyped, so until it is confirmed only the old one resets.
        others = EmailAddress.objects.filter(verified=True).exclude(email=email.lower())
        self.users = [user for user in self.users if not others.filter(user=user).exists()]
        return email
