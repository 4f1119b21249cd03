"""Daphne's end of a socket, taught to notice a reader who is behind.

Daphne's own hands everything to Twisted, whose buffer has no limit, and tells the consumer nothing.
"""

import socket
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

#: What the system may hold for a reader. Left alone it grows to megabytes, all of it old views.
_SYSTEM_BYTES = 64 * 1024
#: With more than this waiting, they are taken to have stopped reading.
MOST_BYTES = 1024 * 1024


class Line(WebSocketProtocol):
    """It is behind from when the system refuses some bytes until Twisted has passed them on.

    Meanwhile messages wait here in order, and one marked `perishable` gives way to the next such.
    """

    transport: Any
    sendFrame: Any  # noqa: N815

    def connectionMade(self) -> None:  # noqa: N802
        super().connectionMade()
        #: Bytes left with Twisted since its buffer was last empty.
        self._unsent = 0
        self._waiting: list[dict[str, Any]] = []
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BYTES)
        # In place of the HTTP channel. Twisted resumes a pull producer whenever its buffer empties.
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, streaming=False)

    def handle_reply(self, message: dict[str, Any]) -> None:
        if message["type"] != "websocket.send":
            self._pass_on()
            super().handle_reply(message)  # type: ignore[no-untyped-call]
        elif not self._unsent:
            self._send_text(message["text"])
        else:
            if message.get("perishable"):
                self._waiting = [each for each in self._waiting if not each.get("perishable")]
            self._waiting.append(message)
            self._cut_off_if_deaf()

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:  # noqa: N802
        """Every frame comes this way, pings included."""
        if not self._unsent and self.transport.connected:
            # At once. Twisted would first ask the loop to watch the socket, and then to stop.
            sent = self.transport.writeSomeData(data)
            # Otherwise it is an error, which Twisted will meet in its turn.
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            self._unsent += len(data)
            self.transport.write(data)
            self._cut_off_if_deaf()

    def resumeProducing(self) -> None:  # noqa: N802
        self._unsent = 0
        self._pass_on()

    def stopProducing(self) -> None:  # noqa: N802
        self._waiting = []

    def _pass_on(self) -> None:
        waiting, self._waiting = self._waiting, []
        for message in waiting:
            self._send_text(message["text"])

    def _send_text(self, text: str) -> None:
        # Not `sendMessage`, which holds what goes out to the size that is allowed in.
        if self.state == self.STATE_OPEN:
            self.sendFrame(self.MESSAGE_TYPE_TEXT, text.encode())

    def _cut_off_if_deaf(self) -> None:
        if self._unsent + sum(len(each["text"]) for each in self._waiting) > MOST_BYTES:
            self._waiting = []
            self.dropConnection(abort=True)
