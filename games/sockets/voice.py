"""What a socket sends its browser, in that browser's language."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from accounts.errors import Code, code_named
from games import full_disk
from games.engine.refusal import Refusal
from games.sockets import commands, language
from games.tables.telling import wire
from venue.models import Venue
from wording import _

_TRY_AGAIN = 4000


class Voice(AsyncWebsocketConsumer):
    language: str = settings.LANGUAGE_CODE
    #: Of the last view that it sent.
    version: int | None = None
    #: Closed from this side, though the browser may not have heard yet.
    ended = False
    _announced: Sequence[str] = ()

    def translated(self, text: str) -> str:
        return language.translated(self.language, text)

    async def write(self, text: str, *, perishable: bool = False) -> None:
        """For a reader who is behind, `Line` keeps only the newest of what is perishable."""
        message: Any = {"type": "websocket.send", "text": text, "perishable": perishable}
        # A browser that has begun to close. Word of that is on its way.
        with suppress(Disconnected):
            await self.base_send(message)

    async def warn_of_full_disk(self) -> None:
        with translation.override(self.language):
            await self._refuse(Refusal(Code.UNAVAILABLE, _(full_disk.MESSAGE)))

    async def hang_up(self, code: int = _TRY_AGAIN) -> None:
        if not self.ended:
            self.ended, self.version = True, None
            await self.close(code)

    async def _reply(self, message: dict[str, Any]) -> None:
        if self.ended:
            return
        if message["type"] == "table":
            self.version = max(self.version or 0, message["version"])
        # A view that has the chat is the only way to those lines.
        perishable = message["type"] == "table" and "chat" not in message
        await self.write(self.translated(wire.encode(message)), perishable=perishable)

    async def _refuse(self, refusal: Refusal, command: commands.Command | None = None) -> None:
        code = code_named(refusal.code)
        error = {"type": "error", "code": refusal.code, "message": refusal.message}
        if isinstance(command, commands.Chat) and command.key:
            error["key"] = command.key
        if code.close_code:
            await self._reply(error | {"heading": _(code.heading)})
            await self.hang_up(code.close_code)
        else:
            await self._reply(error)

    async def _announce(self, venue: Venue) -> None:
        """The site's announcements, if they have changed."""
        with translation.override(self.language):
            announced = venue.announced
        if announced != list(self._announced):
            self._announced = announced
            await self._reply({"type": "announcement", "messages": announced})
