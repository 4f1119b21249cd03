"""Brings the site's settings to this process's sockets, so that no move has to ask for them."""

from typing import Protocol

from games.sockets import database
from venue import current
from venue.models import Venue


class Hearer(Protocol):
    async def heed(self, venue: Venue) -> None: ...


hearers: set[Hearer] = set()


async def go_round() -> None:
    await database.call(current.get)
    for hearer in list(hearers):
        await hearer.heed(current.last_known())
