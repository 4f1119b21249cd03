from importlib import import_module

from django.apps import AppConfig

from accounts import avatars


class AccountsApp(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        import_module("accounts.guests")  # connects its receivers
        avatars.trust_styles()
