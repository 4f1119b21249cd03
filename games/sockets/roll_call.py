"""What a web process does every two seconds for all its sockets at once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from django.conf import settings

from games import background, full_disk, metrics
from games.sockets import crier, database
from games.tables.seats import presence
from games.tables.timing import outages

logger = logging.getLogger(__name__)

_RECONCILE_EVERY = 5
_WARN_EVERY = 15


class Socket(Protocol):
    table_id: str
    #: Of the last view it was sent; None until it has arrived, and once it is closing.
    version: int | None

    async def catch_up(self) -> None: ...

    async def hang_up(self) -> None: ...

    async def warn_of_full_disk(self) -> None: ...


class RollCall:
    def __init__(self) -> None:
        self.sockets: dict[str, Socket] = {}
        #: Shared screens are only counted. Each has its owner: a user's id, or a session's key.
        self.screens: dict[str, int | str] = {}
        self.troubled = True
        #: How many pulses in a row a full disk has refused.
        self._refused = 0
        self._versions: dict[str, int] = {}
        metrics.SOCKETS.set_function(lambda: len(self.sockets) + len(self.screens))

    def start(self) -> None:
        # Apart, or mending a crowd's views would hold up the pulse, and the process seem dead.
        background.start(self._repeat(self.pulse))
        background.start(self._repeat(self.mend_views))
        background.start(self._repeat(crier.go_round))
        background.start(self._repeat(self.reconcile, _RECONCILE_EVERY))

    async def pulse(self) -> None:
        troubled, self.troubled = self.troubled, False
        refused, self._refused = self._refused, 0
        try:
            await database.call_first(
                partial(outages.pulse, settings.SERVER_NAME, troubled=troubled)
            )
        except database.UNREACHABLE as error:
            self._refused = refused + 1 if full_disk.caused(error) else 0
            if self._refused % _WARN_EVERY == 1:
                # Or whoever is waiting for a bot would never hear why it does not move.
                for socket in list(self.sockets.values()):
                    await socket.warn_of_full_disk()
            raise

    async def mend_views(self) -> None:
        """A socket that is still behind the last round's version has lost a message."""
        for socket in list(self.sockets.values()):
            if socket.version is not None and socket.version < self._versions.get(
                socket.table_id, 0
            ):
                self.troubled = True
                await socket.catch_up()
        self._versions = await database.call(presence.versions, settings.SERVER_NAME)

    async def reconcile(self) -> None:
        """Make the stored connections match the open ones, which a fault can pull apart."""
        arrived = [name for name, socket in self.sockets.items() if socket.version is not None]
        stored = await database.call(presence.channels, settings.SERVER_NAME)
        if gone := stored - self.sockets.keys():
            await database.call(presence.depart, *gone)
        for name in arrived:
            # Given up for dead. Its browser will arrive afresh.
            if name not in stored and name in self.sockets:
                await self.sockets[name].hang_up()

    async def _repeat(self, chore: Callable[[], Awaitable[None]], rounds: int = 1) -> None:
        while True:
            try:
                await chore()
            except Exception as error:
                self.troubled = True
                logger.warning("The roll call failed: %r", error)
            await asyncio.sleep(rounds * outages.PULSE_EVERY.total_seconds())


roll_call = RollCall()
