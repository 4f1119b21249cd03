from django.urls import include, path

urlpatterns = [
    path("", include("clubs.seasons.urls")),
]
