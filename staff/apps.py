from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class StaffApp(AppConfig):
    name = "staff"

    def ready(self) -> None:
        import_module("staff.words")  # defines its phrases
        post_migrate.connect(import_module("staff.rights").set_up_moderators, sender=self)
