"""Where allauth is told about guests, names, addresses, invitations and the outbox."""

from types import SimpleNamespace
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.account.signals import password_reset
from allauth.core import context, ratelimit
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.core.exceptions import ValidationError
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext_lazy

from accounts import admission, conduct, languages, mail, names
from accounts.address import origin
from accounts.identity import guest_of
from accounts.login import logins
from accounts.models import User
from accounts.views.invitation import turn_away
from venue import current


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": gettext_lazy(
            "That address and password did not work. "
            "Too many failed attempts lock an account for five minutes."
        ),
        "too_many_login_attempts": gettext_lazy(
            "Too many failed login attempts. Try again in five minutes."
        ),
    }

    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up stays the same user, and so keeps everything."""
        user = guest_of(request) or User()
        user.is_guest = False
        languages.take_from(request, user)
        return user

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        """The password is hashed before the transaction, which would hold up every move."""
        super().save_user(request, user, form, commit=False)
        with transaction.atomic():
            user.save()
            if admission.spend(request, user):
                return user
            transaction.set_rollback(True)
        raise ImmediateHttpResponse(turn_away(request, admission.held(request)))

    def clean_username(self, username: str, shallow: bool = False) -> str:
        guest = guest_of(context.request) if context.request else None
        name = names.checked(username, own=guest.username if guest else None)
        if not shallow:
            conduct.check_free(guest, name)
        return name

    def validate_unique_email(self, email: str) -> str:
        if EmailAddress.objects.is_verified(email):
            raise self.validation_error("email_taken")
        return email

    def is_reauthentication_required(self, *, app: str, **kwargs: Any) -> bool:
        """An account made through a provider has no password to ask for, and would be shut out."""
        can_prove = bool(self.get_reauthentication_methods(context.request.user))
        return can_prove and super().is_reauthentication_required(app=app, **kwargs)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """Tries each account that may be meant by its own name, and so on its own count."""
        login, lock = credentials["username"], None
        for name in [user.username for user in logins.accounts_for(login)] or [login]:
            try:
                if user := super().authenticate(
                    request, username=name, password=credentials["password"]
                ):
                    return user
            except ValidationError as error:
                lock = error
        # To say that an address is locked would tell which name it goes with.
        if lock and "@" not in login:
            raise lock
        return None

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth's own has a count for each spelling, at each of the site's host names."""
        return logins.count_key(credentials.get("username", ""))

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        address = emailconfirmation.email_address
        if ratelimit.consume(request, action="confirm_again", key=f"{address.user_id}:{address}"):
            super().send_confirmation_mail(request, emailconfirmation, signup)

    def format_email_subject(self, subject: str) -> str:
        return f"{current.get().name}: {subject}"

    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        used, public = context.request.build_absolute_uri("/"), f"{origin(context.request)}/"
        # allauth's links follow the request, which may have come by localhost.
        details = {
            name: value.replace(used, public, 1) if name.endswith("_url") else value
            for name, value in details.items()
        }
        site = SimpleNamespace(name=current.get().name, domain=urlsplit(public).netloc)
        details = details | {"email": email, "current_site": site}
        user = details.get("user")
        # Whoever asked may not be the one who reads it.
        with translation.override(user.language if user else translation.get_language()):
            mail.post(self.render_mail(template_prefix, email, details), user)


@receiver(password_reset)
def _unlock(request: HttpRequest, user: User, **kwargs: Any) -> None:
    ratelimit.clear(request, action="login_failed", key=logins.count_key(user.username))


class MFAAdapter(DefaultMFAAdapter):
    def get_totp_issuer(self) -> str:
        # To an authenticator, a colon is where the issuer ends.
        return current.get().name.replace(":", "")


class SocialAdapter(DefaultSocialAccountAdapter):
    def new_user(self, request: HttpRequest, sociallogin: SocialLogin) -> User:
        # Not the guest yet: allauth would take a saved user for a finished sign-up.
        return User()

    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> Any:
        sociallogin.user = AccountAdapter().new_user(request)
        return super().save_user(request, sociallogin, form)

    def get_signup_form_initial_data(self, sociallogin: SocialLogin) -> dict[str, Any]:
        initial = super().get_signup_form_initial_data(sociallogin)
        guest = guest_of(context.request)
        return initial | {"username": guest.username} if guest else initial
