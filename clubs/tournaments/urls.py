from django.urls import path

from clubs.api import tournaments as api

urlpatterns = [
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
