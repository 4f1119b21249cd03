from importlib import import_module

from django.apps import AppConfig


class AlertsApp(AppConfig):
    name = "alerts"

    def ready(self) -> None:
        # To connect the receivers, and list the topics.
        import_module("alerts.receivers")
        import_module("alerts.turns")
