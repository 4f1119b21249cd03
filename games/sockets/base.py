"""What a player's socket and a shared screen's have in common."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from functools import partial
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from django.conf import settings
from django.utils import translation

from accounts.errors import Code
from accounts.passes import Pass
from games import background, full_disk, metrics
from games.engine.refusal import Refusal
from games.sockets import commands, crier, database, language
from games.sockets.allowance import Allowance
from games.sockets.doorkeeper import Doorkeeper
from games.sockets.origin import same_origin
from games.sockets.roll_call import roll_call
from games.sockets.switchboard import switchboard
from games.sockets.turnstile import turnstile
from games.sockets.voice import Voice
from games.tables.moving.group_commit import Draft
from games.tables.telling import broadcast
from games.tables.timing import outages
from venue import current
from venue.models import Venue
from wording import _

logger = logging.getLogger(__name__)

#: Seconds. A page that has heard anything at all connects again at once.
_LINGER = 3


def signed_out() -> Refusal:
    return Refusal(Code.SIGNED_OUT, _("You are logged out. Log in to go back to this table."))


class BaseConsumer(Voice):
    """One browser at one table. It holds no game state: it passes commands in and views out."""

    table_id: str
    user_id: int | None = None
    #: It has no seat, so it may be one of hundreds, and takes its turn at the turnstile.
    watching = True
    is_screen = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own opens a channel, and checks the database's connection at every message."""
        self.scope, self.base_send, self.channel_name = scope, send, secrets.token_hex(12)
        self.language = language.asked_for(scope)
        self._groups: list[str] = []
        #: What was published while the first view was being read; None after that.
        self._early: list[dict[str, Any]] | None = []
        try:
            with suppress(StopConsumer), translation.override(self.language):
                while True:
                    message = await receive()
                    if not self.ended or message["type"] == "websocket.disconnect":
                        await getattr(self, get_handler_name(message))(message)
        finally:
            # Here and not in `disconnect`, which a consumer that fails never reaches.
            self.ended, self.version = True, None
            crier.hearers.discard(self)
            await self._depart()
            for group in self._groups:
                await switchboard().leave(group, self)

    async def connect(self) -> None:
        try:
            if not same_origin(self.scope["headers"]):
                await self.hang_up()
                return
        except Refusal as refusal:
            # A page cannot read why a handshake failed.
            await self.accept()
            await self._refuse(refusal)
            return
        self.table_id = self.scope["url_route"]["kwargs"]["table_id"]
        self.pass_ = Pass(self.scope["cookies"].get(settings.SESSION_COOKIE_NAME, ""))
        self.doorkeeper = Doorkeeper(self.pass_, self.table_id, as_screen=self.is_screen)
        self.allowance, self.turnstile = Allowance(), turnstile(self.table_id)
        broadcast.use_running_loop()
        # Subscribe before reading, so that no change falls between the two.
        await self._subscribe(broadcast.table_group(self.table_id))
        await self._subscribe(broadcast.session_group(self.pass_.session_key))
        await self.accept()
        try:
            message = await self._arrive()
        except Refusal as refusal:
            await self._refuse(refusal)
            await self.hang_up()
        except database.UNREACHABLE as error:
            if full_disk.caused(error):
                await self.warn_of_full_disk()
                await asyncio.sleep(_LINGER)
            await self.hang_up()
        else:
            if self.user_id:
                await self._subscribe(broadcast.player_group(self.user_id))
            await self._reply(message)
            early, self._early = self._early or [], None
            for published in early:
                await self.hear(published)
            crier.hearers.add(self)
            await self.heed(current.last_known())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        began = time.perf_counter()
        try:
            if not self.allowance.spend():
                code = Code.TOO_MANY if self.allowance.flooded else Code.THROTTLED
                raise Refusal(code, _("Too many messages. Slow down."))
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

    async def heed(self, venue: Venue) -> None:
        """The site's settings may have changed."""
        if self.doorkeeper.must_ask_again(venue):
            background.start(self._obey(commands.Ping()))
        await self._announce(venue)

    async def session_ended(self, event: dict[str, Any]) -> None:
        with translation.override(self.language):
            await self._refuse(signed_out())

    async def _arrive(self) -> dict[str, Any]:
        """Let the browser in or refuse it, set `user_id`, and return the first view."""
        raise NotImplementedError

    async def _depart(self) -> None:
        """Undo `_arrive`, however far it got."""
        raise NotImplementedError

    async def _subscribe(self, group: str) -> None:
        self._groups.append(group)
        await switchboard().join(group, self)

    async def _obey(self, command: commands.Command) -> bool:
        with translation.override(self.language):
            return await self._try(command)

    async def _try(self, command: commands.Command) -> bool:
        try:
            if reply := await self._call(command):
                await self._reply(reply)
            return True
        except Refusal as refusal:
            await self._refuse(refusal, command)
        except database.UNREACHABLE as error:
            roll_call.troubled = True
            outages.note_failure()
            logger.warning("Table %s waits for the database: %s", self.table_id, error)
            await self._refuse(Refusal(Code.UNAVAILABLE, full_disk.why_unsaved(error)), command)
        return False

    async def _call(self, command: commands.Command) -> commands.Reply:
        # A page gives up on a ping that has to wait, and connects again.
        if self.watching and not isinstance(command, commands.Ping):
            return await self.turnstile.call(self._run, command)
        if isinstance(command, commands.Sync | commands.Log | commands.Members):
            return await database.call(self._run, command)
        return await database.call_first(partial(self._run, command), self._draft(command))

    def _draft(self, command: commands.Command) -> Draft | None:
        """The quick way to do what `_run` would, if there is one."""
        return None

    # The rest run in a database thread.

    def _run(self, command: commands.Command) -> commands.Reply:
        raise NotImplementedError
