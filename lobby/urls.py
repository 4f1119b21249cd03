from django.urls import path

from lobby import api, views

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/<slug:key>/", views.rules, name="rules"),
    path("join/", views.find_table, name="find_table"),
    path("join/<slug:token>/", views.invitation),
    path("t/<slug:table_id>/", views.table_page),
    path("t/<slug:table_id>/qr.svg", views.qr_code),
    path("api/tables", api.create_table),
    path("api/tables/<slug:table_id>/again", api.play_again),
    path("api/tables/<slug:table_id>/leave", api.leave),
    path("api/join", api.join),
]
