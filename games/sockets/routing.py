from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from games.sockets.consumer import NoSuchSocket, TableConsumer
from games.sockets.screen import ScreenConsumer


def _route(pattern: str, consumer: Any) -> Any:
    # Django's stubs know re_path for views only.
    return re_path(pattern, consumer.as_asgi())


application = CookieMiddleware(
    URLRouter(
        [
            _route(r"^ws/tables/(?P<table_id>[0-9a-f]{16})/$", TableConsumer),
            _route(r"^ws/tables/(?P<table_id>[0-9a-f]{16})/screen/$", ScreenConsumer),
            _route("", NoSuchSocket),
        ]
    )
)
