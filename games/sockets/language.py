"""Each socket has its browser's language. A table's messages are published in English."""

from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from games.engine import storage


def asked_for(scope: dict[str, Any]) -> str:
    """As for a page: the one chosen, or else the browser's."""
    request = HttpRequest()
    request.COOKIES = scope["cookies"]
    accepted = dict(scope["headers"]).get(b"accept-language", b"")
    request.META["HTTP_ACCEPT_LANGUAGE"] = accepted.decode("latin-1")
    return translation.get_language_from_request(request)


def translated(language: str, text: str) -> str:
    return text if language == settings.LANGUAGE_CODE else _translated(language, text)


# The watchers of a crowded table all ask for the same.
@lru_cache(16)
def _translated(language: str, text: str) -> str:
    with translation.override(language):
        return storage.json_for_reader(text)
