"""The socket of a shared screen.

The table knows nothing of it. It hears that there was a change and reads the table for itself,
so a move does no work for screens, and no member's view is ever on its way to one.
"""

import asyncio
from typing import Any

from django.contrib.sessions.backends.db import SessionStore

from accounts import limits
from accounts.errors import Code
from games import background
from games.engine.refusal import Refusal
from games.sockets import commands
from games.sockets.base import BaseConsumer, signed_out
from games.sockets.roll_call import roll_call
from games.tables.live import LiveTable
from games.tables.moving import history
from games.tables.seats import presence, screens
from games.tables.telling import wire
from wording import _


class ScreenConsumer(BaseConsumer):
    #: Of the last view that it was sent.
    turn: int | None = None
    is_screen = True

    def __init__(self) -> None:
        super().__init__()
        # One reading at a time, or two views could both have a step's events.
        self._reading = asyncio.Lock()

    async def table_changed(self, event: dict[str, Any]) -> None:
        background.start(self._catch_up_with(event["version"]))

    async def table_said(self, event: dict[str, Any]) -> None:
        """Chat is for the table's people, and not for the room."""

    async def player_told(self, event: dict[str, Any]) -> None:
        """It may be a suspension. The notice itself is left for their own pages."""
        background.start(self._obey(commands.Ping()))

    async def _arrive(self) -> dict[str, Any]:
        message, at_tables = await self.turnstile.call(self._come_in)
        owner = self.user_id or self.pass_.session_key
        own_screens = list(roll_call.screens.values()).count(owner)
        if limits.reached(at_tables + own_screens, limits.SOCKETS):
            raise presence.too_many()
        roll_call.screens[self.channel_name] = owner
        return message

    async def _depart(self) -> None:
        roll_call.screens.pop(self.channel_name, None)

    async def _catch_up_with(self, version: int) -> None:
        async with self._reading:
            if not self.ended and version > (self.version or 0):
                await super()._obey(commands.Sync())

    async def _obey(self, command: commands.Command) -> bool:
        async with self._reading:
            return await super()._obey(command)

    # The rest run in a database thread.

    def _come_in(self) -> tuple[dict[str, Any], int]:
        """The first view, and how many sockets its owner has open as a member."""
        message, user = self._view(self._table()), self.pass_.user
        self.user_id = user.pk if user else None
        return message, presence.count(user) if user else 0

    def _run(self, command: commands.Command) -> commands.Reply:
        live = self._table()
        match command:
            case commands.Sync():
                return self._view(live)
            case commands.Log():
                return {"type": "log", "steps": history.log(live, None, commands.LOG_STEPS)}
            case commands.Ping():
                return {"type": "pong", "version": live.table.version}
        raise Refusal(Code.ILLEGAL, _("A shared screen only shows the table. Play from your own."))

    def _table(self) -> LiveTable:
        try:
            user, session = self.doorkeeper.user(), SessionStore(self.pass_.session_key)
        except Refusal as refusal:
            if refusal.code != Code.SUSPENDED:
                raise
            # Its reason is for the player, and not for the room.
            raise Refusal(refusal.code, _("This browser’s player may not show a table.")) from None
        if user is None and not screens.groups(session):
            raise signed_out()
        live = LiveTable.read(self.table_id)
        screens.check(live, user, session)
        return live

    def _view(self, live: LiveTable) -> dict[str, Any]:
        missed = 0 if self.turn is None else live.table.turn - self.turn
        self.turn = live.table.turn
        return wire.public(live, missed)
