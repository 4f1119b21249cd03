"""A patch that gives a site the static prefix of another release."""

from django.conf import settings


def install():
    settings.STATIC_URL = "/static/next/"
    settings.STATIC_ROOT = settings.STATIC_ROOT.with_name("next")
