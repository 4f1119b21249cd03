from importlib import import_module

from django.apps import AppConfig


class ClubsApp(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        import_module("clubs.alerts")
        import_module("clubs.receivers")
        import_module("clubs.seasons.receivers")
        import_module("clubs.tournaments.alerts")
        import_module("clubs.tournaments.receivers")
