import gc
import socket
from contextlib import nullcontext
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections
from django.utils.module_loading import import_string
from twisted.internet import reactor

from config import embedded, network, static_files
from config.management import services, systems
from config.sqlite import backups, upkeep
from games.sockets.line import Line
from games.sockets.roll_call import roll_call
from games.tables.seats import presence
from games.tables.timing import outages
from staff import opening

_LARGEST_MESSAGE = 64 * 1024
#: Connections that may wait to be accepted. Twisted's 50 turns most of a returning crowd away.
_BACKLOG = 4096


class Command(BaseCommand):
    help = "Migrate the database, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in")
        parser.add_argument("--port", default=8000, type=int)
        services.add_metrics_option(parser)

    def handle(self, *args: str, host: str, port: int, **options: Any) -> None:
        address = network.listenable(host, port)
        _admit(host, address)
        # An embedded site has one web process, wherever it listened last time.
        place = f"{socket.gethostname()} {address} {port}"
        settings.SERVER_NAME = place if settings.REDIS_URL else "embedded"
        services.check_redis()
        with backups.site_lock(exclusive=False):
            services.migrate()
            static_files.collect()
            # Before any task runs, so that no clock counts the time for which the site was down.
            with services.database_or_stop():
                outages.pulse(settings.SERVER_NAME, troubled=True)
                presence.drop_server(settings.SERVER_NAME)
            connections.close_all()
            upkeep.start()
            services.serve_metrics(options["metrics"])
            self._serve(host, address, port)

    def _serve(self, host: str, address: str, port: int) -> None:
        def ready() -> None:
            # Daphne makes its factory only as it starts to run.
            server.ws_factory.protocol = Line
            systems.make_room(server.http_factory, reactor)
            self._announce(host, port)

        server = Server(
            import_string(settings.ASGI_APPLICATION),
            endpoints=[
                f"{each}:backlog={_BACKLOG}"
                for each in build_endpoint_description_strings(host=address, port=port)
            ],
            ping_interval=10,
            ping_timeout=20,
            websocket_max_message_size=_LARGEST_MESSAGE,
            websocket_max_frame_size=_LARGEST_MESSAGE,
            ready_callable=ready,
        )
        # Thousands of sockets make a full collection long, so those are rare and the rest short.
        gc.freeze()
        gc.set_threshold(10_000, 2, 80)
        with nullcontext() if settings.REDIS_URL else embedded.background_tasks():
            server.run()
        if server.abort_start:
            raise CommandError(f"Cannot listen on {network.in_url(host)}:{port}.")

    def _announce(self, host: str, port: int) -> None:
        roll_call.start()
        local = "127.0.0.1" if host in network.EVERYWHERE else network.in_url(host)
        self.stdout.write(f"Parlour is open at http://{local}:{port}/")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Its address for everyone: {settings.PUBLIC_URL}/")
        if settings.LAN_ADDRESS:
            self.stdout.write(f"Friends on your network: http://{settings.LAN_ADDRESS}:{port}/")
        for line in opening.open_up(settings.PUBLIC_URL or f"http://{local}:{port}"):
            self.stdout.write(line)
        self.stdout.write("Ctrl+C closes it. Games are kept.")
        self.stdout.flush()


def _admit(host: str, address: str) -> None:
    """Accept requests by the names and addresses that reach this socket."""
    hosts = [network.in_url(host), network.in_url(address)]
    if address in network.EVERYWHERE:
        addresses = network.own_addresses()
        settings.LAN_ADDRESS = next(iter(addresses), "") if settings.LAN_LINKS else ""
        hosts += addresses + network.own_names()
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
