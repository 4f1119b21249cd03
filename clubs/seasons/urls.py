from django.urls import include, path

from clubs.api import seasons as api
from clubs.views import seasons as views

_pages = [
    path("", views.champions, name="champions"),
    path("<int:number>/", views.season_page),
    path("<int:number>/games/", views.games_page, name="season_games"),
    path("<int:number>/players/<int:contender_id>/", views.contender_page, name="contender"),
    path("games/<int:result_id>/", views.result_page),
]

urlpatterns = [
    path("clubs/<slug:club_id>/seasons/", include(_pages)),
    path("api/clubs/<slug:club_id>/standings", api.standings),
    path("api/clubs/<slug:club_id>/standings.csv", api.standings_csv, name="standings_csv"),
    path("api/clubs/<slug:club_id>/results.csv", api.results_csv, name="results_csv"),
]
