from importlib import import_module

from django.apps import AppConfig


class AccountsApp(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        import_module("accounts.guests")  # connects its receivers
