from django.apps import AppConfig


class VenueApp(AppConfig):
    name = "venue"
