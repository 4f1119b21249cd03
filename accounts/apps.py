from importlib import import_module

from django.apps import AppConfig


class AccountsApp(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        # To connect their receivers.
        import_module("accounts.login.adapter")
        import_module("accounts.guests")
