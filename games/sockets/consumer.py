from contextlib import suppress
from functools import partial
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from accounts import notices
from accounts.models import User
from games import background
from games.models import Status, Table
from games.sockets import commands, database
from games.sockets.base import BaseConsumer, signed_out
from games.sockets.roll_call import roll_call
from games.tables.moving import playing
from games.tables.moving.group_commit import Draft
from games.tables.seats import presence
from games.tables.telling import wire


class TableConsumer(BaseConsumer):
    """A member's socket. While it is open they are present at the table."""

    #: The user's, as it was when this socket was let in.
    stamp = ""
    #: Whether its page is out of sight.
    hidden = False

    async def connect(self) -> None:
        await super().connect()
        if not self.ended:
            await self._tell()

    async def table_changed(self, event: dict[str, Any]) -> None:
        if self.version is None or event["version"] <= self.version:
            return
        if text := event["texts"].get(self.stamp):
            self.version = event["version"]
            await self.send(text)
        else:
            # No longer a member, or the password has changed: asking for the view says which.
            background.start(self.catch_up())

    async def table_said(self, event: dict[str, Any]) -> None:
        if text := event["texts"].get(str(self.user_id)):
            await self.send(text)

    async def player_told(self, event: dict[str, Any]) -> None:
        background.start(self._check_and_tell())

    async def catch_up(self) -> None:
        await self._obey(commands.Sync())

    async def _arrive(self) -> dict[str, Any]:
        roll_call.sockets[self.channel_name] = self
        self.hidden = self.scope.get("query_string") == b"hidden"
        user, message = await database.call(self._come_in)
        self.user_id, self.stamp = user.pk, user.stamp
        return message

    async def _depart(self) -> None:
        if roll_call.sockets.pop(self.channel_name, None):
            # If this fails, the roll call clears the connection later.
            with suppress(*database.UNREACHABLE):
                await database.call(presence.depart, self.channel_name)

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
        with suppress(*database.UNREACHABLE):
            for notice in await database.call(self._take_notices):
                await self._reply({"type": "notice", "message": notice})

    # The rest run in a database thread.

    def _come_in(self) -> tuple[User, dict[str, Any]]:
        user = self._player()
        live = presence.arrive(self.table_id, user, self.channel_name, hidden=self.hidden)
        return user, wire.message(live, live.member(user))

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
        if user := self._user():
            return user
        raise signed_out()


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()
