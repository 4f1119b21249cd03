from contextlib import suppress
from functools import partial
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import translation

from accounts import notices
from accounts.models import User
from games import background
from games.engine.refusal import Refusal
from games.models import Status, Table
from games.sockets import commands, database
from games.sockets.base import BaseConsumer, signed_out
from games.sockets.roll_call import roll_call
from games.tables.live import LiveTable
from games.tables.moving import playing
from games.tables.moving.group_commit import Draft
from games.tables.seats import presence
from games.tables.seats.presence import Arrival
from games.tables.telling import wire
from games.tables.telling.texts import Texts


class TableConsumer(BaseConsumer):
    """A member's socket. While it is open they are present at the table."""

    #: The user's, as it was when this socket was let in.
    stamp = ""
    #: Whether its page is out of sight.
    hidden = False
    watching = False

    async def connect(self) -> None:
        await super().connect()
        if not self.ended:
            await self._tell()

    async def table_changed(self, event: dict[str, Any]) -> None:
        if self.version is None or event["version"] <= self.version:
            return
        texts = Texts(**event["texts"])
        if self.stamp in texts.readers:
            self.version, self.watching = event["version"], texts.watches(self.stamp)
            await self.write(texts.text(self.stamp, self.translated), perishable=True)
        else:
            # No longer a member, or the password has changed: asking for the view says which.
            background.start(self.catch_up())

    async def table_said(self, event: dict[str, Any]) -> None:
        if text := event["texts"].get(str(self.user_id)):
            await self.write(text)

    async def player_told(self, event: dict[str, Any]) -> None:
        background.start(self._check_and_tell())

    async def catch_up(self) -> None:
        await self._obey(commands.Sync())

    async def _arrive(self) -> dict[str, Any]:
        roll_call.sockets[self.channel_name] = self
        self.hidden = self.scope.get("query_string") == b"hidden"
        user, message = await self.turnstile.call(self._come_in)
        if message is None:
            arrival = Arrival(self.channel_name, user, self.hidden, self.language)
            live = await self.turnstile.let_in(arrival)
            message = await self.turnstile.call(self._first_view, live, user)
        self.user_id, self.stamp = user.pk, user.stamp
        return message

    async def _depart(self) -> None:
        if self.channel_name not in roll_call.sockets:
            return
        try:
            # If the database fails, the roll call clears the connection later.
            with suppress(Refusal, *database.UNREACHABLE):
                if self.watching:
                    await self.turnstile.let_out(self.channel_name)
                else:
                    await database.call(presence.depart, self.channel_name)
        finally:
            # Only now, or the roll call would clear it meanwhile.
            del roll_call.sockets[self.channel_name]

    def _draft(self, command: commands.Command) -> Draft | None:
        if not (isinstance(command, commands.Move) and (user := self.pass_.vouched_for)):
            return None
        move = partial(playing.make_move, user=user, action=command.action, turn=command.turn)
        return Draft(self.table_id, move, self.pass_.still_good)

    async def _check_and_tell(self) -> None:
        if await self._obey(commands.Ping()):
            await self._tell()

    async def _tell(self) -> None:
        # Whatever cannot be read now waits for their next page.
        with suppress(*database.UNREACHABLE), translation.override(self.language):
            for notice in await database.call(self._take_notices):
                await self._reply({"type": "notice", "message": notice})

    # The rest run in a database thread.

    def _come_in(self) -> tuple[User, dict[str, Any] | None]:
        """A player comes in at once, and has their first view. A watcher has yet to."""
        user = self._player()
        self.watching = presence.watches(self.table_id, user)
        if self.watching:
            return user, None
        live = presence.arrive(self.table_id, user, self.channel_name, hidden=self.hidden)
        return user, self._first_view(live, user)

    def _first_view(self, live: LiveTable, user: User) -> dict[str, Any]:
        member = live.member(user)
        self.watching = member.watches
        return wire.message(live, member)

    def _run(self, command: commands.Command) -> commands.Reply:
        user = self._player()
        if isinstance(command, commands.Ping) and command.hidden not in (None, self.hidden):
            presence.set_hidden(self.channel_name, not self.hidden)
            self.hidden = not self.hidden
        return command.run(self.table_id, user)

    def _take_notices(self) -> list[str]:
        # A page hangs up on a closed table, and would not show them.
        closed = Table.objects.filter(pk=self.table_id, status=Status.CLOSED)
        if self.ended or not self.pass_.user or closed.exists():
            return []
        return notices.take(self.pass_.user)

    def _player(self) -> User:
        if user := self.doorkeeper.user():
            return user
        raise signed_out()


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()
