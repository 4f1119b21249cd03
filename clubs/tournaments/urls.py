from django.urls import path

from clubs.api import tournaments as api
from clubs.views import tournaments as pages

urlpatterns = [
    path("tournaments/new/", pages.new, name="new_tournament"),
    path("tournaments/<slug:tournament_id>/", pages.lobby),
    path("tournaments/<slug:tournament_id>/change/", pages.change),
    path("tournaments/<slug:tournament_id>/review/", pages.review),
    path("tournaments/<slug:tournament_id>/screen/", pages.screen),
    path("tournaments/<slug:tournament_id>/qr.svg", pages.qr_code),
    path("api/tournaments", api.create),
    path("api/tournaments/join", api.join),
    path("api/tournaments/<slug:tournament_id>", api.show),
    path("api/tournaments/<slug:tournament_id>/start", api.start),
    path("api/tournaments/<slug:tournament_id>/change", api.change),
    path("api/tournaments/<slug:tournament_id>/remove", api.remove),
    path("api/tournaments/<slug:tournament_id>/pause", api.pause),
    path("api/tournaments/<slug:tournament_id>/resume", api.resume),
    path("api/tournaments/<slug:tournament_id>/end", api.end),
    path("api/tournaments/<slug:tournament_id>/leave", api.leave),
    path("api/tournaments/<slug:tournament_id>/watch", api.watch),
]
