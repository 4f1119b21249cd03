from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts import names
from accounts.identity import guest_of
from accounts.models import User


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
        holder = User.objects.named(name).first()
        if holder and holder != guest_of(context.request):
            raise ValidationError("That name is taken.", "username_taken")
        return name
