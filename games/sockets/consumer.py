import logging
import secrets
import time
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import connection

from accounts import notices
from accounts.errors import Code, code_named
from accounts.models import User
from accounts.passes import Pass
from games import background, metrics
from games.engine.refusal import Refusal
from games.models import Status, Table
from games.sockets import commands, database
from games.sockets.allowance import Allowance
from games.sockets.origin import same_origin
from games.sockets.roll_call import roll_call
from games.sockets.switchboard import switchboard
from games.tables.seats import presence
from games.tables.telling import broadcast, wire

logger = logging.getLogger(__name__)

_TRY_AGAIN = 4000


def _signed_out() -> Refusal:
    return Refusal(Code.SIGNED_OUT, "You are logged out. Log in to go back to this table.")


class TableConsumer(AsyncWebsocketConsumer):
    """One browser at one table. It holds no game state: it passes commands in and views out."""

    table_id: str
    user_id: int | None = None
    #: The user's, as it was when this socket was let in.
    stamp = ""
    version: int | None = None
    #: Closed from this side, though the browser may not have heard yet.
    ended = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own opens a channel, and checks the database's connection at every message."""
        self.scope, self.base_send, self.channel_name = scope, send, secrets.token_hex(12)
        self._groups: list[str] = []
        #: What was published while the first view was being read; None after that.
        self._early: list[dict[str, Any]] | None = []
        try:
            with suppress(StopConsumer):
                while True:
                    message = await receive()
                    if not self.ended or message["type"] == "websocket.disconnect":
                        await getattr(self, get_handler_name(message))(message)
        finally:
            # Here and not in `disconnect`, which a consumer that fails never reaches.
            self.ended = True
            if roll_call.sockets.pop(self.channel_name, None):
                # If this fails, the roll call clears the connection later.
                with suppress(*database.UNREACHABLE):
                    await database.call(presence.depart, self.channel_name)
            for group in self._groups:
                await switchboard().leave(group, self)

    async def connect(self) -> None:
        if not same_origin(self.scope["headers"]):
            await self.hang_up()
            return
        self.table_id = self.scope["url_route"]["kwargs"]["table_id"]
        self.pass_ = Pass(self.scope["cookies"].get(settings.SESSION_COOKIE_NAME, ""))
        self.allowance = Allowance()
        broadcast.use_running_loop()
        roll_call.sockets[self.channel_name] = self
        # Subscribe before reading, so that no change falls between the two.
        await self._subscribe(broadcast.table_group(self.table_id))
        await self._subscribe(broadcast.session_group(self.pass_.session_key))
        await self.accept()
        try:
            user, message = await database.call(self._arrive)
        except Refusal as refusal:
            await self._refuse(refusal)
            await self.hang_up()
        except database.UNREACHABLE:
            await self.hang_up()
        else:
            self.user_id, self.stamp = user.pk, user.stamp
            await self._subscribe(broadcast.player_group(self.user_id))
            await self._reply(message)
            early, self._early = self._early or [], None
            for published in early:
                await self.hear(published)
            await self._tell()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        began = time.perf_counter()
        try:
            if not self.allowance.spend():
                code = Code.TOO_MANY if self.allowance.flooded else Code.THROTTLED
                raise Refusal(code, "Too many messages. Slow down.")
            command = commands.parse(text_data)
        except Refusal as refusal:
            await self._refuse(refusal)
            return
        if await self._obey(command) and isinstance(command, commands.Move):
            metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
            # The game itself sets the pace of moves, so a legal one costs nothing.
            self.allowance.refund()

    async def hear(self, message: dict[str, Any]) -> None:
        if self._early is not None:
            self._early.append(message)
        elif not self.ended:
            await getattr(self, get_handler_name(message))(message)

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

    async def session_ended(self, event: dict[str, Any]) -> None:
        await self._refuse(_signed_out())

    async def send(self, *args: Any, **kwargs: Any) -> None:
        # A browser that has begun to close. Word of that is on its way.
        with suppress(Disconnected):
            await super().send(*args, **kwargs)

    async def catch_up(self) -> None:
        await self._obey(commands.Sync())

    async def hang_up(self, code: int = _TRY_AGAIN) -> None:
        if not self.ended:
            self.ended, self.version = True, None
            await self.close(code)

    async def _subscribe(self, group: str) -> None:
        self._groups.append(group)
        await switchboard().join(group, self)

    async def _check_and_tell(self) -> None:
        if await self._obey(commands.Ping()):
            await self._tell()

    async def _tell(self) -> None:
        # Whatever cannot be read now waits for their next page.
        with suppress(*database.UNREACHABLE):
            for notice in await database.call(self._take_notices):
                await self._reply({"type": "notice", "message": notice})

    async def _obey(self, command: commands.Command) -> bool:
        try:
            if reply := await database.call(self._run, command):
                await self._reply(reply)
            return True
        except Refusal as refusal:
            await self._refuse(refusal, command)
        except database.UNREACHABLE as error:
            roll_call.troubled = True
            logger.warning("Table %s waits for the database: %s", self.table_id, error)
            unsaved = Refusal(Code.UNAVAILABLE, "That could not be saved. Try again.")
            await self._refuse(unsaved, command)
        return False

    async def _reply(self, message: dict[str, Any]) -> None:
        if self.ended:
            return
        if message["type"] == "table":
            self.version = max(self.version or 0, message["version"])
        await self.send(wire.encode(message))

    async def _refuse(self, refusal: Refusal, command: commands.Command | None = None) -> None:
        code = code_named(refusal.code)
        error = {"type": "error", "code": refusal.code, "message": refusal.message}
        if isinstance(command, commands.Chat) and command.key:
            error["key"] = command.key
        if code.close_code:
            await self._reply(error | {"heading": code.heading})
            await self.hang_up(code.close_code)
        else:
            await self._reply(error)

    # The rest run in a database thread.

    def _arrive(self) -> tuple[User, dict[str, Any]]:
        user = self._player()
        live = presence.arrive(self.table_id, user, self.channel_name)
        return user, wire.message(live, live.member(user))

    def _run(self, command: commands.Command) -> commands.Reply:
        return command.run(self.table_id, self._player())

    def _take_notices(self) -> list[str]:
        # A page hangs up on a closed table, and would not show them.
        closed = Table.objects.filter(pk=self.table_id, status=Status.CLOSED)
        if self.ended or not self.pass_.user or closed.exists():
            return []
        return notices.take(self.pass_.user)

    def _player(self) -> User:
        try:
            self.pass_.check()
        except database.UNREACHABLE:
            # This thread's connection may date from before a restart.
            connection.close()
            self.pass_.check()
        if self.pass_.user is None:
            raise _signed_out()
        if self.pass_.suspension:
            raise Refusal(Code.SUSPENDED, self.pass_.suspension.notice)
        return self.pass_.user


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()
