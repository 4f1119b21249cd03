from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class StaffApp(AppConfig):
    name = "staff"

    def ready(self) -> None:
        for phrases in ("notices", "audit_words", "naming"):
            import_module(f"staff.words.{phrases}")
        import_module("staff.words.labels").apply()
        post_migrate.connect(import_module("staff.rights").set_up_moderators, sender=self)
