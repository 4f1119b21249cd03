from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from games.sockets.consumer import NoSuchSocket, TableConsumer

application = CookieMiddleware(
    URLRouter(
        [
            re_path(r"^ws/tables/(?P<table_id>[0-9a-f]{16})/$", TableConsumer.as_asgi()),
            re_path(r"", NoSuchSocket.as_asgi()),
        ]
    )
)
