from importlib import import_module

from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate

from wording import reader


class ConfigApp(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Any command may send a task, so the Celery app must exist in all of them.
        import_module("config.celery")
        import_module("config.checks")
        reader.install(import_module("config.language").ActiveLanguage())
        backup = import_module("config.sqlite.automatic_backups").before_migration
        # It is sent once for each app that has models, so any one of them will do.
        pre_migrate.connect(backup, sender=apps.get_app_config("games"))
