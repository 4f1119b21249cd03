from importlib import import_module

from django.apps import AppConfig


class ConfigApp(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Any command may send a task, so the Celery app must exist in all of them.
        import_module("config.celery")
        import_module("config.checks")
