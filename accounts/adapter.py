"""Where allauth is told about guests, names and mail that cannot be sent."""

import logging
from types import SimpleNamespace
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.contrib import messages
from django.http import HttpRequest

from accounts import conduct, names
from accounts.identity import guest_of
from accounts.models import User

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up stays the same user, and so keeps everything."""
        user = guest_of(request) or User()
        user.is_guest = False
        return user

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = names.checked(username)
        if shallow:
            return name
        conduct.check_name(guest_of(context.request), name)
        holder = User.objects.named(name).first()
        if holder and holder != guest_of(context.request):
            raise names.taken()
        return name

    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        site = SimpleNamespace(name="Parlour", domain=context.request.get_host())
        try:
            super().send_mail(template_prefix, email, details | {"current_site": site})
        except OSError as error:
            logger.error("Could not send mail: %r", error)
            messages.error(context.request, "The email could not be sent. Try again later.")


class SocialAdapter(DefaultSocialAccountAdapter):
    def new_user(self, request: HttpRequest, sociallogin: SocialLogin) -> User:
        # Not the guest yet: allauth would take a saved user for a finished sign-up.
        return User()

    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> Any:
        sociallogin.user = AccountAdapter().new_user(request)
        return super().save_user(request, sociallogin, form)
