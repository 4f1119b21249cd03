from django.urls import path

from lobby.api import daily as daily_api
from lobby.api import devices as devices_api
from lobby.api import people as people_api
from lobby.api import players as players_api
from lobby.api import puzzles as puzzles_api
from lobby.api import ranked as ranked_api
from lobby.api import study as study_api
from lobby.api import tables as tables_api
from lobby.views import (
    daily,
    devices,
    figures,
    home,
    open_tables,
    players,
    puzzles,
    ranked,
    screens,
    study,
    tables,
)

# `join/` and `api/tables` come by way of clubs/urls.py.
urlpatterns = [
    path("", home.home, name="home"),
    path("rules/<slug:key>/", home.rules, name="rules"),
    path("join/<slug:token>/", tables.invitation),
    path("people/", home.people_about),
    path("open/<slug:table_id>/", open_tables.invitation, name="open_table"),
    path("open/<slug:table_id>/report/", open_tables.report_name, name="report_name"),
    path("tv/", screens.television, name="television"),
    path("continue/<slug:token>/", devices.continue_here, name="continue"),
    path("t/<slug:table_id>/", tables.table_page),
    path("t/<slug:table_id>/qr.svg", tables.qr_code),
    path("t/<slug:table_id>/screen/", screens.screen, name="screen"),
    path("t/<slug:table_id>/review/", study.review, name="review"),
    path("t/<slug:table_id>/replay/", study.replay, name="replay"),
    path("history/", study.history, name="history"),
    path("figures/<slug:key>/", figures.own, name="figures"),
    path("figures/<slug:key>/<path:name>/", figures.shown, name="shown_figures"),
    path("fair-deals/", study.fair_deals, name="fair_deals"),
    path("daily/<slug:key>/", daily.daily_page, name="daily"),
    path("puzzles/<slug:key>/", puzzles.puzzles, name="puzzles"),
    path("puzzles/<slug:key>/<slug:puzzle_id>/", puzzles.puzzles, name="puzzle"),
    path("t/<slug:table_id>/mistakes/<int:turn>/", puzzles.mistake, name="mistake"),
    path("ranked/<slug:key>/", ranked.queue_page, name="queue"),
    path("leaderboard/<slug:key>/", ranked.leaderboard, name="leaderboard"),
    path("players/<path:name>/", players.profile, name="profile"),
    path("api/people", people_api.about),
    path("api/tables/<slug:table_id>/join", people_api.join, name="join_open_table"),
    path("api/tables/<slug:table_id>/again", tables_api.play_again),
    path("api/tables/<slug:table_id>/leave", tables_api.leave),
    path("api/tables/<slug:table_id>/hint", study_api.hint),
    path("api/tables/<slug:table_id>/replay", study_api.whole_replay),
    path("api/tables/<slug:table_id>/review", study_api.review),
    path("api/tables/<slug:table_id>/hands", study_api.recent_hands),
    path("api/tables/<slug:table_id>/hands/<int:hand_no>/proof", study_api.proof),
    path("api/tables/<slug:table_id>/hands.phhs", study_api.hand_histories),
    path("api/tables/<slug:table_id>/ledger.csv", study_api.ledger_csv, name="ledger_csv"),
    path("api/daily/<slug:key>", daily_api.daily),
    path("api/puzzles/<slug:key>", puzzles_api.next_puzzle),
    path("api/puzzles/<slug:key>/<slug:puzzle_id>", puzzles_api.puzzle),
    path("api/tables/<slug:table_id>/mistakes/<int:turn>", puzzles_api.mistake),
    path("api/join", tables_api.join),
    path("api/device-link", devices_api.make_link),
    path("api/regard", players_api.regard),
    path("api/reports", players_api.report),
    path("api/queue", ranked_api.ticket),
    path("api/queue/house", ranked_api.house),
    path("api/leaderboard/<slug:key>", ranked_api.leaderboard),
]
