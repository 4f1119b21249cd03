from django.urls import path

from alerts import api, views

urlpatterns = [
    path("alerts-worker.js", views.worker),
    path("alerts/off/<str:token>/", views.turn_off, name="alerts_off"),
    path("api/alerts", api.choices),
    path("api/alerts/browser", api.browser),
]
