from django.urls import include, path

from config import errors, health

urlpatterns = [
    path("healthz", health.healthz),
    path("accounts/", include("allauth.urls")),
    path("", include("accounts.urls")),
    path("", include("lobby.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
