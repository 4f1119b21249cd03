from django.urls import path, re_path

from venue import views

urlpatterns = [
    re_path(r"^site/logo-(?P<side>[0-9]{1,3})\.png$", views.logo, name="logo"),
    re_path(r"^site/accent-(?P<colour>[0-9a-f]{6})\.css$", views.accent, name="accent"),
    path("site/manifest.webmanifest", views.manifest, name="manifest"),
    path("house-rules/", views.house_rules, name="house_rules"),
]
