import logging
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import OperationalError

from accounts import conduct
from accounts.identity import player_of_session
from accounts.models import Measure, User
from games.engine.refusal import Refusal
from games.sockets import commands
from games.sockets.allowance import Allowance
from games.sockets.origin import same_origin
from games.sockets.roll_call import roll_call
from games.tables import broadcast, presence, wire

logger = logging.getLogger(__name__)

#: Refusals after which the socket is of no more use, with their close codes.
_FINAL = {
    "signed_out": 4401,
    **dict.fromkeys(("blocked", "locked", "removed", "suspended"), 4403),
    "gone": 4404,
    "too_many": 4429,
}
_TRY_AGAIN = 4000


def _signed_out() -> Refusal:
    return Refusal("signed_out", "You are logged out. Log in to go back to this table.")


class TableConsumer(AsyncWebsocketConsumer):
    """One browser at one table. It holds no game state: it passes commands in and views out."""

    user_id: int | None = None
    first_version = 0
    #: Closed from this side, though the browser may not have heard yet.
    ended = False

    async def connect(self) -> None:
        if not same_origin(self.scope["headers"]):
            await self.close()
            return
        self.table_id: str = self.scope["url_route"]["kwargs"]["table_id"]
        self.session_key: str = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
        broadcast.use_running_loop()
        # Subscribe before reading, so that no change falls between the two.
        self.groups = [
            broadcast.table_group(self.table_id),
            broadcast.session_group(self.session_key),
        ]
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()
        try:
            message = await self._arrive()
        except Refusal as refusal:
            await self._refuse(refusal)
            if refusal.code not in _FINAL:
                await self.close(_FINAL["gone"])
            return
        assert self.user_id is not None
        self.groups.append(broadcast.player_group(self.user_id))
        await self.channel_layer.group_add(self.groups[-1], self.channel_name)
        self.allowance = Allowance()
        self.first_version = message["version"]
        roll_call.add(self.channel_name, lambda: self.close(_TRY_AGAIN))
        await self.send(wire.encode(message))

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            await super().__call__(*args, **kwargs)
        finally:
            # Here and not in `disconnect`, which a consumer that fails never reaches.
            if self.user_id is not None:
                roll_call.discard(self.channel_name)
                await database_sync_to_async(presence.depart)(self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.user_id is None or self.ended:
            return
        try:
            if not self.allowance.spend():
                code = "too_many" if self.allowance.flooded else "throttled"
                raise Refusal(code, "Too many messages. Slow down.")
            command = commands.parse(text_data)
        except Refusal as refusal:
            await self._refuse(refusal)
            return
        # The game itself sets the pace of moves, so a legal one costs nothing.
        if await self._obey(command) and isinstance(command, commands.Move):
            self.allowance.refund()

    async def _obey(self, command: commands.Command) -> bool:
        try:
            if reply := await self._run(command):
                await self.send(wire.encode(reply))
            return True
        except Refusal as refusal:
            await self._refuse(refusal)
        except OperationalError as error:
            logger.warning("Table %s waits for the database: %s", self.table_id, error)
            await self._refuse(Refusal("unavailable", "That could not be saved. Try again."))
        return False

    async def table_changed(self, event: dict[str, Any]) -> None:
        if self.user_id is None or self.ended or event["version"] <= self.first_version:
            return
        if text := event["texts"].get(str(self.user_id)):
            await self.send(text)
        else:
            # Left out, so no longer a member: asking for the view brings the reason.
            await self._obey(commands.Sync())

    async def table_said(self, event: dict[str, Any]) -> None:
        if not self.ended and (text := event["texts"].get(str(self.user_id))):
            await self.send(text)

    async def player_sanctioned(self, event: dict[str, Any]) -> None:
        if not self.ended and await self._obey(commands.Ping()) and event["notice"]:
            await self.send(wire.encode({"type": "notice", "message": event["notice"]}))

    async def session_ended(self, event: dict[str, Any]) -> None:
        await self._refuse(_signed_out())

    @database_sync_to_async
    def _arrive(self) -> dict[str, Any]:
        user = self._player()
        live = presence.arrive(self.table_id, user, self.channel_name)
        self.user_id = user.pk
        return wire.message(live, live.member(user))

    @database_sync_to_async
    def _run(self, command: commands.Command) -> commands.Reply:
        return command.run(self.table_id, self._player())

    def _player(self) -> User:
        user = player_of_session(self.session_key)
        if user is None:
            raise _signed_out()
        if suspension := conduct.in_force(user, Measure.SUSPENSION):
            raise Refusal("suspended", suspension.notice)
        return user

    async def _refuse(self, refusal: Refusal) -> None:
        error = {"type": "error", "code": refusal.code, "message": refusal.message}
        await self.send(wire.encode(error))
        if refusal.code in _FINAL:
            self.ended = True
            await self.close(_FINAL[refusal.code])


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()
