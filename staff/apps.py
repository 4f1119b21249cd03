from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class StaffApp(AppConfig):
    name = "staff"

    def ready(self) -> None:
        for phrases in ("staff.words", "staff.audit_words", "staff.naming"):
            import_module(phrases)
        import_module("staff.labels").apply()
        post_migrate.connect(import_module("staff.rights").set_up_moderators, sender=self)
