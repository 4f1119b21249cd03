from django.urls import path, re_path

from accounts import views

urlpatterns = [
    path("api/me", views.me),
    re_path(r"^avatars/(?P<kind>[a-z]+)/(?P<seed>[a-z0-9-]{1,40})\.svg$", views.avatar),
]
