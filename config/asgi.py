import os
from importlib import import_module

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from config.middleware.pacing import paced

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

application = ProtocolTypeRouter(
    {
        "http": paced(get_asgi_application()),
        # Imported only now, since the line above is what loads the models.
        "websocket": import_module("games.sockets.routing").application,
    }
)
