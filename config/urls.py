from django.urls import include, path

from config import errors, health, language, static_files
from staff import first_run
from staff.site import site

urlpatterns = [
    path("healthz", health.healthz),
    path("static/<slug:release>/js/<path:name>", static_files.outdated_script),
    path("words/<slug:release>/<slug:code>.js", language.script_catalogue, name="words"),
    path("admin/", site.urls),
    path("first-run/<slug:token>/", first_run.page, name="first_run"),
    path("", include("venue.urls")),
    path("", include("accounts.urls")),
    path("accounts/", include("allauth.urls")),
    path("", include("alerts.urls")),
    path("", include("clubs.urls")),
    path("", include("lobby.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
# allauth's, for its rate limits.
handler429 = errors.too_many_tries
handler500 = errors.server_error
