from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class VenueApp(AppConfig):
    name = "venue"
    verbose_name = gettext_lazy("This site")
