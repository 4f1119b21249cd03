"""The way to the database for the sockets of one table, which keeps a crowd out of others' way."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from games import background
from games.sockets import database
from games.tables.live import LiveTable
from games.tables.seats import presence

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

#: Seconds between two changes of its watchers, for each member that a table has.
_REST_A_MEMBER = 0.0025


@dataclass
class _Party:
    """Watchers whose coming and going will be one change to the table."""

    coming: list[presence.Arrival] = field(default_factory=list)
    going: list[str] = field(default_factory=list)
    through: asyncio.Future[presence.Passage] = field(default_factory=asyncio.Future)


class Turnstile:
    def __init__(self, table_id: str) -> None:
        self._table_id = table_id
        self._calling, self._passing = asyncio.Lock(), asyncio.Lock()
        self._party: _Party | None = None

    async def call(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """One at a time, so that another table waits for one of these and not for hundreds."""
        async with self._calling:
            return await database.call(work, *arguments)

    async def let_in(self, arrival: presence.Arrival) -> LiveTable:
        party = self._gathering()
        party.coming.append(arrival)
        # Shielded, or one socket's cancellation would be everyone's.
        return (await asyncio.shield(party.through)).of(arrival.channel)

    async def let_out(self, channel: str) -> None:
        party = self._gathering()
        party.going.append(channel)
        await asyncio.shield(party.through)

    def _gathering(self) -> _Party:
        if self._party is None:
            self._party = _Party()
            background.start(self._let_through(self._party))
        return self._party

    async def _let_through(self, party: _Party) -> None:
        async with self._passing:
            self._party = None
            try:
                passage = await database.call(
                    presence.come_and_go, self._table_id, party.coming, party.going
                )
            except Exception as error:
                party.through.set_exception(error)
            else:
                party.through.set_result(passage)
                await asyncio.sleep(_REST_A_MEMBER * len(passage.live.members))


#: Each lasts as long as a socket holds it.
_turnstiles: WeakValueDictionary[str, Turnstile] = WeakValueDictionary()


def turnstile(table_id: str) -> Turnstile:
    return _turnstiles.setdefault(table_id, Turnstile(table_id))
